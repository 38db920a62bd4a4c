"""One long conversation with a library that is far larger than the cache.

.venv/bin/python -m ops.benchmarks.crowded FOLDER... [--document NAME]...

It asks five questions on neighbouring pages, and then moves elsewhere.
"""

import argparse
import random
import statistics
from pathlib import Path

from ops.benchmarks.cache import resident_gb
from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, read_cases, show
from ops.benchmarks.service import running
from ops.benchmarks.timing import ask, is_hit

TURNS, IN_A_ROW, IN_A_COLUMN = 200, 5, 50


def summarise(replies: list[Reply]) -> Figures:
    read = [reply for reply in replies if reply.prompt_tokens]
    figures: Figures = {"hit rate": statistics.mean(map(is_hit, read))}
    for name, hit in (("hit", True), ("miss", False)):
        times = [reply.first_token_s for reply in read if is_hit(reply) == hit]
        figures |= {f"first token on a {name}, median s": statistics.median(times)} if times else {}
    return figures | {"prompt tokens, median": statistics.median(reply.prompt_tokens for reply in read)}


def measure(folders: list[Path], document: list[str], model: str, memory_gb: float, disk_gb: float) -> None:
    cases = sorted(
        (folder / case["document"], case["pages"], case["question"])
        for folder in folders
        for case in read_cases(folder)
        if case["task"] == "lookup" and (not document or case["document"] in document)
    )
    visits = [cases[at : at + IN_A_ROW] for at in range(0, len(cases), IN_A_ROW)]
    random.Random(0).shuffle(visits)
    questions = [question for visit in visits for _, _, question in visit][:TURNS]
    with running(model, DOCQA_CACHE_MEMORY_GB=str(memory_gb), DOCQA_CACHE_DISK_GB=str(disk_gb)) as service:
        for key in [service.add(path) for path in dict.fromkeys(path for path, _, _ in cases)]:
            service.settle(key, cached=True)
        figures, answer = {}, {"conversation_id": None}
        for start in range(0, len(questions), IN_A_COLUMN):
            replies = []
            for question in questions[start : start + IN_A_COLUMN]:
                reply, answer = ask(service, question, library=True, conversation_id=answer["conversation_id"])
                replies.append(reply)
            figures[f"from {start + 1}"] = summarise(replies) | {"RAM, GB": resident_gb(service)}
        section_gb = statistics.mean(file.stat().st_size for file in service.data.rglob("*.safetensors")) / 1e9
        size = section_gb * answer["coverage"]["sections"]  # type: ignore[index]
    print(f"The library's KV state would take {size:.0f} GB: {size / (memory_gb + disk_gb):.0f} times the budget.")
    show(figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="each holds questions.jsonl and its PDFs")
    parser.add_argument("--document", action="append", default=[], help="only this PDF; may be repeated")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--memory-gb", type=float, default=0.35)
    parser.add_argument("--disk-gb", type=float, default=0.7)
    measure(**vars(parser.parse_args()))
