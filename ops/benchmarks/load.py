"""First tokens through each interface, during background work and after typing; and eight users at once.

.venv/bin/python -m ops.benchmarks.load FOLDER LONG_PDF
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import numpy as np
import openai

from docqa.bench.scratch import wait_for
from docqa.cli.client import events
from inference.model.download import fetch
from ops.benchmarks.reply import Reply
from ops.benchmarks.scoring import Figures, show
from ops.benchmarks.service import Service, running
from ops.benchmarks.timing import Times, ask, beside, neighbours, on_hits

PAUSE_S = 0.3  # between questions, so that background work has started again
USERS = 8
BY_KEYWORDS_MS = 30  # a search that takes less did not run the encoders


@contextmanager
def uploaded(service: Service, path: Path, cache: str = "never") -> Iterator[str]:
    """Deleting a document drops all state of its prompts, so the same questions are new again."""
    yield (key := service.add(path, cache=cache))
    service.remove(key)


def trial(service: Service, path: Path, questions: list[str], asker: Callable[[str, str], Reply]) -> Times:
    with uploaded(service, path) as key:
        wait_for(lambda: service.state(key)["indexed"] == 1, 600, "the index")

        def after_a_pause(question: str) -> Reply:
            time.sleep(PAUSE_S)
            return asker(key, question)

        return on_hits(after_a_pause, questions)


def through_openai(client: openai.OpenAI, model: str, key: str, question: str) -> Reply:
    reply, content = Reply(), [{"type": "file", "file": {"file_id": key}}, {"type": "text", "text": question}]
    options = {"model": model, "messages": [{"role": "user", "content": content}], "temperature": 0}
    for chunk in client.chat.completions.create(**options, stream=True, stream_options={"include_usage": True}):  # type: ignore[call-overload]
        reply.add(chunk.choices[0].delta.content if chunk.choices else None)
    reply.prompt_tokens, reply.cached_tokens = (
        chunk.usage.prompt_tokens,
        chunk.usage.prompt_tokens_details.cached_tokens,
    )
    return reply


def _outside_ms(reply: Reply, timings: dict[str, float]) -> float:
    return 1000 * reply.first_token_s - sum(timings[stage] for stage in ("queue_ms", "cache_load_ms", "prefill_ms"))


def first_tokens(service: Service, path: Path, questions: list[str], long: Path) -> dict[str, Figures]:
    outside: list[float] = []
    background: list[str] = []
    client = openai.OpenAI(base_url=f"{service.url}/v1", api_key=service.key)

    def rest(key: str, question: str) -> Reply:
        reply, answer = ask(service, question, document_ids=[key])
        if answer["timings"]["search_ms"] < BY_KEYWORDS_MS:
            outside.append(_outside_ms(reply, answer["timings"]))
        return reply

    def typed(words_short: int) -> Callable[[str, str], Reply]:
        def asker(key: str, question: str) -> Reply:
            so_far = question.rsplit(" ", words_short)[0]
            service.http.post("/api/v1/prefill", json={"question": so_far, "document_ids": [key]}).raise_for_status()
            return rest(key, question)

        return asker

    def while_busy(cache: str) -> Callable[[str, str], Reply]:
        def asker(key: str, question: str) -> Reply:
            if not background or not service.state(background[0])["busy"]:
                for old in background:
                    service.remove(old)
                background[:] = [service.add(long, cache=cache)]
                if cache == "now":
                    service.settle(background[0], cached=False)
                time.sleep(PAUSE_S)
            return rest(key, question)

        return asker

    idle = trial(service, path, questions, rest)
    figures = {"idle": beside(idle, idle) | {"outside the model server, ms": statistics.median(outside)}}
    for name, asker in {
        "OpenAI": lambda key, question: through_openai(client, service.model, key, question),
        "typed": typed(0),
        "a word short": typed(1),
        "embedding": while_busy("never"),
        "caching": while_busy("now"),
    }.items():
        figures[name] = beside(trial(service, path, questions, asker), idle)
        while background:
            service.remove(background.pop())
    return figures


def passing_through(service: Service) -> Figures:
    """A plain chat has no search and no prompt of ours, so what the model server does not take is the web layer's."""
    outside = []
    for number in range(20):
        time.sleep(PAUSE_S)
        reply, messages = Reply(), [{"role": "user", "content": f"Count to {number}."}]
        streaming = {"stream": True, "stream_options": {"include_usage": True}}
        body = {"model": service.model, "messages": messages, "max_tokens": 4, **streaming}
        with service.http.stream("POST", "/v1/chat/completions", json=body) as stream:
            for _, chunk in events(stream.raise_for_status()):
                reply.add("".join(choice["delta"].get("content", "") for choice in chunk["choices"]))
        outside.append(_outside_ms(reply, chunk["timings"]))
    return {"outside the model server, ms": statistics.median(outside)}


def together(service: Service, path: Path, questions: list[str]) -> dict[str, Figures]:
    """The same sixteen questions on one section, one at a time and then eight. Each answer is made to run long."""
    ends = json.loads((fetch(service.model) / "generation_config.json").read_text())["eos_token_id"]
    options = {"temperature": 1, "max_tokens": 64, "logit_bias": dict.fromkeys(np.ravel(ends).tolist(), -100)}
    figures = {}
    variants: list[dict] = [{}, {"drafts": []}]
    for count, drafts in product((1, USERS), variants):
        with uploaded(service, path) as key, ThreadPoolExecutor(count) as users:
            service.settle(key, cached=False)

            def one(number: int, key: str = key, options: dict = options | drafts) -> tuple[Reply, dict]:
                return ask(service, f"{questions[0]} ({number})", document_ids=[key], seed=number, **options)

            one(99)
            started = time.perf_counter()
            results = list(users.map(one, range(2 * USERS)))
            tokens = sum(answer["usage"]["completion_tokens"] for _, answer in results)
            figures[f"{count}, no drafts" if drafts else f"{count} at once"] = {
                "tokens a second": tokens / (time.perf_counter() - started),
                "prompt cached, least": min(reply.cached_tokens / reply.prompt_tokens for reply, _ in results),
                "first token, latest s": max(reply.first_token_s for reply, _ in results),
                "whole answer, soonest s": min(reply.total_s for reply, _ in results),
                "whole answer, latest s": max(reply.total_s for reply, _ in results),
            }
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="holds questions.jsonl and its PDFs")
    parser.add_argument("long", type=Path, help="a PDF to embed and cache in the background")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--limit", type=int, default=40, help="questions")
    arguments = parser.parse_args()
    with running(arguments.model) as server:
        asked = neighbours(arguments.folder, arguments.limit)
        show(first_tokens(server, *asked, arguments.long))
        show({"plain chat": passing_through(server)})
        show(together(server, *asked))
