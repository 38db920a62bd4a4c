"""Products with int8 weights. The norm or gate before one, and the sum after it, are part of the same call.

Each row is rounded by itself, and integer sums are exact. So a row's result never depends on the others.
"""

import math
from typing import Any

import numpy as np
import torch
from torch import Tensor

from inference.model.cpu.jit import Array, Arrays, barrier, kernel, part, routine, share, thread, together
from inference.model.cpu.tiles import BYTE_LANES, BYTE_OFFSET, HAS_VNNI, add_products, tile_of
from inference.model.cpu.vectors import (
    ROUNDER,
    as_floats,
    floats,
    hadamard,
    integers,
    larger,
    largest_of,
    load,
    multiply_add,
    power_of_two,
    prefetch,
    size_of,
    store,
    total_of,
)
from inference.model.kernels import LOG2_E, ROTATED_TOGETHER, TINY, Int8Weights, Norm

PANEL = 2 * BYTE_LANES  # outputs computed together
TALL = 12 if BYTE_LANES == 16 else 6 if HAS_VNNI else 4  # rows computed together: as many as registers allow
SHORT, MIDDLING = max(1, TALL // 3), 2 * TALL // 3
GROUP = ROTATED_TOGETHER
LINE = 64  # bytes
ARENA_BYTES = 2**27
NO_NORM = np.empty(0, np.float32)


class Arena:
    """Cuts arrays from large blocks, for which NumPy asks the system for huge pages. Those are read faster."""

    def __init__(self) -> None:
        self._left = np.empty(0, np.int32)

    def take(self, shape: tuple[int, ...]) -> Array:
        """It starts on a cache line."""
        if (count := math.prod(shape)) > len(self._left):
            block = np.empty(max(count, ARENA_BYTES // 4) + LINE, np.int32)
            self._left = block[-block.ctypes.data % LINE // 4 :]
        taken, self._left = self._left[:count], self._left[count:]
        return taken.reshape(shape)


_arena = Arena()


def norm_of(norm: Norm | None) -> tuple[Array, float]:
    return (norm.weight.numpy(), norm.epsilon) if norm else (NO_NORM, 0.0)


def rooms(count: int, inputs: int) -> tuple[Array, Array]:
    """For the rows' codes. And for their scales, followed by a row for each thread."""
    return np.empty((count + TALL) * inputs, np.int8), np.empty(count + inputs * torch.get_num_threads(), np.float32)


class Int8Product:
    def __init__(self, weights: Int8Weights, bias: Tensor | None) -> None:
        self.outputs, self.inputs = weights.codes.shape
        codes = torch.nn.functional.pad(weights.codes, (0, 0, 0, -self.outputs % PANEL))
        packed = _arena.take((len(codes) // PANEL, self.inputs // 4, PANEL))  # in the order of reading
        packed[:] = codes.view(torch.int32).view(-1, PANEL, self.inputs // 4).transpose(1, 2).numpy()
        columns = np.zeros((2, len(codes)), np.float32)
        columns[0, : self.outputs] = weights.scales.numpy() / GROUP**0.5
        columns[1, : self.outputs] = 0 if bias is None else bias.float().numpy()
        self._padded = len(codes)
        self.arrays = weights.gains.numpy(), packed, (-BYTE_OFFSET * codes.sum(1, dtype=torch.int32)).numpy(), columns

    def __call__(
        self, rows: Tensor, norm: Norm | None = None, gated: bool = False, onto: Tensor | None = None
    ) -> Tensor:
        given = rows.contiguous().numpy()
        result = np.empty((len(given), self._padded), np.float32) if onto is None else onto.numpy()
        # The kernel checks no bounds.
        assert given.shape[1] == self.inputs * (1 + gated) and given.dtype == result.dtype
        assert result.shape == (len(given), self._padded) and result.flags.c_contiguous
        _product(given, *norm_of(norm), self.arrays, *rooms(len(given), self.inputs), result, onto is not None)
        return torch.from_numpy(result[:, : self.outputs])


@kernel
def _product(*arguments: Any) -> None:
    together(multiply, arguments)


@routine
def multiply(
    rows: Array, norm: Array, epsilon: float, arrays: Arrays, codes: Array, room: Array, result: Array, adds: bool
) -> None:
    """Every thread must call this."""
    gains, weights, starts, columns = arrays
    count, depth = len(rows), weights.shape[1]
    for row in share(count):
        room[row] = _round_row(rows, row, norm, epsilon, gains, codes, room, count + thread() * len(gains))
    barrier()
    passes = -(-count // TALL)
    for panel in share(len(weights)):
        start = load(starts, panel * PANEL, integers(PANEL))
        for number in range(passes):
            # Each pass over a panel fetches its share of the next, so that memory is never idle.
            ahead, step = ((panel + 1) * passes + number) * depth * PANEL // passes, PANEL * 256 // passes
            job = codes, room, weights, columns, result, adds, panel, number * TALL, ahead, step
            left = count - number * TALL
            if left <= SHORT:
                _multiply_tile(tile_of(start, SHORT), job)
            elif left <= MIDDLING:
                _multiply_tile(tile_of(start, MIDDLING), job)
            else:
                _multiply_tile(tile_of(start, TALL), job)


@part
def _round_row(
    rows: Array, row: int, norm: Array, epsilon: float, gains: Array, codes: Array, room: Array, turned: int
) -> float:
    """Writes the row's codes, as [tiles, groups, TALL, GROUP], and returns their scale."""
    inputs, like = len(gains), floats(GROUP)
    at, squares, largest = row * rows.shape[1], like, like
    for column in range(0, inputs, GROUP):
        value = load(rows, at + column, like)
        if rows.shape[1] > inputs:
            value = value / (power_of_two(value * -LOG2_E) + 1) * load(rows, at + inputs + column, like)
        if len(norm):
            squares = multiply_add(value, value, squares)
            value = value * load(norm, column, like)
        value = hadamard(value * load(gains, column, like))
        largest = larger(largest, size_of(value))
        store(room, turned + column, value)
    scale = max(largest_of(largest), TINY) / 127
    at = row // TALL * TALL * inputs + row % TALL * GROUP
    for column in range(0, inputs, GROUP):
        rounded = multiply_add(load(room, turned + column, like), 1 / scale, ROUNDER + BYTE_OFFSET)
        store(codes, at + column * TALL, rounded)
    return scale / np.sqrt(total_of(squares) / inputs + epsilon) if len(norm) else scale


@part
def _multiply_tile(tile: tuple, job: tuple) -> None:
    codes, scales, weights, columns, result, adds, panel, first, ahead, step = job
    depth, like = weights.shape[1], tile[0]
    at, place, ahead = first * depth * 4, panel * depth * PANEL, ahead * 256  # `ahead` and `step` are in 256ths
    for _ in range(depth * 4 // GROUP):
        for byte in range(0, GROUP, 4):
            prefetch(weights, ahead >> 8)
            if PANEL * 4 > LINE:
                prefetch(weights, (ahead + step // 2) >> 8)
            tile = add_products(tile, codes, at + byte, GROUP, load(weights, place, like))
            place, ahead = place + PANEL, ahead + step
        at += TALL * GROUP
    scale, bias = load(columns[0], panel * PANEL, floats(PANEL)), load(columns[1], panel * PANEL, floats(PANEL))
    for row in range(len(tile)):
        if first + row < len(result):
            at = (first + row) * result.shape[1] + panel * PANEL
            value = multiply_add(as_floats(tile[row]), scale * scales[first + row], bias)
            store(result, at, value + load(result, at, value) if adds else value)
