"""Which slots of the KV pool are free. A slot holds one token's state."""

import numpy as np
from numpy.typing import NDArray

Slots = NDArray[np.int64]
NO_SLOTS: Slots = np.empty(0, np.int64)


def runs(slots: Slots) -> list[Slots]:
    """Cut `slots` into stretches that lie side by side in the pool."""
    return np.split(slots, np.flatnonzero(np.diff(slots) != 1) + 1) if len(slots) else []


class FreeSlots:
    def __init__(self, capacity: int) -> None:
        self._free = np.ones(capacity, bool)
        self.count = capacity

    def longest_hole(self) -> int:
        return int(self._holes()[1].max(initial=0))

    def take(self, count: int) -> Slots:
        """The first hole that fits, else the largest ones: attention reads long runs in place."""
        assert 0 < count <= self.count
        starts, lengths = self._holes()
        if len(fitting := np.flatnonzero(lengths >= count)):
            slots = np.arange(count) + starts[fitting[0]]
        else:
            largest = np.argsort(-lengths, kind="stable")
            slots = np.concatenate([np.arange(lengths[hole]) + starts[hole] for hole in largest])[:count]
        self._free[slots] = False
        self.count -= count
        return slots

    def give(self, slots: Slots) -> None:
        assert not self._free[slots].any()
        self._free[slots] = True
        self.count += len(slots)

    def _holes(self) -> tuple[Slots, Slots]:
        edges = np.flatnonzero(np.diff(self._free, prepend=False, append=False))
        return edges[::2], edges[1::2] - edges[::2]
