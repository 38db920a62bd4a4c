"""Vectors for Numba: values that LLVM keeps in the processor's wide registers.

Lanes never mix, unless a function says so. Memory is addressed by a flat, unchecked index into an array.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, overload, register_model

from inference.model.cpu.jit import FEATURES, call, intrinsic, part

LANES = 16 if "avx512f" in FEATURES else 8  # of 32 bits, in a register

F32, I32 = ir.FloatType(), ir.IntType(32)


class Vector(types.Type):
    def __init__(self, element: Any, lanes: int) -> None:
        self.element, self.lanes = element, lanes
        self.ir = ir.VectorType(F32 if element == types.float32 else I32, lanes)
        super().__init__(f"Vector({element}, {lanes})")


@register_model(Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Vector) -> None:
        super().__init__(manager, kind, kind.ir)


class Code:
    """Writes the LLVM instructions for one call."""

    def __init__(self, context: Any, builder: Any) -> None:
        self.context, self.builder = context, builder

    def pick(self, vector: Any, lanes: Any, second: Any = None) -> Any:
        order = ir.VectorType(I32, len(lanes))(list(lanes))
        return self.builder.shuffle_vector(vector, vector if second is None else second, order)

    def spread(self, value: Any, kind: Any, to: Vector) -> Any:
        if isinstance(kind, Vector):
            return value
        value = self.context.cast(self.builder, value, kind, to.element)
        return self.pick(self.builder.insert_element(to.ir(None), value, I32(0)), [0] * to.lanes)

    def address(self, array: Any, kind: Any, at: Any) -> Any:
        data = self.context.make_array(kind)(self.context, self.builder, array).data if hasattr(kind, "ndim") else array
        return self.builder.gep(data, [at])

    def math(self, name: str, *values: Any) -> Any:
        return call(self.builder, f"llvm.{name}.v{values[0].type.count}f32", values[0].type, *values)


def returns(result: Any, arguments: tuple[Any, ...], write: Callable[..., Any]) -> Any:
    return result(*arguments), lambda context, builder, _, values: write(Code(context, builder), *values)


@intrinsic(prefer_literal=True)
def floats(typing: Any, lanes: Any) -> Any:
    """Zeros. Other functions take such a vector to know what size to make."""
    kind = Vector(types.float32, lanes.literal_value)
    return returns(kind, (lanes,), lambda code, _: kind.ir(None))


@intrinsic(prefer_literal=True)
def integers(typing: Any, lanes: Any) -> Any:
    kind = Vector(types.int32, lanes.literal_value)
    return returns(kind, (lanes,), lambda code, _: kind.ir(None))


@intrinsic
def lanes_of(typing: Any, vector: Any) -> Any:
    return returns(types.int64, (vector,), lambda code, _: ir.IntType(64)(vector.lanes))


@intrinsic(prefer_literal=True)
def scratch(typing: Any, count: Any) -> Any:
    """Room for floats on this thread's stack."""

    def write(code: Code, _: Any) -> Any:
        room = cgutils.alloca_once(code.builder, F32, count.literal_value)
        room.align = 64
        return room

    return returns(types.CPointer(types.float32), (count,), write)


@intrinsic
def load(typing: Any, array: Any, at: Any, like: Any) -> Any:
    """Floats are widened from bytes, or from uint16, which holds bf16. Integers are the bits as they lie."""

    def write(code: Code, data: Any, index: Any, _: Any) -> Any:
        builder, place, wide = code.builder, code.address(data, array, index), ir.VectorType(I32, like.lanes)
        is_narrow = like.element == types.float32 and array.dtype.bitwidth < 32
        stored = ir.VectorType(ir.IntType(array.dtype.bitwidth), like.lanes) if is_narrow else like.ir
        value = builder.load(builder.bitcast(place, stored.as_pointer()), align=1)
        if is_narrow and array.dtype == types.uint16:
            return builder.bitcast(builder.shl(builder.zext(value, wide), wide([16] * like.lanes)), like.ir)
        return builder.sitofp(value, like.ir) if is_narrow else value

    return returns(like, (array, types.int64, like), write)


@intrinsic
def store(typing: Any, array: Any, at: Any, vector: Any) -> Any:
    """Into uint16, the nearest bf16. Into bytes, each lane's lowest bits."""

    def write(code: Code, data: Any, index: Any, value: Any) -> None:
        builder = code.builder
        bits = builder.bitcast(value, ir.VectorType(I32, vector.lanes))
        if array.dtype == types.uint16:
            one, half, shift = (bits.type([number] * vector.lanes) for number in (1, 0x7FFF, 16))
            to_even = builder.add(half, builder.and_(builder.lshr(bits, shift), one))
            bits = builder.lshr(builder.add(bits, to_even), shift)
        bits = builder.trunc(bits, ir.VectorType(ir.IntType(array.dtype.bitwidth), vector.lanes))
        builder.store(bits, builder.bitcast(code.address(data, array, index), bits.type.as_pointer()), align=1)

    return returns(types.void, (array, types.int64, vector), write)


