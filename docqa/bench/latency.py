"""Fits a reply's time to its output tokens and its uncached prompt tokens."""

from dataclasses import dataclass

import numpy as np

from docqa.bench import texts
from docqa.bench.endpoint import Endpoint, Failure, Run

PROMPT_WORDS = (10, 200, 500)
OUTPUT_TOKENS = (1, 16, 48)


@dataclass(frozen=True)
class Fit:
    runs: list[Run]
    fixed_ms: float
    output_ms: float  # a token
    prompt_ms: float  # an uncached token

    def seconds(self, output_tokens: float, uncached_tokens: float) -> float:
        return (self.fixed_ms + self.output_ms * output_tokens + self.prompt_ms * uncached_tokens) / 1000

    @property
    def error(self) -> float:
        """The median miss, as a share of the time measured."""
        misses = [self.seconds(run.output_tokens, run.uncached_tokens) / run.seconds - 1 for run in self.runs]
        return float(np.median(np.abs(misses)))


def fit(runs: list[Run]) -> Fit:
    """It minimises relative error, so that the long runs' noise does not set the intercept."""
    terms = np.array([[1, run.output_tokens, run.uncached_tokens] for run in runs]) / [[run.seconds] for run in runs]
    weights, _, rank, _ = np.linalg.lstsq(terms, np.full(len(runs), 1000))
    if rank < len(weights):
        raise Failure("The replies' token counts did not vary, so there is nothing to fit.")
    return Fit(runs, *weights.tolist())


def undrafted(endpoint: Endpoint) -> dict[str, list[str]]:
    return {"drafts": []} if endpoint.is_docqa else {}


def measure(endpoint: Endpoint, repeats: int) -> Fit:
    endpoint.run(texts.unseen(10), 2)  # some servers load their model at the first request
    sizes = [(words, tokens) for tokens in OUTPUT_TOKENS for words in PROMPT_WORDS] * repeats
    return fit([endpoint.run(texts.unseen(words), tokens, **undrafted(endpoint)) for words, tokens in sizes])
