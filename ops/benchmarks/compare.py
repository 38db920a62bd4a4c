"""Score and time docqa beside the llama.cpp baseline: same model, same questions, one run.

Run from the project's root, in an environment made from requirements.txt:

  python -m ops.benchmarks.compare answers FOLDER --limit 60    speed and quality, cache filled
  python -m ops.benchmarks.compare answers FOLDER --cold        quality, without waiting for the cache
  python -m ops.benchmarks.compare engine FOLDER                the engines alone, on the same prompts
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from tokenizers import Tokenizer

from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, read_cases, score, show
from ops.benchmarks.service import running

TOPICS = ("a lighthouse keeper", "a lost umbrella", "a night train", "a baker's apprentice", "a chess club")


def answers(system: Any, folder: Path, cases: list[dict], cold: bool) -> Figures:
    results: list[tuple[dict, Reply]] = []
    waits: list[float] = []
    files = list(dict.fromkeys(case["document"] for case in cases))
    log = Path(tempfile.mkdtemp(prefix="replies-"), "replies.jsonl")
    print(f"{type(system).__name__}: replies go to {log}", file=sys.stderr)
    for file in files:
        ours = [case for case in cases if case["document"] == file]
        probes = [case for case in ours if case["task"] not in ("unanswerable", "follow-up")]
        for case in probes[: max(1, 3 // len(files))]:
            started = time.perf_counter()
            document = system.add(folder / file)
            reply = system.ask(document, case["question"])
            if reply.answered and not reply.error:
                waits.append(reply.started + reply.first_token_s - started)
            system.remove(document)
        document = system.add(folder / file)
        system.settle(document, cached=not cold)
        for case in ours:
            reply = system.ask(document, case["question"], case.get("conversation"))
            results.append((case, reply))
            with log.open("a", encoding="utf-8") as lines:
                print(json.dumps(case | {"reply": asdict(reply)}, ensure_ascii=False), file=lines)
        system.remove(document)
    return score(results) | ({"upload to first token, median s": statistics.median(waits)} if waits else {})


def ms_per_token(reply: Reply, tokenizer: Tokenizer) -> float:
    tokens = len(tokenizer.encode(reply.text, add_special_tokens=False))
    return 1000 * (reply.total_s - reply.first_token_s) / max(tokens - 1, 1)


def engine(system: Any, folder: Path, cases: list[dict], tokenizer: Tokenizer) -> Figures:
    pages = [page.extract_text() for page in PdfReader(folder / cases[0]["document"]).pages]
    questions = {case["pages"][0]: case["question"] for case in cases if case["task"] == "lookup"}
    samples = []
    for (page, question), topic in zip(questions.items(), TOPICS, strict=False):
        cold, warm, quoting, free = (
            system.chat([{"role": "user", "content": prompt}], limit)
            for prompt, limit in (
                (f"{pages[page - 1]}\n\nWhat is this page about?", 4),
                (f"{pages[page - 1]}\n\nQuestion: {question}", 4),
                (f"{pages[page - 1]}\n\nAnswer in full sentences, from the text above. {question}", 64),
                (f"Write a story about {topic}.", 64),
            )
        )
        samples.append((cold.first_token_s, warm.first_token_s, *(ms_per_token(r, tokenizer) for r in (quoting, free))))
    names = ("first token, cold s", "first token, cached s", "ms a token, from a page", "ms a token, free text")
    return dict(zip(names, map(statistics.median, zip(*samples, strict=True)), strict=True))


def systems(mode: str, model: str, only: str | None) -> Iterator[tuple[str, Any]]:
    """One at a time, so that neither takes the other's cores."""
    if only != "peer":
        with running(model) as service:
            yield "docqa", service
    if only != "docqa":
        from ops.benchmarks.peer import Peer

        yield "peer", Peer(model)
        if mode == "engine":  # no one setting is the fastest on every row
            yield "peer", Peer(model, flash_attention=False)
            yield "peer", Peer(model, flash_attention=False, lookup=True)


def compare(
    mode: str, folder: Path, model: str, only: str | None, limit: int | None, cold: bool, document: Iterable[str] = ()
) -> dict[str, Figures]:
    cases = [case for case in read_cases(folder) if not document or case["document"] in document][:limit]
    tokenizer = Tokenizer.from_pretrained(model)
    figures: dict[str, Figures] = {}
    for name, system in systems(mode, model, only):
        system.chat([{"role": "user", "content": "Say hello."}], 8)
        new = answers(system, folder, cases, cold) if mode == "answers" else engine(system, folder, cases, tokenizer)
        figures[name] = {row: min(value, figures.get(name, new)[row]) for row, value in new.items()}
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mode", choices=["answers", "engine"])
    parser.add_argument("folder", type=Path, help="holds questions.jsonl and its PDFs")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--only", choices=["docqa", "peer"])
    parser.add_argument("--limit", type=int, help="the first N questions")
    parser.add_argument("--document", action="append", default=[], help="only this PDF; may be repeated")
    parser.add_argument("--cold", action="store_true", help="do not wait for the cache to fill")
    show(compare(**vars(parser.parse_args())))
