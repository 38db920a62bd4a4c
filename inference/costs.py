"""What a pass of a model costs on this machine, fitted to the passes that it has run. It holds no tensors."""

import time
from collections import defaultdict, deque
from collections.abc import Iterable
from operator import mul
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

FREE_ROWS = 8  # about this many rows are computed in the time that it takes to read the weights
KEPT = 24  # passes of each size
REFIT_EVERY = 8
PACE_SHARE = 0.1
PACE_LASTS_S = 5
RATE_LASTS_S = 60
LOADS_KEPT = 5


class Load(NamedTuple):
    """The size of a pass."""

    sequences: int = 0
    rows: int = 0
    logits: int = 0
    context: int = 0  # tokens of KV state read
    pairs: int = 0  # of a row and a token that it attends to

    @classmethod
    def of(cls, rows: int, context: int, logits: int) -> "Load":
        return cls(1, rows, logits, context, rows * context)

    @classmethod
    def total(cls, loads: Iterable["Load"]) -> "Load":
        return cls(*map(sum, zip(*loads, strict=True)))

    def with_draft_token(self, context: int) -> "Load":
        return Load(self.sequences, self.rows + 1, self.logits + 1, self.context, self.pairs + context)

    @property
    def terms(self) -> tuple[int, ...]:
        return 1, int(self.rows > 1), max(0, self.rows - FREE_ROWS), *self  # a single row has kernels of its own


class Costs:
    """Time is a sum of terms, times a pace. The pace, usually 1, follows the machine's other work."""

    def __init__(self) -> None:
        self._passes: dict[int, deque[np.ndarray]] = defaultdict(lambda: deque(maxlen=KEPT))
        self._weights: list[float] = []
        self._count, self._pace, self._paced_at = 0, 1.0, 0.0

    @property
    def is_fitted(self) -> bool:
        return bool(self._weights)

    def seconds(self, load: Load) -> float:
        """Before any fit, every pass is thought to take the same, short time."""
        # A slow spell is forgotten: it could make us refuse every request, and so never measure again.
        if self._pace > 1 and time.monotonic() - self._paced_at > PACE_LASTS_S:
            self._pace = 1
        return self._pace * (sum(map(mul, self._weights, load.terms)) or 1e-3)

    def learn(self, load: Load, seconds: float) -> None:
        if self._weights:
            expected = self.seconds(load)
            self._pace *= min(max(seconds / expected, 0.25), 4) ** PACE_SHARE
            self._paced_at = time.monotonic()
            if seconds > 2 * expected:  # a stall says nothing of how time depends on size
                return
        # Each is divided by its time, so that the fit minimises relative error.
        self._passes[load.rows.bit_length()].append(np.append(np.array(load.terms) / seconds, self._pace))
        self._count += 1
        if self._weights and not self._count % REFIT_EVERY:
            self.fit()

    def fit(self) -> None:
        passes = [each for some in self._passes.values() for each in some]
        # Only the product of weights and pace is measured. Left alone, the two would drift apart.
        usual = float(np.median([each[-1] for each in passes]))
        for each in passes:
            each[-1] /= usual
        self._pace /= usual
        table = np.array(passes)
        terms = table[:, :-1] * table[:, -1:]
        sizes = terms.max(0) + 1e-9
        weights = nnls(terms / sizes, np.ones(len(terms)))[0] / sizes
        self._weights = (weights / np.exp(np.log(terms @ weights).mean())).tolist()


class Rate:
    """How fast a tier has given KV state of late. With no recent measure it is thought instant, and so gets tried."""

    def __init__(self) -> None:
        self._loads: deque[tuple[float, float]] = deque(maxlen=LOADS_KEPT)  # when, and seconds a token

    def seconds(self, tokens: int) -> float:
        recent = [each for when, each in self._loads if time.monotonic() - when < RATE_LASTS_S]
        return tokens * float(np.median(recent or [0]))

    def learn(self, tokens: int, seconds: float) -> None:
        self._loads.append((time.monotonic(), seconds / tokens))
