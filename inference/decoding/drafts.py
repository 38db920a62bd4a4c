"""Guesses a reply's next tokens from text that it may copy: the prompt, the reply so far, a caller's prediction."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from operator import mul
from typing import Protocol

import numpy as np

# The chance that a guess is right before any has been seen, by how many tokens have matched, from none up.
PROMPT_CHANCES = (0, 0.25, 0.45, 0.6, 0.7, 0.75, 0.8, 0.8, 0.88)
PREDICTION_CHANCES = (0, 0.4, 0.6, 0.75, 0.85, 0.9, 0.9, 0.9, 0.96)
PRIOR_WEIGHT = 6  # in guesses seen
MEMORY = 0.99
SURE_RUN = 3  # fewer tokens in a row match by chance


@dataclass
class Guess:
    tokens: list[int] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)  # that each is right, if all before it are

    @property
    def survival(self) -> list[float]:
        """The chance that each token is accepted."""
        return list(accumulate(self.chances, mul))


class Acceptance:
    """How often one kind of guess has been right of late."""

    def __init__(self, prior: float) -> None:
        self._prior, self._right, self._seen = prior, 0.0, 0.0

    @property
    def chance(self) -> float:
        return (self._right + self._prior * PRIOR_WEIGHT) / (self._seen + PRIOR_WEIGHT)

    def fade(self) -> None:
        self._right, self._seen = self._right * MEMORY, self._seen * MEMORY

    def learn(self, right: bool) -> None:
        self.fade()
        self._right, self._seen = self._right + right, self._seen + 1


class Follower:
    """Keeps a reply's place in a text: where the longest end of the reply stands, and of those the next ahead.

    It sees whether each of its guesses was right even if none is used, so a useless text costs the model nothing.
    """

    def __init__(self, text: Sequence[int], priors: Sequence[float], from_start: bool = False) -> None:
        self._text = np.array(text, np.int64)
        self._runs = np.zeros(len(text) + 1, np.int64)  # tokens matched just before each place
        self._runs[0] = SURE_RUN if from_start else 0
        self._acceptance = [Acceptance(prior) for prior in priors]
        self._misses = 0  # since the last right guess
        self.place = self._anchor = 0  # the anchor is the last place that was sure

    @property
    def run(self) -> int:
        return int(self._runs[self.place])

    def add(self, token: int) -> None:
        """Take the reply's next token."""
        if self.run and self.place < len(self._text):
            self._kind(self.run).learn(right := bool(self._text[self.place] == token))
            self._misses = 0 if right else self._misses + 1
        self._runs = np.concatenate([[0], (self._runs[:-1] + 1) * (self._text == token)])
        best = np.flatnonzero(self._runs == self._runs.max())
        self.place = int(best[np.searchsorted(best, self._anchor, "right") % len(best)])
        if self.run >= SURE_RUN:
            self._anchor = self.place

    def extend(self, token: int) -> None:
        """Lengthen the text."""
        self._text, self._runs = np.append(self._text, token), np.append(self._runs, 0)

    def guess(self, limit: int) -> Guess:
        run = self.run
        tokens = self._text[self.place : self.place + limit].tolist() if run else []
        chances = [self._kind(run + ahead).chance for ahead in range(len(tokens))]
        # A row of misses says that the text is useless sooner than each length of match could learn it alone.
        return Guess(tokens, [min(chance, 1 / max(self._misses, 1)) for chance in chances])

    def _kind(self, run: int) -> Acceptance:
        return self._acceptance[min(run, len(self._acceptance) - 1)]


class Rules(Protocol):
    def forced(self) -> list[int]: ...
    def fitting(self, draft: list[int]) -> int: ...


class Drafts:
    """The guesses for one reply that cost nothing to make."""

    def __init__(self, prompt: Sequence[int] = (), prediction: Sequence[int] = (), rules: Rules | None = None) -> None:
        self._rules = rules
        self._prompt = Follower(prompt, PROMPT_CHANCES) if prompt else None
        predicted = Follower(prediction, PREDICTION_CHANCES, from_start=True) if prediction else None
        self._followers = [follower for follower in (predicted, self._prompt) if follower]

    def add(self, token: int) -> None:
        for follower in self._followers:
            follower.add(token)
        if self._prompt:
            self._prompt.extend(token)

    def forced(self, limit: int) -> Guess:
        tokens = self._rules.forced()[:limit] if self._rules else []
        return Guess(tokens, [1.0] * len(tokens))

    def guess(self, limit: int) -> Guess:
        """The one that is expected to go furthest."""
        guesses = [forced := self.forced(limit)]
        for follower in self._followers:
            guess, sure = self.allowed(follower.guess(limit)), len(forced.tokens)
            if guess.tokens[:sure] == forced.tokens:
                guesses.append(Guess(guess.tokens, forced.chances + guess.chances[sure:]))
        return max(guesses, key=lambda guess: sum(guess.survival))

    def allowed(self, guess: Guess) -> Guess:
        count = self._rules.fitting(guess.tokens) if self._rules else None
        return Guess(guess.tokens[:count], guess.chances[:count])


def count_accepted(prediction: Sequence[int], reply: Sequence[int]) -> int:
    """The prediction's tokens that the reply has: at its start, or in a run of SURE_RUN. Each counts once."""
    follower = Follower(prediction, PREDICTION_CHANCES, from_start=True)
    origins: dict[int, int] = {}  # from the reply's tokens to the prediction's
    for index, token in enumerate(reply):
        follower.add(token)
        if follower.run >= SURE_RUN:
            origins |= {index - back: follower.place - back for back in range(min(SURE_RUN, index + 1))}
    return len(set(origins.values()))