@intrinsic
def prefetch(typing: Any, array: Any, at: Any) -> Any:
    """Any index is safe."""

    def write(code: Code, data: Any, index: Any) -> None:
        place = code.builder.bitcast(code.address(data, array, index), cgutils.voidptr_t)
        call(code.builder, "llvm.prefetch.p0", ir.VoidType(), place, I32(0), I32(2), I32(1))

    return returns(types.void, (array, types.int64), write)


def _by_lane(write: Callable[..., Any]) -> Any:
    """A function of vectors, in which a number stands for a vector full of it."""

    def typed(typing: Any, *arguments: Any) -> Any:
        kinds: Any = arguments[0] if isinstance(arguments[0], types.BaseTuple) else arguments
        given = types.StarArgTuple.from_types(kinds)
        vector = next(kind for kind in kinds if isinstance(kind, Vector))

        def each(code: Code, packed: Any) -> Any:
            values = zip(cgutils.unpack_tuple(code.builder, packed), kinds, strict=True)
            return write(code, *(code.spread(value, kind, vector) for value, kind in values))

        return returns(vector, (given,), each)

    return intrinsic(typed)


def _if_less(code: Code, left: Any, right: Any, then: Any, otherwise: Any) -> Any:
    return code.builder.select(code.builder.fcmp_ordered("<", left, right), then, otherwise)


def _as_exponent(code: Code, vector: Any) -> Any:
    whole = ir.VectorType(I32, vector.type.count)
    return code.builder.bitcast(
        code.builder.shl(code.builder.bitcast(vector, whole), whole([23] * whole.count)), vector.type
    )


if_less = _by_lane(_if_less)
larger = _by_lane(lambda code, first, second: _if_less(code, second, first, first, second))
multiply_add = _by_lane(lambda code, *values: code.math("fma", *values))
size_of = _by_lane(lambda code, vector: code.math("fabs", vector))
_lowest_bits_as_exponent = _by_lane(_as_exponent)


def _define(symbol: Any, instruction: str) -> None:
    compute = _by_lane(lambda code, left, right: getattr(code.builder, instruction)(left, right))

    @overload(symbol, jit_options={"forceinline": True})
    def _(left, right):  # type: ignore[no-untyped-def]  # Numba wants the same signature on both
        return (lambda left, right: compute(left, right)) if Vector in (type(left), type(right)) else None


for _symbol, _instruction in {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}.items():
    _define(getattr(operator, _symbol), _instruction)


def _across_lanes(join: Callable[[Code, Any, Any], Any]) -> Any:
    def write(code: Code, value: Any) -> Any:
        while half := value.type.count // 2:
            value = join(code, code.pick(value, range(half)), code.pick(value, range(half, 2 * half)))
        return code.builder.extract_element(value, I32(0))

    return intrinsic(lambda typing, vector: returns(types.float32, (vector,), write))


total_of = _across_lanes(lambda code, first, second: code.builder.fadd(first, second))
largest_of = _across_lanes(lambda code, first, second: _if_less(code, second, first, first, second))


@intrinsic
def hadamard(typing: Any, vector: Any) -> Any:
    """The product with Sylvester's matrix of ones and minus ones, which mixes all lanes."""

    def write(code: Code, value: Any) -> Any:
        lanes = range(vector.lanes)
        for gap in (1 << bit for bit in range(vector.lanes.bit_length() - 1)):
            signs = vector.ir([-1.0 if lane & gap else 1.0 for lane in lanes])
            value = code.math("fma", value, signs, code.pick(value, [lane ^ gap for lane in lanes]))
        return value

    return returns(vector, (vector,), write)


@intrinsic
def as_floats(typing: Any, vector: Any) -> Any:
    kind = Vector(types.float32, vector.lanes)
    return returns(kind, (vector,), lambda code, value: code.builder.sitofp(value, kind.ir))


ROUNDER = 1.5 * 2**23  # adding it leaves a float's nearest whole number in its lowest bits


@part
def power_of_two(power: Any) -> Any:
    """Exactly 1 at 0, and exactly 0 far below: tiny floats are slow."""
    kept = if_less(power, 100, power, 100)
    shifted = kept + (ROUNDER + 127)
    rest = kept - (shifted - (ROUNDER + 127))
    series = multiply_add(multiply_add(rest, 1.5403530e-4, 1.3333558e-3), rest, 9.6181291e-3)
    series = multiply_add(multiply_add(multiply_add(series, rest, 5.5504109e-2), rest, 0.24022651), rest, 0.69314718)
    return if_less(power, -80, 0, multiply_add(series, rest, 1) * _lowest_bits_as_exponent(shifted))
