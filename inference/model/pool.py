"""The memory tier's storage: every sequence's keys and values, in one tensor."""

from collections.abc import Callable
from dataclasses import dataclass

import torch

from inference.cache.slots import Slots, runs
from inference.model.kernels import TINY

Index = slice | torch.Tensor
Reader = Callable[[torch.Tensor], torch.Tensor]


@dataclass(frozen=True)
class StateShape:
    layers: int
    heads: int  # of keys, and of values
    width: int
    dtype: torch.dtype  # that attention computes in
    int8: bool = False  # each vector is stored as bytes, followed by its scale
    group: int = 1  # query heads for each key head

    @property
    def query_heads(self) -> int:
        return self.heads * self.group

    @property
    def stored(self) -> tuple[int, torch.dtype]:
        """A vector's length and type in the pool."""
        return (self.width + self.dtype.itemsize, torch.int8) if self.int8 else (self.width, self.dtype)

    @property
    def token_bytes(self) -> int:
        width, dtype = self.stored
        return self.layers * 2 * self.heads * width * dtype.itemsize


class Pool:
    def __init__(self, shape: StateShape, capacity: int, device: torch.device) -> None:
        self.shape, self.capacity, self.device = shape, capacity, device
        # [layers, keys and values, heads, slots, width]: a run of slots is a view that attention can read.
        # The system backs a page with RAM only once it is written.
        width, dtype = shape.stored
        self.spare = capacity  # a slot for the rows that only pad a step
        self._state = torch.empty(shape.layers, 2, shape.heads, capacity + 1, width, dtype=dtype, device=device)
        self.layers = list(self._state)
        self._by_slot = list(self._state.flatten(1, 2).transpose(1, 2))

    def index(self, slots: Slots) -> Index:
        """An index along the slot axis; a slice, which copies nothing, where that is possible."""
        if len(runs(slots)) == 1:
            return slice(int(slots[0]), int(slots[-1]) + 1)
        return torch.from_numpy(slots).to(self.device)

    def reader(self, slots: Slots) -> Reader:
        """What takes these slots from any layer, ready for attention: [keys and values, heads, slots, width]."""
        if isinstance(index := self.index(slots), slice):
            return lambda layer: self._decode(layer[:, :, index])
        rows = (torch.arange(2 * self.shape.heads, device=self.device)[:, None] * (self.spare + 1) + index).flatten()
        shape = 2, self.shape.heads, len(slots), -1
        return lambda layer: self._decode(layer.flatten(0, 2).index_select(0, rows).view(shape))

    def clear(self, count: int) -> None:
        """Make the first slots safe to read."""
        self._state[..., :count, :] = 0

    def store(self, layer: int, index: Index, vectors: torch.Tensor) -> None:
        """`vectors` is [slots, key heads and then value heads, width]."""
        self._by_slot[layer][index] = self._encode(vectors)

    def _encode(self, vectors: torch.Tensor) -> torch.Tensor:
        if not self.shape.int8:
            return vectors.to(self.shape.dtype)
        scales = (vectors.abs().amax(-1, keepdim=True).clamp_min(TINY) / 127).to(self.shape.dtype)
        codes = (vectors.float() / scales).round_().clamp_(-127, 127).to(torch.int8)
        return torch.cat([codes, scales.view(torch.int8)], -1)

    def _decode(self, stored: torch.Tensor) -> torch.Tensor:
        if not self.shape.int8:
            return stored
        width, dtype = self.shape.width, self.shape.dtype
        return stored[..., :width].to(dtype).mul_(stored[..., width:].view(dtype))

    def read(self, slots: Slots, pinned: bool = False) -> torch.Tensor:
        """A copy in main memory."""
        width, dtype = self.shape.stored
        shape = *self._state.shape[:-2], len(slots), width
        state = torch.empty(shape, dtype=dtype, pin_memory=pinned and self._state.is_cuda)
        index = self.index(slots)
        for ours, theirs in zip(self.layers, state, strict=True):
            theirs.copy_(ours[:, :, index])
        return state

    def write(self, slots: Slots, state: torch.Tensor, start: int = 0) -> None:
        """From position `start` of `state`. Whole layers cross the bus, one at a time: room on a GPU is scarce."""
        stretches = runs(slots)
        places, lengths = [self.index(run) for run in stretches], [len(run) for run in stretches]
        for ours, theirs in zip(self.layers, state, strict=True):
            parts = theirs.to(self.device)[:, :, start : start + len(slots)].split(lengths, -2)
            for place, part in zip(places, parts, strict=True):
                ours[:, :, place] = part
