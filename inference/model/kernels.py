"""Matrix products, on compact weights or plain ones. This is the only user of torch's private operators for them.

A kernel takes weights, [outputs, inputs], their bias, and a sample of the rows that they will meet.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Protocol

import torch
from torch import Tensor
from torch.nn import functional

ROTATED_TOGETHER = 64
QUIETEST = 0.2
INT4_GROUP = 32
TINY = 1e-20  # keeps a row of zeros from dividing by zero
LOG2_E = math.log2(math.e)


class Norm(NamedTuple):
    """By root mean square."""

    weight: Tensor
    epsilon: float

    def __call__(self, rows: Tensor) -> Tensor:
        return functional.rms_norm(rows, self.weight.shape, self.weight, self.epsilon)


class Product(Protocol):
    def __call__(
        self, rows: Tensor, norm: Norm | None = None, gated: bool = False, onto: Tensor | None = None
    ) -> Tensor:
        """Multiplies [rows, inputs]. Gated rows are twice as long: SiLU of the first half, times the second."""


Kernel = Callable[[Tensor, Tensor | None, Tensor], Product]


@dataclass
class Stepwise:
    """A product whose steps are separate operators."""

    multiply: Callable[[Tensor], Tensor]
    bias: Tensor | None

    def __call__(
        self, rows: Tensor, norm: Norm | None = None, gated: bool = False, onto: Tensor | None = None
    ) -> Tensor:
        if gated:
            gate, rows = rows.chunk(2, -1)
            rows = functional.silu(gate).mul_(rows)
        result = self.multiply(norm(rows) if norm else rows)
        result = result if self.bias is None else result.add_(self.bias)
        return result if onto is None else onto.add_(result)


def has_x86_kernels() -> bool:
    return "fbgemm" in torch.backends.quantized.supported_engines and torch.cpu.get_capabilities().get("avx2", False)


def plain(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Product:
    turned = weight.to(sample.dtype).T
    return Stepwise(lambda rows: rows @ turned, bias)


def fp16(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Product:
    """For x86: fp16 weights, fp32 arithmetic."""
    packed = torch.ops.quantized.linear_prepack_fp16(weight.float(), None)
    multiply = torch.ops.quantized.linear_dynamic_fp16.default

    def in_threes(rows: Tensor) -> Tensor:
        """With only AVX2, a last block of one or two rows is summed in another order, which would change a reply."""
        return multiply(functional.pad(rows, (0, 0, 0, -len(rows) % 3)), packed)[: len(rows)]

    has_avx512 = torch.backends.cpu.get_cpu_capability() == "AVX512"
    return Stepwise((lambda rows: multiply(rows, packed)) if has_avx512 else in_threes, bias)


@dataclass
class Int8Weights:
    """A few channels of an input are far larger than the rest, and would leave those only a bit or two.

    Two changes that leave the product as it was prevent that: loud channels are scaled down and their weights up
    (SmoothQuant), and then both sides are turned by one rotation, which spreads what still stands out (QuaRot).
    """

    gains: Tensor  # for each input, before the rotation; their signs are fixed and random
    codes: Tensor
    scales: Tensor  # for each output

    @classmethod
    def of(cls, weight: Tensor, sample: Tensor) -> "Int8Weights":
        weight = weight.to(torch.float32, copy=True)
        signs = torch.randint(2, weight.shape[1:], generator=torch.Generator().manual_seed(0)) * 2 - 1
        gains = (_typical_sizes(weight) / _typical_sizes(sample.float())).sqrt() * signs.to(weight.device)
        weight = _turn(weight.div_(gains))
        scales = weight.abs().amax(1).clamp_min(TINY) / 127
        return cls(gains, weight.div_(scales[:, None]).round_().to(torch.int8), scales)


def int8(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Product:
    """Weights and inputs in 8 bits. Each row has its own scale, so that no request changes another's result."""
    if weight.shape[1] % ROTATED_TOGETHER:
        return plain(weight, bias, sample)
    if not sample.is_cpu or sample.dtype != torch.float32:
        return stepwise_int8(weight, bias, sample)
    from inference.model.cpu.products import Int8Product  # a GPU host need not have Numba

    return Int8Product(Int8Weights.of(weight, sample), bias)


def stepwise_int8(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Product:
    weights = Int8Weights.of(weight, sample)

    def multiply(rows: Tensor) -> Tensor:
        turned = _turn(rows * weights.gains)
        scales = turned.abs().amax(1, keepdim=True).clamp_min_(TINY) / 127
        codes = functional.pad(turned.div_(scales).round_(), (0, 0, 0, -len(rows) % 32))  # CUDA wants over 16 rows
        sums = torch._int_mm(codes.to(torch.int8), weights.codes.T)[: len(rows)]
        return (sums * weights.scales).mul_(scales).to(rows.dtype)

    return Stepwise(multiply, bias)


def int4(weight: Tensor, bias: Tensor | None, sample: Tensor) -> Product:
    """Weights in 4 bits, with a scale and an offset for each small group; bf16 arithmetic."""
    groups = weight.float().view(len(weight), -1, INT4_GROUP)
    low, high = groups.aminmax(dim=-1, keepdim=True)
    scales = ((high - low) / 15).clamp_min(TINY).bfloat16()
    middles = (low + 8 * scales.float()).bfloat16()  # the kernel reads a code as (code - 8) * scale + middle
    codes = ((groups - middles) / scales + 8).round_().clamp_(0, 15).view(weight.shape).int()
    table = torch.cat([scales, middles], -1).transpose(0, 1).contiguous()
    if weight.is_cpu:
        packed, multiply = torch._convert_weight_to_int4pack_for_cpu(codes, 2), torch._weight_int4pack_mm_for_cpu
    else:
        pairs = (codes[:, ::2] << 4 | codes[:, 1::2]).to(torch.uint8)
        packed, multiply = torch._convert_weight_to_int4pack(pairs, 2), torch._weight_int4pack_mm
    return Stepwise(lambda rows: multiply(rows.bfloat16(), packed, INT4_GROUP, table).to(rows.dtype), bias)


def _typical_sizes(matrix: Tensor) -> Tensor:
    """By column. None is far below the others: a channel that is quiet in a sample may be loud elsewhere."""
    sizes = matrix.square().mean(0).sqrt()
    return sizes + QUIETEST * sizes.median() + TINY


def _turn(rows: Tensor) -> Tensor:
    return torch.mm(rows.view(-1, ROTATED_TOGETHER), _rotation(rows.device)).view(rows.shape)


@cache
def _rotation(device: torch.device) -> Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < ROTATED_TOGETHER:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    return (matrix / math.sqrt(ROTATED_TOGETHER)).to(device)
