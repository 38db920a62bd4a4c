"""A step's tokens, packed into flat arrays. It holds no tensors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from inference.cache.slots import Slots


@dataclass
class Chunk:
    """Tokens to run, at the end of a sequence whose earlier state is already in `slots`."""

    tokens: list[int]
    slots: Slots  # by position, the new tokens included
    logits: int  # for this many of the last tokens

    @property
    def start(self) -> int:
        return len(self.slots) - len(self.tokens)

    def halves(self) -> tuple[list["Chunk"], list["Chunk"]]:
        """Two steps that do the same."""
        half = len(self.tokens) // 2
        late = min(self.logits, len(self.tokens) - half)
        first = Chunk(self.tokens[:half], self.slots[: self.start + half], self.logits - late)
        return [first], [Chunk(self.tokens[half:], self.slots, late)]


class Batch:
    """A row is one token of the step."""

    def __init__(self, chunks: list[Chunk]) -> None:
        self.chunks = chunks
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self.wanted: list[int] = []  # the rows that need logits
        for chunk in chunks:
            self.tokens += chunk.tokens
            self.positions += range(chunk.start, len(chunk.slots))
            self.wanted += range(len(self.tokens) - chunk.logits, len(self.tokens))
        self.writes = np.concatenate([chunk.slots[chunk.start :] for chunk in chunks])
        self.slots = np.concatenate([chunk.slots for chunk in chunks])

    def tiles(self, most_rows: int) -> NDArray[np.int64]:
        """Rows of one sequence that attend together.

        Each is: the first row, how many there are, where the sequence begins in `slots`, and the first row's position.
        """
        tiles, row, table = [], 0, 0
        for chunk in self.chunks:
            count = len(chunk.tokens)
            tiles += [
                (row + at, min(most_rows, count - at), table, chunk.start + at) for at in range(0, count, most_rows)
            ]
            row, table = row + count, table + len(chunk.slots)
        return np.array(tiles, np.int64)
