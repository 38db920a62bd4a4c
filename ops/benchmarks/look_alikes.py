"""Whether a question that names a company, or a company and a year, finds its document among others like it.

.venv/bin/python -m ops.benchmarks.look_alikes FOLDER NAME=FILE...

Each FILE's questions are put to all the FILEs, with its NAME. Thirty made-up reports are then asked in the same way.
"""

import argparse
import statistics
import tempfile
from itertools import product
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from ops.benchmarks.scoring import read_cases, show
from ops.benchmarks.service import Service, running

COMPANIES = ("Norvik", "Haldane", "Blue Fjord", "Blue Harbour", "Ostby and Sons", "TMK")
WORDINGS = (
    "What was the revenue of {} in {}?",
    "how many ships did {} have in {}",
    "In the {1} report, what was {0}'s revenue?",
)


def share_found(service: Service, questions: dict[Path, list[str]]) -> float:
    keys = {path: service.add(path, cache="never") for path in questions}
    found = []
    for path, texts in questions.items():
        for text in texts:
            body = {"question": text, "document_ids": list(keys.values()), "wait": True, "max_tokens": 1}
            answer = service.http.post("/api/v1/ask", json=body).raise_for_status().json()
            found.append({source["document_id"] for source in answer["sources"]} == {keys[path]})
    print(f"{sum(found)} of {len(found)} questions on {len(keys)} documents")
    return statistics.mean(found)


def made_up(folder: Path) -> dict[Path, list[str]]:
    """The files' names say nothing."""
    questions = {}
    for number, (company, year) in enumerate(product(COMPANIES, range(2018, 2023))):
        canvas = Canvas(str(path := folder / f"scan-{number}.pdf"))
        for page in (
            f"{company} Shipping, annual report {year}",
            f"The revenue was {500 + number}. We had nine ships.",
        ):
            canvas.drawString(60, 700, page)
            canvas.showPage()
        canvas.save()
        text = WORDINGS[number % len(WORDINGS)].format(company, year)
        questions[path] = [text.lower() if text[0].islower() else text]
    return questions


def measure(folder: Path, named: list[str], model: str) -> dict[str, float]:
    cases = read_cases(folder)
    real = {
        folder / file: [f"{name}: {case['question']}" for case in cases if case["document"] == file and case["answers"]]
        for name, _, file in (one.partition("=") for one in named)
    }
    with running(model) as service, tempfile.TemporaryDirectory() as scratch:
        return {"real": share_found(service, real), "made up": share_found(service, made_up(Path(scratch)))}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds questions.jsonl and its PDFs")
    parser.add_argument("named", nargs="+", metavar="NAME=FILE")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="it plays no part")
    show({"right document": measure(**vars(parser.parse_args()))})
