"""The memory tier's storage: every sequence's keys and values, in one tensor."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch

from inference.cache.slots import Slots, runs


@dataclass(frozen=True)
class StateShape:
    layers: int
    heads: int
    width: int
    dtype: torch.dtype

    @property
    def token_bytes(self) -> int:
        return self.layers * 2 * self.heads * self.width * self.dtype.itemsize


class Pool:
    def __init__(self, shape: StateShape, capacity: int, device: torch.device) -> None:
        self.shape, self.capacity, self.device = shape, capacity, device
        # [layers, keys and values, 1, heads, slots, width]: a run of slots is a view that attention can read.
        # The system backs a page with RAM only once it is written.
        self._state = torch.empty(
            shape.layers, 2, 1, shape.heads, capacity, shape.width, dtype=shape.dtype, device=device
        )
        self.layers = [(layer[0], layer[1]) for layer in self._state]

    def index(self, slots: Slots) -> slice | torch.Tensor:
        """An index along the slot axis; a slice, which copies nothing, where that is possible."""
        if len(runs(slots)) == 1:
            return slice(int(slots[0]), int(slots[-1]) + 1)
        return torch.from_numpy(slots).to(self.device)

    def read(self, slots: Slots) -> torch.Tensor:
        """A copy in main memory."""
        state = torch.empty(*self._state.shape[:-2], len(slots), self.shape.width, dtype=self.shape.dtype)
        for ours, theirs in self._pairs(slots, state):
            theirs.copy_(ours)
        return state

    def write(self, slots: Slots, state: torch.Tensor) -> None:
        for ours, theirs in self._pairs(slots, state):
            ours.copy_(theirs)

    def _pairs(self, slots: Slots, state: torch.Tensor) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Matching views, a layer at a time: CUDA stages each copy on the device, where room is scarce."""
        stretches = runs(slots)
        for run, part in zip(stretches, state.split([len(run) for run in stretches], dim=-2), strict=True):
            yield from zip(self._state[..., self.index(run), :], part, strict=True)
