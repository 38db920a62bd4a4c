"""First tokens in a long document and in a large library, and search among a million passages.

.venv/bin/python -m ops.benchmarks.scale FOLDER PDF...

The PDFs' pages lengthen FOLDER's document. The large libraries are filled with copies of their passages.
"""

import argparse
import sqlite3
import statistics
import time
import uuid
from contextlib import closing
from pathlib import Path

import pypdfium2

from ops.benchmarks.cache import resident_gb
from ops.benchmarks.scoring import Figures, show
from ops.benchmarks.service import Service, running
from ops.benchmarks.timing import Times, ask, beside, neighbours, on_hits

PAGES = 470
DOCUMENTS = 1000


def long_document(paths: list[Path], target: Path) -> Path:
    """The files' pages in a row. All but the first's are repeated if need be."""
    with pypdfium2.PdfDocument.new() as joined:
        for path in paths + paths[1:] * PAGES:
            if len(joined) < PAGES:
                with pypdfium2.PdfDocument(path) as part:
                    joined.import_pages(part, list(range(min(len(part), PAGES - len(joined)))))
        joined.save(target)
    return target


def refill(service: Service, source: str, after_page: int, count: int, passages: int) -> None:
    """Write documents straight into the database, in place of the last ones. Uploading them would take hours."""
    with closing(sqlite3.connect(service.data / "docqa.sqlite3", timeout=60)) as database, database:
        database.row_factory = sqlite3.Row
        database.execute("DELETE FROM library_passage WHERE document_id LIKE '00000000%'")
        key = uuid.UUID(source).hex
        document = dict(database.execute("SELECT * FROM library_document WHERE id = ?", [key]).fetchone())
        query = "SELECT * FROM library_passage WHERE document_id = ? AND page > ? ORDER BY position"
        rows = [dict(row) for row in database.execute(query, [key, after_page])]

        def insert(table: str, copies: list[dict]) -> None:
            names = ", ".join(f":{name}" for name in copies[0])
            database.executemany(f"INSERT OR REPLACE INTO {table} VALUES ({names})", copies)

        for number in range(count):
            key, sizes = f"{number:032x}", {"passage_count": passages, "embedded_count": passages}
            names = {"id": key, "name": f"{number}.pdf", "title": "", "digest": "", "file": f"{key}.pdf"}
            insert("library_document", [document | sizes | names])
            own = (rows[(number * passages + at) % len(rows)] for at in range(passages))
            insert(
                "library_passage",
                [row | {"id": None, "document_id": key, "position": at} for at, row in enumerate(own)],
            )


def first_tokens(service: Service, questions: list[str], **selection: object) -> Times:
    return on_hits(lambda question: ask(service, question, **selection)[0], questions)


def searches(service: Service, questions: list[str]) -> Figures:
    def seconds(question: str) -> float:
        started = time.perf_counter()
        service.http.post("/api/v1/search", json={"query": question, "library": True}).raise_for_status()
        return time.perf_counter() - started

    figures = {"building the index, s": seconds("first")}
    figures["/search, median ms"] = statistics.median(1000 * seconds(question) for question in questions)
    answers = [ask(service, question, library=True, max_tokens=1)[1] for question in questions]
    figures["a question's search, median ms"] = statistics.median(answer["timings"]["search_ms"] for answer in answers)
    return figures | {"RAM, GB": resident_gb(service)}


def measure(folder: Path, others: list[Path], model: str, limit: int) -> None:
    path, questions = neighbours(folder, limit)
    with running(model) as service:

        def added(file: Path) -> str:
            service.settle(key := service.add(file, cache="never"), cached=False)
            return key

        usual = first_tokens(service, questions, document_ids=[key := added(path)])
        pages, sizes = service.state(key)["pages"], {"one document": searches(service, questions)}
        service.remove(key)
        long = added(long_document([path, *others], service.data / "long.pdf"))
        figures = {f"{PAGES} pages": beside(first_tokens(service, questions, document_ids=[long]), usual)}

        refill(service, long, pages, DOCUMENTS - 1, 100)
        service.remove(long)
        added(path)
        figures[f"{DOCUMENTS} files"] = beside(first_tokens(service, questions, library=True), usual)
        sizes["100,000"] = searches(service, questions)
        show(figures)
        refill(service, long := added(service.data / "long.pdf"), pages, DOCUMENTS - 1, 1000)
        service.remove(long)
        show(sizes | {"1,000,000": searches(service, questions)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds questions.jsonl and its PDFs")
    parser.add_argument("others", nargs="+", type=Path, metavar="PDF")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--limit", type=int, default=60, help="questions")
    measure(**vars(parser.parse_args()))
