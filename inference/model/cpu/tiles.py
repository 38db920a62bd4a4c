"""The inner step of a matrix product: a tile of sums, a vector for each row, that stays in registers."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from inference.model.cpu.jit import FEATURES, call, intrinsic
from inference.model.cpu.vectors import Code, Vector, returns

HAS_VNNI = "avx512vnni" in FEATURES or "avxvnni" in FEATURES
HAS_PAIRS = {"avx512bf16", "sse4a"} <= FEATURES  # only AMD multiplies pairs of bf16 faster than floats
BYTE_LANES = 16 if "avx512vnni" in FEATURES else 8  # sums, in a register that multiplies bytes
BYTE_OFFSET = 128 * HAS_VNNI  # VNNI takes the rows' bytes unsigned


@intrinsic(prefer_literal=True)
def tile_of(typing: Any, vector: Any, rows: Any) -> Any:
    kind = types.UniTuple(vector, rows.literal_value)
    return returns(kind, (vector, rows), lambda code, value, _: cgutils.pack_array(code.builder, [value] * len(kind)))


@intrinsic
def add_products(typing: Any, tile: Any, array: Any, at: Any, stride: Any, vector: Any) -> Any:
    """Adds `array[at + row * stride] * vector` to each row. An int32 is four bytes, and a uint32 two bf16."""

    def write(code: Code, sums: Any, data: Any, start: Any, step: Any, right: Any) -> Any:
        rows, builder = [], code.builder
        for row, total in enumerate(cgutils.unpack_tuple(builder, sums)):
            place = code.address(data, array, builder.add(start, builder.mul(step, step.type(row))))
            number = builder.load(builder.bitcast(place, vector.ir.element.as_pointer()), align=1)
            left = code.spread(number, vector.element, vector)
            rows.append(_ADDERS[vector.element](code, left, right, total))
        return cgutils.pack_array(builder, rows)

    return returns(tile, (tile, array, types.int64, types.int64, vector), write)


@intrinsic
def factors_for(typing: Any, state: Any, like: Any) -> Any:
    """The kind of vector that multiplies this state fastest: floats, or pairs of bf16."""
    kind = Vector(types.uint32, like.lanes) if HAS_PAIRS and state.dtype == types.uint16 else like
    return returns(kind, (state, like), lambda code, *_: kind.ir(None))


@intrinsic
def depth_of(typing: Any, factors: Any) -> Any:
    """The numbers in each lane."""
    return returns(types.int64, (factors,), lambda code, _: ir.IntType(64)(1 + (factors.element == types.uint32)))


@intrinsic
def as_factors(typing: Any, first: Any, second: Any, factors: Any) -> Any:
    """The first alone, or the two as pairs."""

    def write(code: Code, low: Any, high: Any, _: Any) -> Any:
        if factors.element == types.float32:
            return low
        builder = code.builder
        half, shift, mask = (factors.ir([number] * factors.lanes) for number in (0x8000, 16, 0xFFFF0000))
        low, high = (builder.add(builder.bitcast(side, factors.ir), half) for side in (low, high))
        return builder.or_(builder.lshr(low, shift), builder.and_(high, mask))

    return returns(factors, (first, second, factors), write)


def _add_pairs(code: Code, left: Any, right: Any, total: Any) -> Any:
    if total.type.count > 16:
        return _by_halves(code, _add_pairs, left, right, total)
    pairs = (code.builder.bitcast(side, ir.VectorType(_BF16(), 32)) for side in (left, right))
    return call(code.builder, "llvm.x86.avx512bf16.dpbf16ps.512", total.type, total, *pairs)


class _BF16(ir.Type):
    def _to_string(self) -> str:
        return "bfloat"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _BF16)

    def __hash__(self) -> int:
        return hash(_BF16)


def _by_halves(code: Code, add: Any, *vectors: Any) -> Any:
    lanes = range(vectors[0].type.count)
    halves = lanes[: len(lanes) // 2], lanes[len(lanes) // 2 :]
    low, high = (add(code, *(code.pick(vector, half) for vector in vectors)) for half in halves)
    return code.pick(low, lanes, high)


def _add_bytes(code: Code, left: Any, right: Any, total: Any) -> Any:
    if total.type.count > BYTE_LANES:
        return _by_halves(code, _add_bytes, left, right, total)
    builder = code.builder
    left, right = (builder.bitcast(side, ir.VectorType(ir.IntType(8), 4 * BYTE_LANES)) for side in (left, right))
    if HAS_VNNI:
        return call(builder, f"llvm.x86.avx512.vpdpbusd.{32 * BYTE_LANES}", total.type, total, left, right)
    # One side must be unsigned, and pairs add in 16 bits. Moving the sign across keeps both within 127, and so exact.
    sizes, signed = (call(builder, "llvm.x86.avx2.psign.b", side.type, side, right) for side in (right, left))
    shorts = ir.VectorType(ir.IntType(16), 16)
    pairs = call(builder, "llvm.x86.avx2.pmadd.ub.sw", shorts, sizes, signed)
    return builder.add(total, call(builder, "llvm.x86.avx2.pmadd.wd", total.type, pairs, shorts([1] * 16)))


_ADDERS: dict[Any, Any] = {
    types.float32: lambda code, *vectors: code.math("fma", *vectors),
    types.uint32: _add_pairs,
    types.int32: _add_bytes,
}
