"""Turns questions and their replies into figures."""

import json
import re
import statistics
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from ops.benchmarks.reply import Reply

# An answer is right if it contains a listed answer, so length flatters: three sentences picked by
# keyword search, with no model at all, can outscore a model. Read "right answer" with "answer length".
SCORED_CHARACTERS = 300

Figures = dict[str, float]


def read_cases(folder: Path) -> list[dict]:
    lines = (folder / "questions.jsonl").read_bytes().splitlines()
    return [{"task": "lookup", "kind": "text"} | json.loads(line) for line in lines if line.strip()]


def words(text: str) -> str:
    """Lower case, without punctuation or thousands separators; a Chinese character is a word."""
    text = re.sub(r"(?<=\d),(?=\d)", "", unicodedata.normalize("NFKC", text).lower())
    return " " + " ".join(re.findall(r"\d+\.\d+|[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+", text)) + " "


def is_right(case: dict, reply: Reply) -> bool:
    text = words(reply.text[:SCORED_CHARACTERS] if reply.answered else "")
    if parts := case.get("answer_parts"):
        return all(words(part) in text for part in parts)
    return any(words(answer) in text for answer in case["answers"])


def cites_right_page(case: dict, reply: Reply) -> bool:
    return reply.answered and reply.quotes_hold and bool(reply.pages) and reply.pages[0] in case["pages"]


def score(results: list[tuple[dict, Reply]]) -> Figures:
    def of(*tasks: str) -> list[tuple[dict, Reply]]:
        return [(case, reply) for case, reply in results if case["task"] in tasks]

    shares = {
        "right answer": [is_right(*pair) for pair in of("lookup")],
        "right answer, tables": [is_right(case, reply) for case, reply in of("lookup") if case["kind"] == "table"],
        "right answer, reasoning": [is_right(*pair) for pair in of("reasoning")],
        "right page": [cites_right_page(*pair) for pair in of("lookup", "opening")],
        "right page, follow-up": [cites_right_page(*pair) for pair in of("follow-up")],
        "right page, new subject": [cites_right_page(*pair) for pair in of("new subject")],
        "declined, no answer exists": [not reply.answered for _, reply in of("unanswerable")],
        "declined, answer exists": [not reply.answered for case, reply in results if case["answers"]],
        "failed": [bool(reply.error) for _, reply in results],
    }
    for case, reply in of("lookup"):
        if language := case.get("language"):
            shares.setdefault(f"right page, {language}", []).append(cites_right_page(case, reply))
    figures = {name: statistics.mean(values) for name, values in shares.items() if values}
    # Declining is quick, so only real answers are timed.
    if answers := [reply for case, reply in results if case["answers"] and reply.answered and reply.text]:
        first = sorted(reply.first_token_s for reply in answers)
        figures["answer length, median characters"] = statistics.median(len(reply.text) for reply in answers)
        figures["first token, median s"] = statistics.median(first)
        figures["first token, p95 s"] = first[int(0.95 * len(first))]
        figures["whole answer, median s"] = statistics.median(reply.total_s for reply in answers)
    if cached := [reply.cached_tokens / reply.prompt_tokens for reply in answers if reply.prompt_tokens]:
        figures["prompt cached, median"] = statistics.median(cached)
    return figures


def show(figures: dict[str, Figures]) -> None:
    def line(label: str, cells: Iterable[str]) -> None:
        print(f"{label:38}" + "".join(f"{cell:>12}" for cell in cells))

    line("", figures)
    for row in dict.fromkeys(row for column in figures.values() for row in column):
        line(row, (f"{column[row]:.3f}" if row in column else "-" for column in figures.values()))
