"""Decides how much to draft in a step: as much as gives the most tokens a second, by measured acceptance and cost."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from inference.cache.slots import Slots
from inference.costs import Costs, Load
from inference.decoding.draft_model import DraftModel
from inference.decoding.drafts import Acceptance, Guess
from inference.scheduler import Work
from inference.sequence import Sequence

log = logging.getLogger(__name__)

HOPELESS = 0.1  # a less likely token could gain no more than the fit's error
MODEL_CHANCE = 0.6  # that the draft model is right, before any guess has been seen
CONFIDENCE_BANDS = 5
LEAST_SAVING = 0.04  # of a token's time; for less, the draft model is not worth the risk
SHORTEST_REPLY = 16  # a reply is expected to go on for as long again as it has, or for this many tokens
READ_WITH_A_GUESS = 32  # tokens; more than this, and the draft model catches up over several steps


@dataclass
class Choice:
    tokens: float  # expected
    seconds: float
    lengths: dict[Work, int] = field(default_factory=dict)


class Drafter:
    def __init__(
        self, costs: Costs, step_tokens: int, reserve: Callable[[Sequence, int], None], model: DraftModel | None = None
    ) -> None:
        self._costs, self._step_tokens, self._reserve, self._model = costs, step_tokens, reserve, model
        self._most = min(step_tokens // 4, 64)  # in a whole step
        self._overall = Acceptance(MODEL_CHANCE)
        self._by_confidence = [Acceptance((band + 0.5) / CONFIDENCE_BANDS) for band in range(CONFIDENCE_BANDS)]
        self._unchecked: dict[Work, list[tuple[int, Acceptance]]] = {}

    def fill(self, batch: list[Work]) -> None:
        """Set each work's draft."""
        guesses, left = {}, self._most
        for work in batch:
            if work.sequence.completion_tokens:
                guesses[work] = work.sequence.drafts.guess(self._room(work))
            elif work.logits:  # nothing that may be wrong delays a first token
                work.draft = work.sequence.drafts.forced(min(self._room(work), left)).tokens
                left -= len(work.draft)
        if not guesses:
            return
        if self._model:
            try:
                guesses |= self._consult(self._model, guesses)
            except Exception:
                log.exception("The draft model failed, and is off until a restart")
                self._model = None
        for work, length in self._choose(guesses).lengths.items():
            work.draft = guesses[work].tokens[:length]

    def learn(self) -> None:
        """After a step: compare the draft model's guesses with what came."""
        self._overall.fade()  # while it is off, this is what gives it another try
        for work, guessed in self._unchecked.items():
            for token, (guess, kind) in zip(work.sequence.tokens[work.start + 1 :], guessed, strict=False):
                kind.learn(token == guess)
                self._overall.learn(token == guess)
                if token != guess:
                    break
        self._unchecked = {}

    def _room(self, work: Work) -> int:
        return min(work.sequence.max_tokens - work.sequence.completion_tokens - 1, self._most)

    def _choose(self, guesses: dict[Work, Guess]) -> Choice:
        """Try the likeliest token of any guess, then the two likeliest, and so on."""
        offers = [(chance, work) for work, guess in guesses.items() for chance in guess.survival if chance > HOPELESS]
        offers = sorted(offers, key=lambda offer: -offer[0])[: self._most]
        load = Load.total(Load.of(1, work.start + 1, 1) for work in guesses)
        best, count, tokens = Choice(len(guesses), self._costs.seconds(load)), 0, float(len(guesses))
        for tried, (chance, work) in enumerate(offers, 1):
            load, tokens = load.with_draft_token(work.start), tokens + chance
            if tokens / (seconds := self._costs.seconds(load)) > best.tokens / best.seconds:
                best, count = Choice(tokens, seconds), tried
        for _, work in offers[:count]:
            best.lengths[work] = best.lengths.get(work, 0) + 1
        return best

    def _consult(self, model: DraftModel, free: dict[Work, Guess]) -> dict[Work, Guess]:
        """Where the free guess is weak, ask the draft model for a token at a time, while one more is worth its pass."""
        chance, made, spent = self._overall.chance, dict[Work, Guess](), 0.0
        asking = [
            work
            for work, guess in free.items()
            if work.sequence.draft_model and sum(guess.survival) < chance and work.start + self._most < model.context
        ]
        while asking := [work for work in asking if len(made.get(work, Guess()).tokens) < self._room(work)]:
            hoped = {work: _longer(made.get(work, Guess()), 0, chance) for work in asking}
            now, then = self._choose(free | made), self._choose(free | made | hoped)
            price = model.costs.seconds(Load.total(Load.of(1, work.start + 1, 1) for work in asking))
            a_token = (now.seconds + spent) / now.tokens
            saving = a_token - (then.seconds + spent + price) / then.tokens
            if saving < LEAST_SAVING * a_token or not (
                asking := asking if made else self._caught_up(model, asking, saving)
            ):
                break
            asked = [self._so_far(work, made.get(work, Guess())) for work in asking]
            for work, (token, confidence) in zip(asking, model.guess(asked), strict=True):
                kind = self._by_confidence[min(int(confidence * CONFIDENCE_BANDS), CONFIDENCE_BANDS - 1)]
                made[work] = _longer(made.get(work, Guess()), token, kind.chance)
                self._unchecked.setdefault(work, []).append((token, kind))
            spent += price
        return {work: work.sequence.drafts.allowed(guess) for work, guess in made.items()}

    def _caught_up(self, model: DraftModel, asking: list[Work], saving: float) -> list[Work]:
        """Those whose text the draft model has read. It reads the others' once that should pay before they end."""
        ready, budget = [], self._step_tokens
        for work in asking:
            sequence, (tokens, slots) = work.sequence, self._so_far(work, Guess())
            to_come = min(
                sequence.max_tokens - sequence.completion_tokens, max(sequence.completion_tokens, SHORTEST_REPLY)
            )
            if (unread := model.unread(tokens, slots)) <= READ_WITH_A_GUESS:
                ready.append(work)
            elif budget and model.costs.seconds(Load.of(unread, len(tokens), 1)) < saving * to_come:
                model.read(tokens, slots, count := min(budget, unread))
                budget -= count
        return ready

    def _so_far(self, work: Work, guess: Guess) -> tuple[list[int], Slots]:
        tokens = work.sequence.tokens + guess.tokens
        self._reserve(work.sequence, len(tokens))
        assert work.sequence.lease
        return tokens, work.sequence.lease.slots


def _longer(guess: Guess, token: int, chance: float) -> Guess:
    return Guess([*guess.tokens, token], [*guess.chances, chance])
