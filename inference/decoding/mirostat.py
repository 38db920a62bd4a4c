"""Mirostat (Basu and others, arXiv 2007.14966): cuts off unlikely tokens so that the text's surprise stays level."""

import math
from collections.abc import Callable

import torch

from inference.options import Options

FITTED = 100  # version 1 fits Zipf's law to this many of the likeliest tokens


class Mirostat:
    def __init__(self, options: Options) -> None:
        self._version, self._target, self._rate = options.mirostat, options.mirostat_tau, options.mirostat_eta
        self._limit = 2 * self._target  # the paper's mu, in bits

    def sample(self, chances: torch.Tensor, draw: Callable[[torch.Tensor], int]) -> int:
        possible = int(chances.count_nonzero())
        if possible == 1:  # as where a schema forces the token: there is no choice to learn from
            return int(chances.argmax())
        if self._version == 1:
            least = chances.topk(self._count(chances, possible), sorted=False).values.min()
        else:
            least = chances.max().clamp(max=2 ** -max(self._limit, 0))
        kept = chances * (chances >= least)
        token = draw(kept)
        self._limit -= self._rate * (math.log2(kept.sum()) - math.log2(kept[token]) - self._target)
        return token

    def _count(self, chances: torch.Tensor, possible: int) -> int:
        """How many tokens to keep, were their chances to follow Zipf's law."""
        top = chances.topk(min(FITTED, possible)).values.double().cpu()
        rank_steps, chance_steps = torch.arange(1, len(top) + 1).double().log().diff(), -top.log().diff()
        exponent = max(float(rank_steps @ chance_steps / (rank_steps @ rank_steps)), 1e-3)
        excess = exponent - 1 or 1e-9
        log_count = (math.log2(excess / -math.expm1(-excess * math.log(possible))) + self._limit) / exponent
        return max(1, round(2 ** min(log_count, math.log2(possible))))
