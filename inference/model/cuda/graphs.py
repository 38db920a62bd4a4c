"""Replays short steps as CUDA graphs. Launched one by one, their kernels would leave the GPU waiting for Python."""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from torch import Tensor

from inference.model.attention import never
from inference.model.batch import Batch, Chunk
from inference.model.checks import agree
from inference.model.cuda.attention import FusedPlan
from inference.model.language import LanguageModel
from inference.model.pool import Pool

SIZES = (1, 2, 4, 8, 16, 32, 64, 128)  # rows
MOST_SLOTS = 2**20  # in all of a step's sequences

Step = Callable[[], Tensor]


class PaddedPlan(FusedPlan):
    """Its inputs keep their size and address. Rows beyond a batch's are in no tile, and write to the spare slot."""

    def __init__(self, pool: Pool, rows: int) -> None:
        super().__init__(pool, Batch([Chunk([0], np.array([pool.spare]), 1)]))
        self._rows, self._inputs = rows, torch.zeros(8 * rows + MOST_SLOTS, dtype=torch.long, device=pool.device)
        tokens, positions, self.wanted, self.writes, tiles, self.slots = self._inputs.split(
            [rows, rows, rows, rows, 4 * rows, MOST_SLOTS]
        )
        self.tokens, self.positions, self.tiles = tokens[None], positions[None], tiles.view(rows, 4)
        self.fill(self.batch)

    def fill(self, batch: Batch) -> None:
        head, tiles = np.zeros((8, self._rows), np.int64), self._cut(batch)
        head[3] = self.pool.spare
        head[[0, 1, 3], : len(batch.tokens)] = batch.tokens, batch.positions, batch.writes
        head[2, : len(batch.wanted)] = batch.wanted
        head[4:].reshape(-1, 4)[: len(tiles)] = tiles
        inputs = torch.from_numpy(np.concatenate([head.ravel(), batch.slots]))
        self._inputs[: len(inputs)].copy_(inputs)


def capture(step: Step) -> Step:
    graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):  # a capture that fails would not leave the stream by itself
        step()  # kernels must be compiled, and libraries set up, before a capture
        with torch.cuda.graph(graph, stream=stream):
            logits = step()

    def replay() -> Tensor:
        graph.replay()
        return logits

    return replay


class Graphs:
    def __init__(self, model: LanguageModel, pool: Pool, record: Callable[[Step], Step] = capture) -> None:
        self._model, self._pool = model, pool
        self._plans = {rows: PaddedPlan(pool, rows) for rows in SIZES}
        self._replays = {rows: record(partial(model.follow, plan)) for rows, plan in self._plans.items()}

    def forward(self, chunks: list[Chunk], interrupted: Callable[[], bool] = never) -> tuple[Tensor, ...]:
        """As the model's own, but the logits last only until the next step."""
        count = sum(len(chunk.tokens) for chunk in chunks)
        if count > SIZES[-1] or sum(len(chunk.slots) for chunk in chunks) > MOST_SLOTS:
            return self._model.forward(self._pool, chunks, interrupted)
        rows, batch = min(rows for rows in SIZES if rows >= count), Batch(chunks)
        self._plans[rows].fill(batch)
        return self._replays[rows]()[: len(batch.wanted)].split([chunk.logits for chunk in chunks])

    def agree(self) -> bool:
        """Tries each graph, with padding and two sequences where it has room. The pool must be unused."""
        slots = np.arange(2 * SIZES[-1])
        tokens = (slots % 100 + 100).tolist()
        self._model.forward(self._pool, [Chunk(tokens[:20], slots[:20], 0)])
        for rows in SIZES:
            count = max(1, rows - 2)
            chunks = [Chunk(tokens[-count:], slots[: 20 + count], count), Chunk([99], np.r_[:9, slots[-1]], 1)][:rows]
            if not agree(torch.cat(self.forward(chunks)), torch.cat(self._model.forward(self._pool, chunks))):
                return False
        return True
