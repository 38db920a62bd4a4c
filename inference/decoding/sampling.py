"""Chooses a reply's tokens from logits. Each request has its own state, and gets each row once, in order."""

from collections.abc import Callable

import torch
from transformers import (
    LogitsProcessor,
    MinPLogitsWarper,
    RepetitionPenaltyLogitsProcessor,
    SequenceBiasLogitsProcessor,
    TemperatureLogitsWarper,
    TopKLogitsWarper,
    TopPLogitsWarper,
)

from inference.decoding.grammar import Grammar
from inference.decoding.mirostat import Mirostat
from inference.options import Options

GREEDY_BELOW = 1e-4  # dividing by less can overflow


class CountPenalties(LogitsProcessor):
    """OpenAI's frequency and presence penalties, which count the reply's tokens only."""

    def __init__(self, frequency: float, presence: float, reply: list[int]) -> None:
        self._frequency, self._presence, self._reply = frequency, presence, reply

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        counts = scores.new_tensor(self._reply, dtype=torch.long).bincount(minlength=scores.shape[-1])
        return scores - self._frequency * counts - self._presence * (counts > 0)


class Sampler:
    def __init__(self, options: Options, prompt: list[int], grammar: Grammar | None = None) -> None:
        temperature = 1.0 if options.temperature is None else options.temperature
        self._greedy, self._grammar = temperature < GREEDY_BELOW, grammar
        self._reply: list[int] = []
        self._mirostat = Mirostat(options) if options.mirostat else None
        self._window = options.repeat_last_n if options.repetition_penalty != 1 else 0
        self._recent = self._last(torch.tensor([prompt], dtype=torch.long))
        self._random = torch.Generator()
        if options.seed is None:
            self._random.seed()
        else:
            self._random.manual_seed(options.seed)

        self._adjust: list[Callable[..., torch.Tensor]] = []
        if options.logit_bias:
            self._adjust.append(SequenceBiasLogitsProcessor([[[t], bias] for t, bias in options.logit_bias.items()]))
        if self._window:
            self._adjust.append(RepetitionPenaltyLogitsProcessor(options.repetition_penalty))
        if options.frequency_penalty or options.presence_penalty:
            self._adjust.append(CountPenalties(options.frequency_penalty, options.presence_penalty, self._reply))
        if grammar:
            self._adjust.append(grammar)
        if not self._greedy:
            self._adjust += _warpers(temperature, options)

    def __call__(self, logits: torch.Tensor) -> int:
        scores = logits[None]
        if self._adjust:
            # They stay on their device: a CPU takes longer to sort a large vocabulary than a GPU to run the model.
            scores, recent = scores.float(), self._recent.to(scores.device) if self._window else self._recent
            for adjust in self._adjust:
                scores = adjust(recent, scores)
        token = int(scores.argmax()) if self._greedy else self._draw(scores[0].softmax(-1))
        self._reply.append(token)
        if self._window:
            self._recent = self._last(torch.cat([self._recent, torch.tensor([[token]])], 1))
        if self._grammar:
            self._grammar.add(token)
        return token

    def _last(self, tokens: torch.Tensor) -> torch.Tensor:
        return tokens[:, -self._window :] if 0 < self._window < tokens.shape[1] else tokens

    def _draw(self, chances: torch.Tensor) -> int:
        def draw(weights: torch.Tensor) -> int:
            # One random number. `torch.multinomial` makes one for each token of the vocabulary.
            totals = weights.cumsum(0, dtype=torch.float64)
            if not (total := float(totals[-1])) > 0:
                raise ValueError("no token has a chance")
            point = torch.rand(1, dtype=torch.float64, generator=self._random) * total
            return int(torch.searchsorted(totals, point.to(totals.device), right=True))

        return self._mirostat.sample(chances, draw) if self._mirostat else draw(chances)


def _warpers(temperature: float, options: Options) -> list[LogitsProcessor]:
    warpers: list[LogitsProcessor] = [TemperatureLogitsWarper(temperature)]
    if options.top_k > 0:
        warpers.append(TopKLogitsWarper(options.top_k))
    if options.top_p < 1:
        warpers.append(TopPLogitsWarper(options.top_p))
    if options.min_p:
        warpers.append(MinPLogitsWarper(options.min_p))
    return warpers
