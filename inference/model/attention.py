"""Attention for a packed batch, over KV state that lives in the pool.

This is the plain way, for any device. The kernels in `cpu` and `cuda` are checked against it before they are used.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface

from inference.model.batch import Batch
from inference.model.kernels import Norm
from inference.model.pool import Pool, Reader, StateShape

NAME = "docqa"

Rotary = tuple[Tensor, Tensor]  # cosines and sines, [1, rows, width]


class Interrupted(Exception):
    """More urgent work arrived. Nothing was recorded, so the step can simply be run again."""


def never() -> bool:
    return False


class Plan:
    """One step's inputs, on the device. `heads` is [rows, query heads and then key heads and value heads, width]."""

    def __init__(self, pool: Pool, batch: Batch, interrupted: Callable[[], bool] = never) -> None:
        self.pool, self.batch, self._interrupted = pool, batch, interrupted
        self.tokens, self.positions, self.wanted = (
            torch.tensor(numbers, dtype=torch.long, device=pool.device)
            for numbers in ([batch.tokens], [batch.positions], batch.wanted)
        )
        self.writes = pool.index(batch.writes)

    @staticmethod
    def suits(shape: StateShape) -> bool:
        return True

    def check(self) -> None:
        if self._interrupted():
            raise Interrupted

    def rotate(self, heads: Tensor, rotary: Rotary, norms: tuple[Norm, Norm] | None) -> None:
        """Norms the queries and keys, if the model does, and turns them by their positions, in place."""
        shape = self.pool.shape
        turned = heads[:, : -shape.heads]
        for norm, some in zip(norms or (), turned.tensor_split([shape.query_heads], 1), strict=False):
            some.copy_(norm(some))
        (cosines, sines), (first, second) = (table[0, :, None] for table in rotary), turned.chunk(2, -1)
        turned.copy_(torch.addcmul(turned * cosines, torch.cat([-second, first], -1), sines))

    def attend(self, layer: int, heads: Tensor, scale: float) -> Tensor:
        """Stores the keys and values. Returns [rows, query heads * width]."""
        self.check()
        self.pool.store(layer, self.writes, heads[:, self.pool.shape.query_heads :])
        return self._mix(self.pool.layers[layer], heads, scale)

    def _mix(self, state: Tensor, heads: Tensor, scale: float) -> Tensor:
        shape, results = self.pool.shape, []
        counts = [len(chunk.tokens) for chunk in self.batch.chunks]
        for queries, (read, mask) in zip(heads[:, : shape.query_heads].split(counts), self._sequences, strict=True):
            # Query heads that share a KV head become extra rows, so that keys are never repeated.
            folded = queries.transpose(0, 1).reshape(1, shape.heads, -1, shape.width).to(shape.dtype)
            keys, values = read(state).split(1)
            mixed = nn.functional.scaled_dot_product_attention(folded, keys, values, mask, scale=scale)
            results.append(mixed.reshape(shape.query_heads, -1, shape.width).transpose(0, 1).flatten(1))
        return torch.cat(results).to(heads.dtype)

    @cached_property
    def _sequences(self) -> list[tuple[Reader, Tensor]]:
        sequences = []
        for chunk in self.batch.chunks:
            keys = torch.arange(len(chunk.slots), device=self.pool.device)
            visible = keys <= keys[chunk.start :].repeat(self.pool.shape.group)[:, None]
            sequences.append((self.pool.reader(chunk.slots), visible))
        return sequences


def attend(
    module: nn.Module,
    query: Tensor,  # [1, heads, rows, width]
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    plan: Plan,
    scaling: float | None = None,
    **_: Any,
) -> tuple[Tensor, None]:
    """What transformers' own layers call."""
    heads = torch.cat([part[0].transpose(0, 1) for part in (query, key, value)], 1).contiguous()
    mixed = plan.attend(module.layer_idx, heads, scaling or query.shape[-1] ** -0.5)  # type: ignore[arg-type]
    return mixed.view(1, len(heads), -1, query.shape[-1]), None


AttentionInterface.register(NAME, attend)
