"""Scores and times extraction tables, on made-up paperwork and on a question set whose questions serve as columns.

.venv/bin/python -m ops.benchmarks.tables [FOLDER [--document PDF]...]
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from docqa.bench.scratch import wait_for
from ops.benchmarks.paperwork import Paper, contract, invoice
from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, is_right, read_cases, show
from ops.benchmarks.service import Service, running

MOST_COLUMNS, LONGEST_COLUMN = 50, 200


def fill(service: Service, paths: list[Path], columns: list[str]) -> tuple[list[list[dict]], float]:
    """Each document's cells, and the seconds that they took. The documents are indexed, but not cached."""
    keys = [service.add(path, cache="never") for path in paths]
    for key in keys:
        service.settle(key, cached=True)
    body = {"name": "Benchmark", "columns": [{"name": name} for name in columns], "document_ids": keys}
    started = time.perf_counter()
    table = f"/api/v1/tables/{service.http.post('/api/v1/tables', json=body).raise_for_status().json()['id']}"
    wait_for(lambda: service.http.get(table).json()["status"] != "running", 3600, "the table")
    seconds = time.perf_counter() - started
    return [row["cells"] for row in service.http.get(f"{table}/rows?limit=1000").json()["items"]], seconds


def verdict(is_stated: bool, cell: dict, matches: bool) -> str:
    if not is_stated:
        return "not stated, but filled" if cell["text"] else "not stated, and empty"
    return "stated, and right" if matches else "stated, but wrong" if cell["text"] else "stated, but empty"


def paperwork(service: Service, make: Callable[[random.Random], Paper], count: int, seed: int) -> Figures:
    chance = random.Random(seed)
    papers = [make(chance) for _ in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.pdf") for number in range(count)]
        for path, paper in zip(paths, papers, strict=True):
            path.write_bytes(paper.pdf)
        rows, seconds = fill(service, paths, list(papers[0].truth))
    found = Counter(
        verdict(truth is not None, cell, cell["value"] == truth)
        for paper, cells in zip(papers, rows, strict=True)
        for truth, cell in zip(paper.truth.values(), cells, strict=True)
    )
    return {**found, "seconds a document": seconds / count}


def questions(service: Service, folder: Path, names: list[str]) -> Figures:
    cases = [one for one in read_cases(folder) if one["task"] != "reasoning" and len(one["question"]) <= LONGEST_COLUMN]
    found, seconds = Counter[str](), 0.0
    for name in names or dict.fromkeys(case["document"] for case in cases):
        ours = [case for case in cases if case["document"] == name][:MOST_COLUMNS]
        (cells,), took = fill(service, [folder / name], [" ".join(case["question"].split()) for case in ours])
        for case, cell in zip(ours, cells, strict=True):
            found[verdict(bool(case["answers"]), cell, is_right(case, Reply(cell["text"] or "")))] += 1
        seconds += took
    return {**found, "seconds a cell": seconds / found.total()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?", help="holds questions.jsonl and its PDFs")
    parser.add_argument("--document", action="append", default=[], help="only this PDF of the folder")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--count", type=int, default=20, help="of each kind of paperwork")
    parser.add_argument("--seed", type=int, default=2027)
    given = parser.parse_args()
    with running(given.model) as server:
        show({make.__name__: paperwork(server, make, given.count, given.seed) for make in (contract, invoice)})
        if given.folder:
            show({"questions": questions(server, given.folder, given.document)})
