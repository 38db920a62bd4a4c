"""Decides which tokens run in each step. It holds no tensors."""

from dataclasses import dataclass, field

from inference.cache.prefix import PrefixCache
from inference.costs import Load
from inference.priority import Priority
from inference.sequence import Sequence

MOST_RUNNING = 32
GROWTH = 64  # slots are taken ahead, so that a sequence's tokens lie side by side


@dataclass(eq=False)
class Work:
    sequence: Sequence
    tokens: list[int]
    draft: list[int] = field(default_factory=list)
    start: int = field(init=False)

    def __post_init__(self) -> None:
        self.start = self.sequence.computed

    @property
    def end(self) -> int:
        return self.start + len(self.tokens) + len(self.draft)

    @property
    def logits(self) -> int:
        """How many tokens this work may sample."""
        sequence = self.sequence
        return 1 + len(self.draft) if sequence.max_tokens and self.end >= sequence.prompt_tokens else 0


class Scheduler:
    def __init__(self, cache: PrefixCache, step_tokens: int) -> None:
        self.cache, self.step_tokens = cache, step_tokens
        self.waiting: list[Sequence] = []
        self.running: list[Sequence] = []

    @property
    def sequences(self) -> list[Sequence]:
        return self.running + self.waiting

    @property
    def priority(self) -> Priority | None:
        """That of the most urgent sequence."""
        return min((sequence.priority for sequence in self.sequences), default=None)

    def admit(self) -> list[Sequence]:
        """Start the most urgent waiting sequences, in order of arrival, while there is room."""
        admitted: list[Sequence] = []
        priority = self.priority
        for sequence in [sequence for sequence in self.waiting if sequence.priority == priority]:
            while not self._open(sequence):
                if not self._displace(sequence.priority):
                    return admitted
            admitted.append(sequence)
        return admitted

    def plan(self) -> list[Work]:
        """One token for each answer under way, then as much prefill as fits."""
        # If the most urgent cannot start for lack of room, those that hold the room must go on to their end.
        priority = min((sequence.priority for sequence in self.running), default=None)
        active = [sequence for sequence in self.running if sequence.priority == priority]
        decoding = [sequence for sequence in active if sequence.completion_tokens]
        batch = [Work(sequence, sequence.tokens[-1:]) for sequence in decoding]
        budget = self._prefill_budget(decoding)
        reading = [sequence for sequence in active if not sequence.completion_tokens]
        for sequence in reading:
            self._catch_up(sequence)
        # Shortest first: a question on a cached section never waits behind a long cold prompt.
        for sequence in sorted(reading, key=lambda sequence: sequence.prompt_left):
            if count := min(budget, sequence.prompt_left):
                batch.append(Work(sequence, sequence.tokens[sequence.computed : sequence.computed + count]))
                budget -= count
        return batch

    def passes_before(self, sequence: Sequence, cached: int) -> list[Load]:
        """The least that must run before a new sequence's first token, if nothing else arrives or ends."""
        active = [other for other in self.running if other.priority == sequence.priority]
        decoding = [other for other in active if other.completion_tokens]
        beside = [Load.of(1, len(other.tokens), 1) for other in decoding]
        budget, end = self._prefill_budget(decoding), sequence.prompt_tokens
        # Shorter prompts go first. Their tokens are counted as if they were this one's.
        ahead = sum(other.prompt_left for other in active if other.prompt_left <= end - cached)
        chunks = [(start, min(start + budget, end)) for start in range(cached - ahead, end, budget)]
        return [Load.total([Load.of(stop - start, max(stop, 0), stop == end), *beside]) for start, stop in chunks]

    def reserve(self, sequence: Sequence, length: int) -> None:
        assert sequence.lease
        if length > len(sequence.lease.slots):
            self.cache.grow(sequence.lease, max(length, sequence.prompt_tokens) + GROWTH)

    def publish(self, sequence: Sequence) -> None:
        """Let other sequences reuse what this one has computed."""
        assert sequence.lease
        self.cache.insert(sequence.lease, sequence.tokens[: sequence.computed])

    def remove(self, sequence: Sequence) -> None:
        if sequence.lease is None:
            self.waiting.remove(sequence)
            return
        self.publish(sequence)
        self.cache.close(sequence.lease)
        self.running.remove(sequence)
        sequence.lease = None

    def _prefill_budget(self, decoding: list[Sequence]) -> int:
        # Shorter chunks keep the answers under way flowing.
        return max(1, self.step_tokens // 4) if decoding else self.step_tokens

    def _open(self, sequence: Sequence) -> bool:
        if sum(other.priority <= sequence.priority for other in self.running) >= MOST_RUNNING:
            return False
        lease = self.cache.open(sequence.claim, sequence.reusable, sequence.prompt_tokens + sequence.max_tokens)
        if lease is None:
            return False
        sequence.lease, sequence.computed, sequence.cached_tokens = lease, lease.shared, lease.shared
        self.waiting.remove(sequence)
        self.running.append(sequence)
        return True

    def _displace(self, priority: Priority) -> bool:
        """Send one less urgent prefill back to wait. Its work so far stays cached while there is room."""
        for other in reversed(self.running):
            if other.priority > priority and not other.completion_tokens:
                self.remove(other)
                self.waiting.insert(0, other)
                return True
        return False

    def _catch_up(self, sequence: Sequence) -> None:
        """Skip whatever another sequence has computed in the meantime."""
        assert sequence.lease
        self.cache.match(sequence.lease, sequence.reusable)
        if (ahead := sequence.lease.shared - sequence.computed) > 0:
            sequence.computed += ahead
            sequence.cached_tokens += ahead
