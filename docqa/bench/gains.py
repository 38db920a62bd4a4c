"""What each technique saves, as the same job timed without it and with it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from statistics import median
from time import perf_counter

from docqa.bench import texts
from docqa.bench.endpoint import Endpoint
from docqa.bench.latency import Fit, undrafted

USERS = 8
PAGE_WORDS = 500
TYPICAL = {"output_tokens": 30, "uncached_tokens": 700}


@dataclass(frozen=True)
class Gain:
    name: str
    job: str
    without_ms: float
    with_ms: float

    @property
    def ratio(self) -> float:
        return self.without_ms / self.with_ms


def _gain(name: str, job: str, repeats: int, pair: Callable[[], tuple[float, float]]) -> Gain:
    without, with_it = zip(*(pair() for _ in range(repeats)), strict=True)
    return Gain(name, job, 1000 * median(without), 1000 * median(with_it))


def cache(endpoint: Endpoint, repeats: int) -> Gain:
    def pair() -> tuple[float, float]:
        page = texts.unseen(PAGE_WORDS)
        return endpoint.run(page, 1).seconds, endpoint.run(f"{page} Say first who pays for faulty goods.", 1).seconds

    return _gain("Cache", "first token, on a page read before", repeats, pair)


def drafting(endpoint: Endpoint, repeats: int) -> Gain:
    prompt, prediction = texts.repeat(texts.CLAUSE), {"type": "content", "content": texts.CLAUSE}

    def pair() -> tuple[float, float]:
        plain, drafted = (
            endpoint.run(prompt, 64, **undrafted(endpoint)),
            endpoint.run(prompt, 64, prediction=prediction),
        )
        return plain.seconds / max(plain.output_tokens, 1), drafted.seconds / max(drafted.output_tokens, 1)

    endpoint.run(prompt, 1, prediction=prediction)
    return _gain("Drafting", "a token, when copying a passage", repeats, pair)


def batching(endpoint: Endpoint, repeats: int) -> Gain:
    def a_token(users: int, at_once: int) -> float:
        started = perf_counter()
        with ThreadPoolExecutor(at_once) as pool:
            runs = list(pool.map(lambda _: endpoint.run(texts.unseen(0), 32, **undrafted(endpoint)), range(users)))
        return (perf_counter() - started) / max(sum(run.output_tokens for run in runs), 1)

    return _gain("Batching", f"a token, with {USERS} users", repeats, lambda: (a_token(2, 1), a_token(USERS, USERS)))


def quantisation(plain: Fit, quantised: Fit, names: str) -> Gain:
    job = f"a new page and {TYPICAL['output_tokens']} tokens, {names}"
    return Gain("Quantisation", job, 1000 * plain.seconds(**TYPICAL), 1000 * quantised.seconds(**TYPICAL))
