"""Chooses a token from logits. Each request has its own random state."""

import torch
from transformers import TopPLogitsWarper

GREEDY_BELOW = 1e-4  # dividing by less can overflow


class Sampler:
    def __init__(self, temperature: float = 0.0, top_p: float = 1.0, seed: int | None = None) -> None:
        self._temperature = temperature
        self._top_p = TopPLogitsWarper(top_p) if top_p < 1 else None
        self._random = torch.Generator()
        if seed is None:
            self._random.seed()
        else:
            self._random.manual_seed(seed)

    def __call__(self, logits: torch.Tensor) -> int:
        if self._temperature < GREEDY_BELOW:
            return int(logits.argmax())
        scores = logits[None].float().cpu() / self._temperature
        if self._top_p:
            scores = self._top_p(None, scores)
        return int(torch.multinomial(scores.softmax(-1), 1, generator=self._random))
