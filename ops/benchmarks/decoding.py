"""What predictions, schemas and a draft model gain, and how often deadlines are met, all through the public API.

python -m ops.benchmarks.decoding predictions schema deadlines
python -m ops.benchmarks.decoding draft-model --model HuggingFaceTB/SmolLM2-1.7B-Instruct
"""

import argparse
import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median
from typing import Any
from uuid import uuid4

from docqa.bench import latency, texts
from docqa.bench.endpoint import Endpoint, Failure, Run
from ops.benchmarks.scoring import Figures, show
from ops.benchmarks.service import Service, running

EDITS = {
    "five working": "ten working",
    "four per cent": "seven per cent",
    "ninety days": "sixty days",
    "a port": "a road",
}
STORY = "Write a long story about a lighthouse keeper."
FREE_TEXT = {"explaining": "Explain how a lighthouse works.", "story": "Write a story about a night train."}
INVOICE = (
    "Invoice 4471 from Norrland Timber AB is for 300 oak planks. The total is 1250.50 euros, and it has not been "
    "paid. The customer is Harbour Works in Leith, who was unhappy with the delay."
)
FIELDS: dict[str, Any] = {
    "number": {"type": "integer"},
    "supplier": {"type": "string"},
    "customer": {"type": "string"},
    "customer_city": {"type": "string"},
    "item": {"type": "string"},
    "quantity": {"type": "integer"},
    "total": {"type": "number"},
    "currency": {"enum": ["USD", "EUR", "GBP"]},
    "paid": {"type": "boolean"},
    "customer_mood": {"enum": ["happy", "unhappy"]},
}
OFF: dict[str, Any] = {"drafts": []}


def newcomer(service: Service) -> Endpoint:
    """A user for whom nothing is cached."""
    return Endpoint(service.url, service.create_key(uuid4().hex))


def race(service: Service, prompt: str, limit: int, variants: dict[str, dict], rounds: int = 3) -> Figures:
    """How many times faster each variant is than the first, taking turns. The times include reading the prompt."""
    runs: dict[str, list[Run]] = {name: [] for name in variants}
    for _ in range(rounds):
        for name, options in variants.items():
            runs[name].append(newcomer(service).run(prompt, limit, **options))
    (first_name, first), *others = runs.items()
    figures = {"tokens": first[0].output_tokens, f"seconds, {first_name}": median(run.seconds for run in first)}
    for name, own in others:
        figures[f"times faster, {name}"] = median(a.seconds / b.seconds for a, b in zip(first, own, strict=True))
    replies = [run.reply["choices"] for own in runs.values() for run in own]
    return figures | {"same words": mean(reply == replies[0] for reply in replies)}


def predicting(text: str) -> dict[str, Any]:
    return OFF | {"prediction": {"type": "content", "content": text}}


def predictions(service: Service) -> dict[str, Figures]:
    """The reply differs from the prediction in four places. Only the prediction drafts."""
    edited = texts.CLAUSE
    for old, new in EDITS.items():
        edited = edited.replace(old, new)
    other_story = newcomer(service).run("Write a long story about a sailor.", 300).reply["choices"][0]["message"]
    wrong = {"unrelated": predicting(texts.CLAUSE), "another story": predicting(other_story["content"])}
    return {
        "rewrite": race(service, texts.repeat(edited), 400, {"no drafts": OFF, "predicted": predicting(texts.CLAUSE)}),
        "wrong": race(service, STORY, 128, {"no drafts": OFF} | wrong, rounds=9),
    }


def schema(service: Service) -> dict[str, Figures]:
    record = {"type": "object", "properties": FIELDS, "required": list(FIELDS)}
    asked: dict[str, Any] = {
        "response_format": {"type": "json_schema", "json_schema": {"name": "invoice", "schema": record}}
    }
    variants = {"no drafts": asked | OFF, "forced tokens": asked | {"drafts": ["schema"]}, "all drafts": asked}
    return {"record": race(service, INVOICE, 200, variants, rounds=5)}


def draft_model(service: Service) -> dict[str, Figures]:
    variants = {"no drafts": OFF, "prompt drafts": {"drafts": ["prompt"]}, "and the draft model": {}}
    return {name: race(service, prompt, 128, variants) for name, prompt in FREE_TEXT.items()}


def deadlines(service: Service) -> dict[str, Figures]:
    """Feasible is 1.5 to 4 times the first token's time on an idle server, by a fit made here; impossible is half."""
    endpoint, draw = newcomer(service), random.Random(0)
    fit = latency.measure(endpoint, 1)

    def attempt(words: int, share: float) -> tuple[bool, float, float]:
        deadline, started = share * fit.seconds(1, 25 + 1.2 * words) + 0.1 * (share > 1), time.perf_counter()
        try:
            answered = bool(endpoint.run(texts.unseen(words), 1000, deadline_ms=1000 * deadline).output_tokens)
        except Failure:
            answered = False
        return answered, time.perf_counter() - started, deadline

    def feasible(_: int) -> tuple[bool, float, float]:
        return attempt(draw.choice([10, 100, 300]), draw.uniform(1.5, 4))

    def tally(attempts: list[tuple[bool, float, float]]) -> Figures:
        return {
            "requests": len(attempts),
            "met": mean(answered and seconds <= deadline for answered, seconds, deadline in attempts),
            "refused": mean(not answered for answered, _, _ in attempts),
            "late": mean(answered and seconds > deadline for answered, seconds, deadline in attempts),
            "share of the deadline used, median": median(seconds / deadline for _, seconds, deadline in attempts),
            "seconds, median": median(seconds for _, seconds, _ in attempts),
        }

    figures = {"feasible": tally(list(map(feasible, range(60))))}
    with ThreadPoolExecutor(4) as pool:
        figures["4 at once"] = tally(list(pool.map(lambda _: attempt(10, draw.uniform(8, 16)), range(60))))
    return figures | {"impossible": tally([attempt(draw.choice([300, 1000]), 0.5) for _ in range(20)])}


PARTS = {"predictions": predictions, "schema": schema, "deadlines": deadlines, "draft-model": draft_model}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--draft-model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    arguments = parser.parse_args()
    helper = arguments.draft_model if "draft-model" in arguments.parts else ""
    with running(arguments.model, DOCQA_DRAFT_MODEL=helper) as started:
        for part in arguments.parts:
            show(PARTS[part](started))
