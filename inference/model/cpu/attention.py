"""Attention that reads KV state where it lies in the pool.

Each query has a lane of its own, and keys are taken in blocks at fixed positions. So a row's arithmetic is the same,
to the last bit, whatever was cached, drafted or batched. Rounding to 8 bits would blow any difference up until the
same request gave other words.
"""

from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor

from inference.model.attention import Plan, Rotary
from inference.model.cpu.jit import CAN_RUN, Array, Arrays, claim, kernel, part, routine, share, together
from inference.model.cpu.products import LINE, norm_of
from inference.model.cpu.tiles import add_products, as_factors, depth_of, factors_for, tile_of
from inference.model.cpu.vectors import (
    LANES,
    floats,
    if_less,
    lanes_of,
    larger,
    load,
    multiply_add,
    power_of_two,
    prefetch,
    scratch,
    store,
    total_of,
)
from inference.model.kernels import LOG2_E, Norm
from inference.model.pool import StateShape

BLOCK = 64  # keys
WIDEST = 256  # of a head
WIDTHS = range(32, WIDEST + 1, 32)
STRIDE = 2 * WIDEST + 16  # from key to key in a block; a power of two would crowd them into a few cache sets
DOUBLE, MOST_LANES = 2 * LANES, 4 * LANES  # queries computed together
DEEP, MIDDLING, SHALLOW = 8, LANES // 2, LANES // 4  # keys or columns computed together: as many as registers allow
QUERY_ROOM, BLOCK_ROOM, SCORE_ROOM = WIDEST * MOST_LANES, BLOCK * STRIDE, BLOCK * MOST_LANES
HIDDEN = -1e30  # finite, so that a query which may see none of a block gives it a weight of zero, and no NaN
NO_SCALES = np.empty((0, 0, 0, 0), np.float32)


