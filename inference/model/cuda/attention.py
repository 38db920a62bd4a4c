"""Attention for a whole batch in one fused call, which reads KV state where it lies in the pool."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from inference.model.attention import Plan, Rotary, never
from inference.model.batch import Batch
from inference.model.cuda import kernels
from inference.model.kernels import LOG2_E, Norm
from inference.model.pool import Pool, StateShape

FEW_QUERIES, MANY_QUERIES = 16, 64  # in a tile
KEYS = 64  # in a block
SHARES = ((16, 32), (256, 8))  # up to this many rows, the keys are split this many ways


class FusedPlan(Plan):
    def __init__(self, pool: Pool, batch: Batch, interrupted: Callable[[], bool] = never) -> None:
        super().__init__(pool, batch, interrupted)
        self.slots, self.tiles = (torch.from_numpy(table).to(pool.device) for table in (batch.slots, self._cut(batch)))

    @staticmethod
    def suits(shape: StateShape) -> bool:
        is_bf16 = shape.dtype == torch.bfloat16 and not shape.int8
        return is_bf16 and shape.width in (32, 64, 128, 256) and shape.group <= FEW_QUERIES

    def rotate(self, heads: Tensor, rotary: Rotary, norms: tuple[Norm, Norm] | None) -> None:
        shape, weights = self.pool.shape, [norm.weight for norm in norms] if norms else rotary
        kernels.rotate[len(heads), shape.query_heads + shape.heads](
            heads, *rotary, *weights, norms[0].epsilon if norms else 0.0, **self._sizes, NORMED=bool(norms)
        )

    def _mix(self, state: Tensor, heads: Tensor, scale: float) -> Tensor:
        shape, rows = self.pool.shape, len(heads)
        count = next((count for most, count in SHARES if rows <= most), 1)
        shares = heads.new_empty(rows, shape.query_heads, count, shape.width, dtype=torch.float32)
        weights, result = shares.new_empty(shares.shape[:-1]), heads.new_empty(rows, shape.query_heads * shape.width)
        kernels.attend[len(self.tiles), shape.heads, count](
            *(heads, state[0], state[1], state.stride(1), self.slots, self.tiles, scale * LOG2_E, shares, weights),
            **self._sizes,
            GROUP=shape.group,
            QUERIES=self._queries,
            KEYS=KEYS,
            SHARES=count,
            num_stages=2,
        )
        kernels.join[(rows * shape.query_heads,)](shares, weights, result, WIDTH=shape.width, SHARES=count)
        return result

    def _cut(self, batch: Batch) -> np.ndarray:
        return batch.tiles(self._queries // self.pool.shape.group)

    @property
    def _queries(self) -> int:
        return FEW_QUERIES if self.tokens.numel() * self.pool.shape.group <= FEW_QUERIES else MANY_QUERIES

    @property
    def _sizes(self) -> dict[str, int]:
        shape = self.pool.shape
        return {"HEADS": shape.query_heads + 2 * shape.heads, "QUERY_HEADS": shape.query_heads, "WIDTH": shape.width}
