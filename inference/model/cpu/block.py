"""`Block` as one call. Between six, Python would leave memory idle for a fifth of each token's time."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from inference.model.attention import Rotary
from inference.model.block import Block
from inference.model.cpu.attention import NO_SCALES, CompiledPlan, mix_tiles, rotate_share
from inference.model.cpu.jit import Array, Arrays, barrier, kernel, routine, share, together
from inference.model.cpu.products import Int8Product, multiply, norm_of, rooms
from inference.model.cpu.vectors import floats, load, store
from inference.model.kernels import LOG2_E
from inference.model.pool import StateShape


class CompiledBlock(Block):
    def __init__(self, layer: Any) -> None:
        super().__init__(layer)
        products: list[Any] = [self._heads, self._out, self._up, self._down]
        self._weights = tuple(array for product in products for array in product.arrays)
        norms = [self._first_norm, self._second_norm, *(self._head_norms or (None, None))]
        self._norms = tuple(norm_of(norm)[0] for norm in norms)
        self._sizes = [product.outputs for product in products], [product.inputs for product in products]

    @staticmethod
    def suits(layer: Any, shape: StateShape) -> bool:
        products = [module.product for module in layer.modules() if hasattr(module, "product")]
        return not shape.int8 and all(isinstance(product, Int8Product) for product in products)

    def forward(self, hidden: Tensor, *, position_embeddings: Rotary, plan: CompiledPlan, **_: Any) -> Tensor:  # type: ignore[override]
        plan.check()
        if not plan.shared:  # all layers work in the same arrays
            count, (outputs, inputs) = hidden.shape[1], self._sizes
            between = [np.empty((count, size), np.float32) for size in (outputs[0], inputs[1], outputs[2])]
            between.append(between[0].reshape(count, -1, self._width))
            rotary = [table.contiguous().numpy() for table in position_embeddings]
            tables = plan.batch.writes, plan.batch.slots, plan.tiles, np.zeros(1, np.int64), NO_SCALES
            plan.shared = *between, *rooms(count, max(inputs)), *rotary, *tables
        state = plan.pool.layers[self._index].view(torch.uint16).numpy()
        settings = self._first_norm.epsilon, self._scale * LOG2_E, self._rotates
        _block(hidden.numpy()[0], state, *settings, self._norms, self._weights, plan.shared)
        return hidden


@kernel
def _block(*arguments: Any) -> None:
    together(_each_thread, arguments)


@routine
def _each_thread(
    rows: Array,
    state: Array,
    epsilon: float,
    scale: float,
    rotates: bool,
    norms: Arrays,
    weights: Arrays,
    shared: Arrays,
) -> None:
    projected, mixed, inner, heads, codes, room, cosines, sines, writes, slots, tiles, counter, no_scales = shared
    no_norm, key_heads, width = room[:0], state.shape[1], state.shape[3]
    query_heads = mixed.shape[1] // width
    no, yes = np.bool_(False), np.bool_(True)  # for a literal, a routine is compiled anew
    counter[0] = 0
    multiply(rows, norms[0], epsilon, weights[0:4], codes, room, projected, no)
    barrier()
    if rotates:
        rotate_share(heads, cosines, sines, norms[2], norms[3], epsilon, query_heads, key_heads)
    for row in share(len(rows)):
        for head in range(2 * key_heads):
            for column in range(0, width, 16):
                value = load(heads, (row * heads.shape[1] + query_heads + head) * width + column, floats(16))
                store(state, (head * state.shape[2] + writes[row]) * width + column, value)
    barrier()
    mix_tiles(heads, state, no_scales, slots, tiles, scale, yes, counter, mixed)
    barrier()
    multiply(mixed, no_norm, epsilon, weights[4:8], codes, room, rows, yes)
    barrier()
    multiply(rows, norms[1], epsilon, weights[8:12], codes, room, inner, no)
    barrier()
    multiply(inner, no_norm, epsilon, weights[12:16], codes, room, rows, yes)
