"""A model with its pool, and a current fit of what its passes cost."""

import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import torch

from inference.costs import Costs, Load
from inference.model.attention import Plan, never
from inference.model.batch import Chunk
from inference.model.checks import passes
from inference.model.language import LanguageModel
from inference.model.pool import Pool

# The first fit's passes: sequences, and each one's rows, context and logits.
TRIALS = (
    (1, 1, 64, 1),
    (1, 1, 768, 1),
    (1, 2, 64, 2),
    (1, 4, 256, 4),
    (1, 8, 768, 8),
    (4, 1, 256, 1),
    (1, 24, 768, 24),
    (1, 96, 256, 1),
    (1, 64, 768, 1),
)
# A GPU takes about as long for each of those, so they alone would make a long prompt seem nearly free.
GPU_TRIALS = ((1, 1, 8192, 1), (1, 512, 8192, 1), (1, 2048, 2048, 1))


def load_of(chunks: list[Chunk]) -> Load:
    return Load.total(Load.of(len(chunk.tokens), len(chunk.slots), chunk.logits) for chunk in chunks)


class TimedModel:
    def __init__(self, model: LanguageModel, capacity: int) -> None:
        self.model, self.pool, self.costs = model, Pool(model.state_shape, capacity, model.device), Costs()
        self.has_graphs = False
        self._forward: Callable[..., tuple[torch.Tensor, ...]] = lambda *step: model.forward(self.pool, *step)

    def run(self, chunks: list[Chunk], interrupted: Callable[[], bool] = never) -> tuple[torch.Tensor, ...]:
        logits, seconds = self._time(chunks, interrupted)
        self.costs.learn(load_of(chunks), seconds)
        return logits

    def calibrate(self) -> None:
        """Make the first fit. It computes in the pool, which must be unused."""
        on_cuda = self.model.device.type == "cuda"
        trials = TRIALS + GPU_TRIALS * on_cuda
        self.pool.clear(max(context for _, _, context, _ in trials))
        if on_cuda and self.model.plan is not Plan:
            self.has_graphs = passes("CUDA graphs", self._use_graphs)
        for sequences, rows, context, logits in trials:
            slots = np.arange(min(context, self.pool.capacity))
            chunks = [Chunk([100 + row % 100 for row in range(rows)], slots, logits)] * sequences
            with suppress(torch.OutOfMemoryError):
                self.costs.learn(load_of(chunks), min(self._time(chunks, never)[1] for _ in range(2)))
        self.costs.fit()

    def _use_graphs(self) -> bool:
        from inference.model.cuda.graphs import Graphs

        if agrees := (graphs := Graphs(self.model, self.pool)).agree():
            self._forward = graphs.forward
        return agrees

    def _time(self, chunks: list[Chunk], interrupted: Callable[[], bool]) -> tuple[tuple[torch.Tensor, ...], float]:
        started = time.perf_counter()
        logits = self._forward(chunks, interrupted)
        if self.model.device.type == "cuda":
            torch.cuda.synchronize()
        return logits, time.perf_counter() - started
