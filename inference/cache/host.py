"""The tier between a GPU and the disk: sections in pinned memory, which the GPU reads at the bus's full speed."""

from collections import OrderedDict
from pathlib import Path

import torch
from torch import Tensor


def _room_for(size: int) -> int:
    return 1 << (size - 1).bit_length()  # torch rounds pinned memory up to a power of two


class HostCache:
    """An entry has the name of its file on disk, whether or not that exists."""

    def __init__(self, budget: int) -> None:
        self.budget, self.size = budget, 0
        self._states: OrderedDict[Path, Tensor] = OrderedDict()

    def __contains__(self, path: Path) -> bool:
        return path in self._states

    def load(self, path: Path) -> Tensor | None:
        if path in self._states:
            self._states.move_to_end(path)
        return self._states.get(path)

    def make_room(self, size: int) -> bool:
        """Evicts the least recently used. False if that could never be enough."""
        if (room := _room_for(size)) > self.budget:
            return False
        while self.size + room > self.budget:
            self._drop(next(iter(self._states)))
        return True

    def save(self, path: Path, state: Tensor) -> None:
        if path not in self._states and self.make_room(state.nbytes):
            self._states[path] = state
            self.size += _room_for(state.nbytes)

    def forget(self, document: str) -> None:
        for path in [path for path in self._states if path.parent.name == document]:
            self._drop(path)

    def clear(self) -> None:
        for path in list(self._states):
            self._drop(path)

    def _drop(self, path: Path) -> None:
        self.size -= _room_for(self._states.pop(path).nbytes)
        if torch.cuda.is_available():
            torch._C._host_emptyCache()  # torch would keep freed blocks of each size for ever
