"""Check and time the reading of PDFs, through the REST API.

Run from the project's root, in an environment made from requirements.txt:

  python -m ops.benchmarks.reading phrases FOLDER    each phrase of expected.jsonl must be on its page
  python -m ops.benchmarks.reading speed PDF...      from upload to ready on 40 pages of each, beside pypdf
  python -m ops.benchmarks.reading growth PDF        time and memory, with its pages repeated to 400 and 4,000
"""

import argparse
import json
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from pypdf import PdfReader, PdfWriter

from docqa.bench.scratch import wait_for
from ops.benchmarks.service import Service, running

ROUNDS = 3


def phrases(service: Service, folder: Path) -> None:
    found = []
    for line in (folder / "expected.jsonl").read_bytes().splitlines():
        case, started = json.loads(line), time.perf_counter()
        document = service.add(folder / case["file"], password=case["password"] or "", cache="never")
        service.settle(document, cached=False)
        for phrase in case["phrases"]:
            found.append("".join(phrase["text"].split()) in "".join(service.page(document, phrase["page"]).split()))
            if not found[-1]:
                print(f"Missing from page {phrase['page']} of {case['file']}: {phrase['text']}")
        if case["needs_ocr"]:
            print(f"{case['file']}: {case['pages']} pages by OCR in {time.perf_counter() - started:.1f} s")
    print(f"{sum(found)} of {len(found)} phrases are on their pages.")


def resized(source: Path, count: int, target: Path) -> Path:
    pages, writer = PdfReader(source).pages, PdfWriter()
    for number in range(count):
        writer.add_page(pages[number % len(pages)])
    writer.write(target)
    return target


def until_ready(service: Service, path: Path) -> tuple[float, float]:
    """Seconds, and the most megabytes that the read worker and its reader held together."""
    worker = next(one for one in psutil.Process(service.process.pid).children() if one.cmdline()[-1] == "read")
    sizes, started = [0], time.perf_counter()
    document = service.upload(path, cache="never").raise_for_status().json()["id"]

    def is_ready() -> bool:
        with suppress(psutil.NoSuchProcess):
            sizes.append(sum(one.memory_info().rss for one in [worker, *worker.children()]))
        return service.state(document)["status"] == "ready"

    wait_for(is_ready, 1800, f"{path.name} to be ready")
    seconds = time.perf_counter() - started
    service.remove(document)
    return seconds, max(sizes) / 2**20


def speed(service: Service, path: Path) -> None:
    ours, theirs = [], []
    for _ in range(ROUNDS):
        time.sleep(2)  # for the last round's embedding to end
        started = time.perf_counter()
        for page in PdfReader(path).pages:
            page.extract_text()
        theirs.append(time.perf_counter() - started)
        ours.append(until_ready(service, path)[0])
    print(f"{path.name:50} ready in {statistics.median(ours):.2f} s; pypdf {statistics.median(theirs):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mode", choices=["phrases", "speed", "growth"])
    parser.add_argument("paths", type=Path, nargs="+")
    options = parser.parse_args()
    with running("HuggingFaceTB/SmolLM2-360M-Instruct") as service, tempfile.TemporaryDirectory() as scratch:
        for path in options.paths:
            if options.mode == "phrases":
                phrases(service, path)
            elif options.mode == "speed":
                speed(service, resized(path, 40, Path(scratch, path.name)))
            else:
                for count in (40, 400, 4000):
                    seconds, megabytes = until_ready(service, resized(path, count, Path(scratch, path.name)))
                    print(f"{count:5} pages: ready in {seconds:.1f} s, with {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
