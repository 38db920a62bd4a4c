"""Times first tokens on cached sections, so that the same questions can be compared under different conditions."""

import statistics
from collections.abc import Callable
from pathlib import Path
from typing import Any

from docqa.cli.client import events
from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, read_cases
from ops.benchmarks.service import Service

Asker = Callable[[str], Reply]
Times = dict[str, float]  # seconds to the first token, by question


def neighbours(folder: Path, limit: int) -> tuple[Path, list[str]]:
    """The first document, and questions on its first pages. Most then find their section read by an earlier one."""
    cases = [case for case in read_cases(folder) if case["task"] == "lookup"]
    ours = sorted((case for case in cases if case["document"] == cases[0]["document"]), key=lambda case: case["pages"])
    return folder / ours[0]["document"], [case["question"] for case in ours[:limit]]


def ask(service: Service, question: str, **selection: Any) -> tuple[Reply, dict[str, Any]]:
    """Through REST. The second value is the stream's last event."""
    reply = Reply()
    with service.http.stream("POST", "/api/v1/ask", json={"question": question, "stream": True} | selection) as stream:
        for name, data in events(stream.raise_for_status()):
            reply.add(data["text"] if name == "token" else None)
    reply.prompt_tokens, reply.cached_tokens = data["usage"]["prompt_tokens"], data["usage"]["cached_tokens"]
    return reply, data


def is_hit(reply: Reply) -> bool:
    return reply.cached_tokens > reply.prompt_tokens / 2


def on_hits(asker: Asker, questions: list[str]) -> Times:
    return {question: reply.first_token_s for question in questions if is_hit(reply := asker(question))}


def beside(times: Times, usual: Times) -> Figures:
    both = times.keys() & usual.keys()
    ours, theirs = (statistics.median(1000 * each[question] for question in both) for each in (times, usual))
    return {"questions": len(both), "first token, median ms": ours, "usually": theirs, "ratio": ours / theirs}
