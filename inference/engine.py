"""A step is three calls: choose work, run it, record it. All methods run on one thread."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import InvalidStateError
from contextlib import contextmanager, suppress
from functools import partial

import torch

from inference.cache.disk import DiskCache
from inference.cache.prefix import PrefixCache
from inference.cache.slots import Slots
from inference.decoding.draft_model import DraftModel
from inference.drafter import Drafter
from inference.model.attention import Interrupted, never
from inference.model.batch import Chunk
from inference.model.language import LanguageModel
from inference.model.timed import TimedModel
from inference.refusal import Refusal
from inference.scheduler import Scheduler, Work
from inference.sequence import Sequence
from inference.tiers import Tiers

log = logging.getLogger(__name__)

BENEFIT_OF_DOUBT = 0.8  # a deadline is refused only if this share of the estimate would miss it


def _settle(sequence: Sequence, outcome: str | Exception) -> None:
    with suppress(InvalidStateError):  # the caller has left
        if isinstance(outcome, Exception):
            sequence.outcome.set_exception(outcome)
        else:
            sequence.outcome.set_result(outcome)


def _fail(sequences: Iterable[Sequence], error: Exception) -> None:
    if not isinstance(error, Refusal):
        log.error("A request failed", exc_info=error)
        error = Refusal(500, f"The model failed: {type(error).__name__}.")
    for sequence in sequences:
        _settle(sequence, error)


class Engine:
    def __init__(
        self,
        model: LanguageModel,
        capacity: int,
        disk: DiskCache,
        step_tokens: int,
        draft_model: DraftModel | None = None,
        host_bytes: int = 0,
    ) -> None:
        self.model, self.disk = model, disk
        self.context = min(model.context, capacity)
        self.timed = TimedModel(model, capacity)
        self.pool = self.timed.pool
        self.scheduler = Scheduler(PrefixCache(capacity), step_tokens)
        self.drafter = Drafter(self.timed.costs, step_tokens, self.scheduler.reserve, draft_model)
        self.tiers = Tiers(self.pool, self.timed.costs, disk, host_bytes)
        self._forgotten: set[str] = set()

    def add(self, sequence: Sequence) -> None:
        with self._failing_alone(sequence):
            assert sequence.prompt_tokens + sequence.max_tokens <= self.context
            if sequence.claim.documents & self._forgotten:
                return _settle(sequence, Refusal.deleted())
            if not sequence.max_tokens and (section := sequence.claim.section):
                path = self.disk.path(section, sequence.tokens)
                if self.disk.touch(path, sequence.claim.wanted_at):
                    return _settle(sequence, "stored")
                if not self.disk.has_room(path, section.length * self.pool.shape.token_bytes, sequence.claim):
                    return _settle(sequence, "full")
            if sequence.deadline is not None:
                self._check_deadline(sequence, sequence.deadline)
            self.scheduler.waiting.append(sequence)

    def step(self, interrupted: Callable[[], bool] = never) -> None:
        batch = self._choose()
        with self._failing_alone(*(work.sequence for work in batch)), suppress(Interrupted):
            self.drafter.fill(batch)
            chunks = {}
            for work in batch:
                with self._failing_alone(work.sequence):
                    chunks[work] = self._chunk(work)
            logits = self._run(list(chunks.values()), interrupted) if chunks else []
            for work, rows in zip(chunks, logits, strict=True):
                with self._failing_alone(work.sequence):
                    self._record(work, rows)
        self.drafter.learn()
        for sequence in list(self.scheduler.running):
            if not sequence.max_tokens and not sequence.prompt_left:
                self._finish(sequence, "stored")

    def forget(self, document: str) -> None:
        """Drop all KV state computed from `document`, and refuse requests for it that are still on their way."""
        if document in self._forgotten:  # it is asked again for as long as any other server is away
            return
        for sequence in self.scheduler.sequences:
            if document in sequence.claim.documents:
                self.scheduler.remove(sequence)
                _settle(sequence, Refusal.deleted())
        self.scheduler.cache.forget(document)
        self.tiers.forget(document)
        self._forgotten.add(document)

    def clear(self) -> None:
        """Drop all KV state but that of the requests under way."""
        self.scheduler.cache.clear()
        self.tiers.clear()

    @contextmanager
    def _failing_alone(self, *sequences: Sequence) -> Iterator[None]:
        """A fault ends these sequences, and no others."""
        try:
            yield
        except Exception as error:
            for sequence in sequences:
                if sequence in self.scheduler.sequences:
                    self.scheduler.remove(sequence)
            _fail(sequences, error)

    def _check_deadline(self, sequence: Sequence, deadline: float) -> None:
        cached = self.scheduler.cache.known(sequence.claim, sequence.reusable)
        if (section := sequence.claim.section) and self.tiers.hold(sequence):
            cached = max(cached, min(section.length, len(sequence.reusable)))
        needed = sum(map(self.timed.costs.seconds, self.scheduler.passes_before(sequence, cached)))
        if BENEFIT_OF_DOUBT * needed > (left := deadline - time.monotonic()):
            raise Refusal.too_late(f"The first token would come about {1000 * (needed - left):,.0f} ms too late.")

    def _choose(self) -> list[Work]:
        for sequence in self.scheduler.sequences:
            if sequence.outcome.cancelled():
                self._finish(sequence, "cancelled")
        for sequence in self.scheduler.admit():
            with self._failing_alone(sequence):
                self._restore(sequence)
        return self.scheduler.plan()

    def _chunk(self, work: Work) -> Chunk:
        sequence = work.sequence
        sequence.times.started = sequence.times.started or time.monotonic()
        self.scheduler.reserve(sequence, work.end)
        assert sequence.lease
        return Chunk(work.tokens + work.draft, sequence.lease.slots[: work.end], work.logits)

    def _run(self, chunks: list[Chunk], interrupted: Callable[[], bool]) -> list[torch.Tensor]:
        """A pass that runs out of memory is run again in halves."""
        try:
            return list(self.timed.run(chunks, interrupted))
        except torch.OutOfMemoryError:
            if len(chunks) == 1 and len(chunks[0].tokens) == 1:
                raise
        torch.cuda.empty_cache()  # only now has the failed pass let go of its tensors
        halves = (chunks[: len(chunks) // 2], chunks[len(chunks) // 2 :]) if chunks[1:] else chunks[0].halves()
        logits = [rows.clone() for half in halves for rows in self._run(half, interrupted)]
        return logits if chunks[1:] else [torch.cat([rows for rows in logits if len(rows)] or logits)]

    def _record(self, work: Work, logits: torch.Tensor) -> None:
        sequence = work.sequence
        sequence.computed += len(work.tokens)
        if not sequence.completion_tokens:
            self.scheduler.publish(sequence)
        # Every token is sampled from the model's own logits. A draft only decides whether the next
        # row is still valid, so it cannot change the distribution.
        for row, guess in zip(logits, [*work.draft, None], strict=False):
            token = sequence.sample(row)
            sequence.times.first_token = sequence.times.first_token or time.monotonic()
            sequence.tokens.append(token)
            if token in self.model.end_tokens or sequence.complete():
                return self._finish(sequence, "stop")
            if sequence.completion_tokens == sequence.max_tokens:
                return self._finish(sequence, "length")
            sequence.drafts.add(token)
            if token != guess:
                sequence.on_progress()
                return
            sequence.computed += 1

    def _restore(self, sequence: Sequence) -> None:
        section = sequence.claim.section
        if not section or sequence.computed >= (end := min(section.length, len(sequence.reusable))):
            return

        def room() -> Slots:
            self.scheduler.reserve(sequence, end)
            assert sequence.lease
            return sequence.lease.slots

        with suppress(torch.OutOfMemoryError):  # it can still be computed, in smaller steps
            if self.tiers.restore(sequence, end, room):
                sequence.computed = sequence.cached_tokens = end
                self.scheduler.publish(sequence)

    def _finish(self, sequence: Sequence, reason: str) -> None:
        """The caller of a question hears at once. One that only fills the cache waits for the disk."""
        if sequence.max_tokens:
            _settle(sequence, reason)
        with self._failing_alone(sequence):
            section = sequence.claim.section
            if section and not section.part_of and sequence.lease and sequence.computed >= section.length:
                self.tiers.keep(sequence, partial(_settle, sequence), partial(_fail, [sequence]))
            else:
                _settle(sequence, reason)
            self.scheduler.remove(sequence)