class CompiledPlan(Plan):
    shared: Arrays = ()  # among compiled blocks

    @staticmethod
    def suits(shape: StateShape) -> bool:
        return CAN_RUN and shape.width in WIDTHS and shape.group <= MOST_LANES

    def rotate(self, heads: Tensor, rotary: Rotary, norms: tuple[Norm, Norm] | None) -> None:
        shape, ((query_norm, epsilon), (key_norm, _)) = self.pool.shape, map(norm_of, norms or (None, None))
        cosines, sines = (table.contiguous().numpy() for table in rotary)
        _rotate(heads.numpy(), cosines, sines, query_norm, key_norm, epsilon, shape.query_heads, shape.heads)

    def _mix(self, state: Tensor, heads: Tensor, scale: float) -> Tensor:
        shape = self.pool.shape
        scales = state[..., shape.width :].view(shape.dtype) if shape.int8 else None
        return mix(heads, shape.query_heads, state, scales, self.batch.slots, self.tiles, scale)

    @cached_property
    def tiles(self) -> Array:
        return self.batch.tiles(MOST_LANES // self.pool.shape.group)


def mix(
    heads: Tensor,
    query_heads: int,
    state: Tensor,
    scales: Tensor | None,
    slots: Array,
    tiles: Array,
    scale: float,
    causal: bool = True,
) -> Tensor:
    """`state` is [keys and values, heads, slots, width]. Unless `causal`, a tile's rows all see the same keys."""
    assert heads.shape[2] in WIDTHS and heads.is_contiguous() and state.is_contiguous()  # the kernel checks nothing
    result = np.empty((heads.shape[0], query_heads * heads.shape[2]), np.float32)
    stored = _array(state), NO_SCALES if scales is None else _array(scales)
    _mix(heads.numpy(), *stored, slots, tiles, scale * LOG2_E, causal, np.zeros(1, np.int64), result)
    return torch.from_numpy(result)


def _array(tensor: Tensor) -> Array:
    return (tensor.view(torch.uint16) if tensor.dtype == torch.bfloat16 else tensor).numpy()


@kernel
def _rotate(*arguments: Any) -> None:
    together(rotate_share, arguments)


@routine
def rotate_share(
    heads: Array,
    cosines: Array,
    sines: Array,
    query_norm: Array,
    key_norm: Array,
    epsilon: float,
    query_heads: int,
    key_heads: int,
) -> None:
    rows, count, width = heads.shape
    half, like = width // 2, floats(8)
    for row in share(rows):
        for head in range(query_heads + key_heads):
            at, norm = (row * count + head) * width, query_norm if head < query_heads else key_norm
            if len(norm):
                squares = like
                for column in range(0, width, 8):
                    squares = multiply_add(load(heads, at + column, like), load(heads, at + column, like), squares)
                factor = 1 / np.sqrt(total_of(squares) / width + epsilon)
                for column in range(0, width, 8):
                    store(heads, at + column, load(heads, at + column, like) * factor * load(norm, column, like))
            for column in range(0, half, 8):
                cosine, sine = load(cosines, row * width + column, like), load(sines, row * width + column, like)
                first, second = load(heads, at + column, like), load(heads, at + half + column, like)
                store(heads, at + column, first * cosine - second * sine)
                store(heads, at + half + column, second * cosine + first * sine)


@kernel
def _mix(*arguments: Any) -> None:
    together(mix_tiles, arguments)


@routine
def mix_tiles(
    heads: Array,
    state: Array,
    scales: Array,
    slots: Array,
    tiles: Array,
    scale: float,
    causal: bool,
    counter: Array,
    result: Array,
) -> None:
    width, key_heads = heads.shape[2], state.shape[1]
    group = result.shape[1] // width // key_heads
    # [width, lanes] each, then [lanes]
    queries, mixed, lasts, totals = scratch(QUERY_ROOM), scratch(QUERY_ROOM), scratch(MOST_LANES), scratch(MOST_LANES)
    while True:
        head, number = divmod(claim(counter), len(tiles))
        if head >= key_heads:
            return
        first, count, table, position = tiles[number, 0], tiles[number, 1], tiles[number, 2], tiles[number, 3]
        lanes = LANES if count * group <= LANES else DOUBLE if count * group <= DOUBLE else MOST_LANES
        for lane in range(lanes):
            row, member = divmod(min(lane, count * group - 1), group)
            lasts[lane] = position + row * causal
            for column in range(width):
                queries[column * lanes + lane] = heads[first + row, head * group + member, column] * scale
                mixed[column * lanes + lane] = 0
        length = position + (count - 1) * causal + 1
        job = state, scales, head, slots[table : table + length], width, position, queries, lasts, mixed, totals
        if lanes == LANES:
            _mix_tile(tile_of(floats(LANES), DEEP), job)
        elif lanes == DOUBLE:
            _mix_tile(tile_of(floats(DOUBLE), MIDDLING), job)
        else:
            _mix_tile(tile_of(floats(MOST_LANES), SHALLOW), job)
        for lane in range(count * group):
            row, member = divmod(lane, group)
            at, factor = (head * group + member) * width, 1 / totals[lane]
            for column in range(width):
                result[first + row, at + column] = mixed[column * lanes + lane] * factor


@part
def _mix_tile(zeros: tuple, job: tuple) -> None:
    """Softmax a block at a time: what has been summed is scaled down whenever a higher score comes."""
    state, scales, head, slots, width, position, queries, lasts, mixed, totals = job
    like, block, scores = zeros[0], scratch(BLOCK_ROOM), scratch(SCORE_ROOM)
    lanes, highest, total, factors = lanes_of(like), like + HIDDEN, like, factors_for(state, like)
    depth = depth_of(factors)
    for step in range(width // depth):
        first, second = load(queries, step * depth * lanes, like), load(queries, ((step + 1) * depth - 1) * lanes, like)
        store(queries, step * lanes, as_factors(first, second, factors))

    for start in range(0, len(slots), BLOCK):
        count = min(BLOCK, len(slots) - start)
        steps = -(-count // depth)
        _unpack(state, scales, head, slots, start, width, block)
        for key in range(0, count, len(zeros)):
            tile = zeros
            for step in range(width // depth):
                tile = add_products(tile, block, key * STRIDE + step, STRIDE, load(queries, step * lanes, factors))
            for row in range(len(tile)):
                store(scores, (key + row) * lanes, tile[row])

        before = highest
        for key in range(steps * depth):
            score = load(scores, key * lanes, like)
            if start + key > position:
                score = if_less(load(lasts, 0, like), start + key, HIDDEN, score)
                store(scores, key * lanes, score)
            highest = larger(highest, score)
        fade = power_of_two(before - highest)
        total = total * fade
        for step in range(steps):
            first = second = power_of_two(load(scores, step * depth * lanes, like) - highest)
            if depth == 2:
                second = power_of_two(load(scores, (step * depth + 1) * lanes, like) - highest)
            store(scores, step * lanes, as_factors(first, second, factors))
            total = total + (first + second if depth == 2 else first)

        for column in range(0, width, len(zeros)):
            tile = zeros
            for step in range(steps):
                tile = add_products(
                    tile, block, step * STRIDE + WIDEST + column, 1, load(scores, step * lanes, factors)
                )
            for row in range(len(tile)):
                at = (column + row) * lanes
                store(mixed, at, multiply_add(load(mixed, at, like), fade, tile[row]))
    store(totals, 0, total)


@part
def _unpack(state: Array, scales: Array, head: int, slots: Array, start: int, width: int, block: Any) -> None:
    """A block's keys and values, side by side, as factors. Keys pair along their width, and values with the next."""
    like, last, size = floats(16), len(slots) - 1, state.shape[3]
    factors, keys = factors_for(state, like), head * state.shape[2] * size
    depth, values = depth_of(factors), keys + state.size // 2
    for key in range(min(BLOCK, len(slots) - start)):
        slot, following = slots[start + key], slots[min(start + key + 1, last)]
        ahead = slots[min(start + key + BLOCK, last)]
        for column in range(0, width, LINE // state.itemsize):
            prefetch(state, keys + ahead * size + column)
            prefetch(state, values + ahead * size + column)
        key_scale = value_scale = np.float32(1)
        if len(scales):
            key_scale = total_of(load(scales[0, head, slot], 0, floats(1)))
            value_scale = total_of(load(scales[1, head, slot], 0, floats(1)))
        for column in range(0, width // depth, 16):
            at = keys + slot * size + column * depth
            if depth == 2:
                store(block, key * STRIDE + column, load(state, at, factors))
            else:
                store(block, key * STRIDE + column, load(state, at, like) * key_scale)
        for column in range(0, width if key % depth == 0 else 0, 16):
            first = load(state, values + slot * size + column, like)
            second = load(state, values + following * size + column, like)
            pair = as_factors(first if depth == 2 else first * value_scale, second, factors)
            store(block, key // depth * STRIDE + WIDEST + column, pair)
