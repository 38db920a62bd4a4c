"""How much of a prompt is cached on a first question, a follow-up and after a restart, and the RAM it takes.

python -m ops.benchmarks.cache FOLDER
"""

import argparse
import os
import statistics
from pathlib import Path

import psutil

from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, read_cases, show
from ops.benchmarks.service import Service, running

FOLLOW_UP = "What else does it say about that?"


def resident_gb(service: Service) -> float:
    """Summed over its processes, so that shared libraries count several times."""
    parent = psutil.Process(service.process.pid)
    return sum(process.memory_info().rss for process in [parent, *parent.children(recursive=True)]) / 1e9


def forget_files(folder: Path) -> None:
    """Take KV files out of the system's own cache, so that they really come from the disk."""
    os.sync()
    for path in folder.rglob("*.safetensors") if hasattr(os, "posix_fadvise") else ():
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def summarise(replies: list[Reply], service: Service) -> Figures:
    if failed := [reply.error for reply in replies if reply.error]:
        raise RuntimeError(failed[0])
    shares = [reply.cached_tokens / reply.prompt_tokens for reply in replies]
    return {
        "prompt cached, median": statistics.median(shares),
        "prompt cached, least": min(shares),
        "first token, median s": statistics.median(reply.first_token_s for reply in replies),
        "RAM, GB": resident_gb(service),
    }


def measure(folder: Path, model: str, limit: int, document: str | None) -> dict[str, Figures]:
    cases = read_cases(folder)
    name = document or cases[0]["document"]
    # One question a page, so that after the restart each has to come from disk.
    by_page = {case["pages"][0]: case["question"] for case in cases if case["document"] == name and case["pages"]}
    questions = list(by_page.values())[:limit]
    figures = {}
    with running(model) as service:
        key = service.add(folder / name, cache="now")
        service.settle(key, cached=True)
        for column, turns in (
            ("first", questions),
            ("follow-up", [FOLLOW_UP] * len(questions)),
            ("new subject", questions[1:] + questions[:1]),
        ):
            replies = [service.ask(key, question, str(number)) for number, question in enumerate(turns)]
            figures[column] = summarise(replies, service)
        service.stop()
        service.start()
        forget_files(service.data)
        figures["restarted"] = summarise([service.ask(key, question) for question in questions], service)
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds questions.jsonl and its PDFs")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--limit", type=int, default=20, help="conversations")
    parser.add_argument("--document", help="by default, that of the first question")
    show(measure(**vars(parser.parse_args())))
