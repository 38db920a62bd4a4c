"""Times what a person waits for in the browser and on the command line, beside the REST API.

.venv/bin/python -m ops.benchmarks.interfaces FOLDER PDF
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pypdfium2 as pdfium
from playwright.sync_api import Page, sync_playwright

from ops.benchmarks.load import trial
from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, show
from ops.benchmarks.service import Service, running
from ops.benchmarks.timing import ask, beside, neighbours
from tests.programs import chromium

PASSWORD = "only for this benchmark"
ROUNDS = 5
LONG = 1000  # pages
# The whole question is put in at once, so nothing is read ahead. The time runs until the first word has been drawn.
ASK = """question => new Promise(resolve => {
    const form = document.getElementById("ask"), started = performance.now();
    new MutationObserver(() => document.querySelector(".answer")?.textContent.trim() &&
        requestAnimationFrame(() => resolve(performance.now() - started))
    ).observe(document.getElementById("turns"), {childList: true, subtree: true});
    form.elements.question.value = question;
    form.requestSubmit();
})"""
# From the start of navigation, until the page is drawn and its text can be selected.
SHOWN = """selector => new Promise(resolve => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, {childList: true, subtree: true});
    look();
})"""


def last_reply(service: Service, first_token_s: float) -> Reply:
    (latest,) = service.http.get("/api/v1/conversations?limit=1").json()["items"]
    usage = service.http.get(f"/api/v1/conversations/{latest['id']}").json()["turns"][-1]["usage"]
    return Reply(
        first_token_s=first_token_s, prompt_tokens=usage["prompt_tokens"], cached_tokens=usage["cached_tokens"]
    )


def in_browser(service: Service, page: Page, key: str, question: str) -> Reply:
    page.goto(f"/documents/{key}")
    page.wait_for_selector(".textLayer span")
    page.wait_for_timeout(500)
    ms = page.evaluate(ASK, question)
    page.wait_for_selector(".timing")
    return last_reply(service, ms / 1000)


def first_output(service: Service, *words: str) -> float:
    env, started = service.env | {"DOCQA_URL": service.url, "DOCQA_KEY": service.key}, time.perf_counter()
    with subprocess.Popen(
        [*service.command, *words], env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as run:
        assert run.stdout
        run.stdout.read(1)
        seconds = time.perf_counter() - started
        run.stdout.read()
    return seconds


def median_ms(measure: Callable[[], float]) -> float:
    return 1000 * statistics.median(measure() for _ in range(ROUNDS))


def opening(service: Service, page: Page, source: Path, count: int) -> Figures:
    """The source's pages, repeated. Each copy has its own fonts and pictures, as a real document's pages would."""
    document, pages = pdfium.PdfDocument.new(), pdfium.PdfDocument(source)
    while len(document) < count:
        document.import_pages(pages, list(range(min(len(pages), count - len(document)))))
    with tempfile.TemporaryDirectory() as folder:
        document.save(path := Path(folder, "long.pdf"))
        service.settle(key := service.add(path, cache="never"), cached=True)
        figures = {"MB": path.stat().st_size / 2**20}

    def seconds(number: int) -> float:
        page.goto("/account")
        page.goto(f"/documents/{key}/pages/{number}", wait_until="commit")
        return page.evaluate(SHOWN, f'.page[data-page-number="{number}"] .textLayer span') / 1000

    return figures | {
        f"{name} page, ms": median_ms(partial(seconds, at)) for name, at in (("first", 1), ("last", count))
    }


def sign_in(service: Service, page: Page) -> None:
    script = f"u = User.objects.get(); u.set_password({json.dumps(PASSWORD)}); u.save()"
    subprocess.run([*service.command, "shell", "-v", "0", "-c", script], env=service.env, check=True)
    page.goto("/")
    page.get_by_label("Username").fill("tester")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_selector("#documents")


def measure(service: Service, page: Page, path: Path, questions: list[str], source: Path) -> None:
    def on_command_line(key: str, question: str) -> Reply:
        return last_reply(service, first_output(service, "ask", question, key))

    sign_in(service, page)
    usual = trial(service, path, questions, lambda key, question: ask(service, question, document_ids=[key])[0])
    browser = trial(service, path, questions, partial(in_browser, service, page))
    terminal = trial(service, path, questions, on_command_line)
    show({"browser": beside(browser, usual), "terminal": beside(terminal, usual)})
    show({"docqa": {f"{word}, ms": median_ms(partial(first_output, service, word)) for word in ("--help", "list")}})
    show({f"{count} pages": opening(service, page, source, count) for count in (10, LONG)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds questions.jsonl and its PDFs")
    parser.add_argument("pdf", type=Path, help=f"it is repeated to {LONG:,} pages")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--limit", type=int, default=30, help="questions")
    given = parser.parse_args()
    with running(given.model) as server, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium()).new_page(base_url=server.url)
        measure(server, tab, *neighbours(given.folder, given.limit), given.pdf)
