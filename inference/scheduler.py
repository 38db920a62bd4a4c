"""Decides which tokens run in each step. It holds no tensors."""

from collections.abc import Callable
from dataclasses import dataclass, field

from inference.cache.prefix import PrefixCache
from inference.decoding.drafts import look_up
from inference.protocol import Priority
from inference.sequence import Sequence

MOST_RUNNING = 32
GROWTH = 64  # slots are taken ahead, so that a sequence's tokens lie side by side

Drafter = Callable[[list[int], int], list[int]]


@dataclass
class Work:
    sequence: Sequence
    tokens: list[int]
    draft: list[int] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.sequence.computed + len(self.tokens) + len(self.draft)

    @property
    def logits(self) -> int:
        """How many tokens this work may sample."""
        sequence = self.sequence
        return 1 + len(self.draft) if sequence.max_tokens and self.end >= sequence.prompt_tokens else 0


class Scheduler:
    def __init__(self, cache: PrefixCache, step_tokens: int, drafter: Drafter = look_up) -> None:
        self.cache, self.step_tokens, self.drafter = cache, step_tokens, drafter
        self.waiting: list[Sequence] = []
        self.running: list[Sequence] = []

    @property
    def sequences(self) -> list[Sequence]:
        return self.running + self.waiting

    @property
    def priority(self) -> Priority | None:
        """That of the most urgent sequence. Only sequences of this priority run."""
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
        """One token and its draft for each answer under way, then as much prefill as fits."""
        priority = self.priority
        active = [sequence for sequence in self.running if sequence.priority == priority]
        decoding = [sequence for sequence in active if sequence.completion_tokens]
        batch = []
        for sequence in decoding:
            room = min(sequence.max_tokens - sequence.completion_tokens - 1, self.step_tokens // 8 // len(decoding))
            batch.append(Work(sequence, sequence.tokens[-1:], self.drafter(sequence.tokens, room)))
        # Shorter chunks keep the answers under way flowing.
        budget = max(1, self.step_tokens // 4) if decoding else self.step_tokens
        reading = [sequence for sequence in active if not sequence.completion_tokens]
        for sequence in reading:
            self._catch_up(sequence)
        # Shortest first: a question on a cached section never waits behind a long cold prompt.
        for sequence in sorted(reading, key=lambda sequence: sequence.prompt_left):
            if count := min(budget, sequence.prompt_left):
                batch.append(Work(sequence, sequence.tokens[sequence.computed : sequence.computed + count]))
                budget -= count
        for work in batch:
            self.reserve(work.sequence, work.end)
        return batch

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
