"""Moves sections between the pool and the tiers below it. All methods run on the computing thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from inference.cache.disk import DiskCache
from inference.cache.host import HostCache
from inference.cache.slots import Slots
from inference.costs import Costs, Load, Rate
from inference.model.pool import Pool
from inference.sequence import Sequence

MOST_UNWRITTEN = 4  # sections waiting for the disk, each a copy in RAM


class Tiers:
    def __init__(self, pool: Pool, costs: Costs, disk: DiskCache, host_bytes: int) -> None:
        self._pool, self._costs, self.disk, self.host = pool, costs, disk, HostCache(host_bytes)
        self.rates: dict[HostCache | DiskCache, Rate] = {self.host: Rate(), disk: Rate()}
        self._writer = ThreadPoolExecutor(1, "kv-writer")
        self._writes: list[Future[None]] = []

    def hold(self, sequence: Sequence) -> bool:
        section = sequence.claim.section
        return bool(section and ((path := self.disk.path(section, sequence.tokens)) in self.host or path in self.disk))

    def restore(self, sequence: Sequence, end: int, room: Callable[[], Slots]) -> bool:
        """Load the section up to `end`, unless computing what is missing of it is quicker."""
        section, start = sequence.claim.section, sequence.computed
        assert section
        path, began = self.disk.path(section, sequence.tokens), time.monotonic()
        tier = self.host if path in self.host else self.disk
        loading = self.rates[tier].seconds(len(section.part_of) or section.length)
        # Each missing token attends to those before it.
        if self._costs.is_fitted and self._costs.seconds(Load.of(end - start, (start + end) // 2, 0)) < loading:
            return False
        if (state := tier.load(path)) is None:
            return False
        self._pool.write(room()[start:end], state, start)
        sequence.times.loading = time.monotonic() - began
        self.rates[tier].learn(state.shape[-2], sequence.times.loading)
        return True

    def keep(self, sequence: Sequence, done: Callable[[str], None], failed: Callable[[Exception], None]) -> None:
        """Copy the sequence's section down, and nothing that follows it. `done` hears once the disk has it."""
        section = sequence.claim.section
        assert section and sequence.lease
        path = self.disk.path(section, sequence.tokens)
        self._writes = [write for write in self._writes if not write.done()]
        size, slots = section.length * self._pool.shape.token_bytes, sequence.lease.slots[: section.length]
        if sequence.claim.asked and path not in self.host and self.host.make_room(size):
            with suppress(RuntimeError):  # the system will pin no more
                self.host.save(path, self._pool.read(slots, pinned=True))
        if self.disk.touch(path, sequence.claim.wanted_at):
            return done("stored")
        is_behind = sequence.max_tokens and len(self._writes) >= MOST_UNWRITTEN
        if is_behind or not self.disk.has_room(path, size, sequence.claim):
            return done("full")
        state = self._pool.read(slots) if (kept := self.host.load(path)) is None else kept

        def write() -> None:
            try:
                done("stored" if self.disk.save(path, state, sequence.claim) else "full")
            except Exception as error:
                failed(error)

        self._writes.append(self._writer.submit(write))

    def forget(self, document: str) -> None:
        self.host.forget(document)
        self.disk.forget(document)
        self.flush()

    def clear(self) -> None:
        self.flush()
        self.host.clear()
        self.disk.clear()

    def flush(self) -> None:
        """Wait for the disk."""
        self._writer.submit(lambda: None).result()
