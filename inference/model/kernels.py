"""Matrix products on compact weights. This is the only user of torch's private operators for them.

A kernel takes fp32 weights, [outputs, inputs], which it may overwrite, and a sample of the rows that they will meet.
It returns what multiplies [rows, inputs] by them.
"""

import math
from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor

Product = Callable[[Tensor], Tensor]
Kernel = Callable[[Tensor, Tensor], Product]

ROTATED_TOGETHER = 64
QUIETEST = 0.2
INT4_GROUP = 32
TINY = 1e-20  # keeps a row of zeros from dividing by zero


def has_x86_kernels() -> bool:
    return "fbgemm" in torch.backends.quantized.supported_engines and torch.cpu.get_capabilities().get("avx2", False)


@cache
def int8_is_exact() -> bool:
    """Without VNNI, oneDNN adds pairs of products in 16 bits, which overflow with no error."""
    top = torch.full((64, 64), 127.0)
    return bool(_onednn_product(top.to(torch.int8), torch.ones(64))(top[:4] + 128).eq(64 * 127 * 127).all())


def fp16(weight: Tensor, sample: Tensor) -> Product:
    """For x86: fp16 weights, fp32 arithmetic."""
    packed = torch.ops.quantized.linear_prepack_fp16(weight, None)
    multiply = torch.ops.quantized.linear_dynamic_fp16.default
    return lambda rows: multiply(rows, packed)


def int8(weight: Tensor, sample: Tensor) -> Product:
    """Weights and inputs in 8 bits. Each row has its own scale, so that no request changes another's result.

    A few channels of an input are far larger than the rest, and would leave those only a bit or two. Two changes
    that leave the product as it was prevent that: loud channels are scaled down and their weights up (SmoothQuant),
    and then both sides are turned by one rotation, which spreads what still stands out (QuaRot).
    """
    damping = (_typical_sizes(weight) / _typical_sizes(sample.float())).sqrt()
    rotation, on_cpu = _rotation(math.gcd(len(damping), ROTATED_TOGETHER), weight.device), weight.is_cpu

    def turn(rows: Tensor) -> Tensor:
        return torch.mm(rows.view(-1, rotation.shape[0]), rotation).view(rows.shape)

    weight = turn(weight.div_(damping))
    steps = 63 if on_cpu and not int8_is_exact() else 127
    scales = weight.abs().amax(1).clamp_min(TINY) / steps
    multiply = (_onednn_product if on_cpu else _plain_product)(
        weight.div_(scales[:, None]).round_().to(torch.int8), scales / 127
    )
    middle = weight.new_tensor(128.5)  # the half makes the cast to integers round

    def product(rows: Tensor) -> Tensor:
        turned = turn(rows * damping)
        largest = turned.abs().amax(1, keepdim=True).clamp_min_(TINY)
        return multiply(torch.addcdiv(middle, turned, largest, value=127)).mul_(largest).to(rows.dtype)

    return product


def int4(weight: Tensor, sample: Tensor) -> Product:
    """Weights in 4 bits, with a scale and an offset for each small group; bf16 arithmetic."""
    groups = weight.view(len(weight), -1, INT4_GROUP)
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
    return lambda rows: multiply(rows.bfloat16(), packed, INT4_GROUP, table).to(rows.dtype)


def _typical_sizes(matrix: Tensor) -> Tensor:
    """By column. None is far below the others: a channel that is quiet in a sample may be loud elsewhere."""
    sizes = matrix.square().mean(0).sqrt()
    return sizes + QUIETEST * sizes.median() + TINY


@cache
def _rotation(size: int, device: torch.device) -> Tensor:
    """Hadamard's matrix, with rows of fixed, random signs."""
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
    signs = torch.randint(2, (size, 1), generator=torch.Generator().manual_seed(0)) * 2 - 1
    return (signs * matrix / math.sqrt(size)).to(device)


# These two take inputs from 0 to 255, of which 128 stands for zero.


def _onednn_product(weight: Tensor, scales: Tensor) -> Product:
    packed, multiply = torch.ops.onednn.qlinear_prepack(weight, None), torch.ops.onednn.qlinear_pointwise.default
    zeros = torch.zeros_like(scales).long()
    return lambda rows: multiply(
        rows.to(torch.uint8), 1.0, 128, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
    )


def _plain_product(weight: Tensor, scales: Tensor) -> Product:
    def product(rows: Tensor) -> Tensor:
        padded = torch.nn.functional.pad(rows.floor() - 128, (0, 0, 0, -len(rows) % 32))  # CUDA wants over 16 rows
        return torch._int_mm(padded.to(torch.int8), weight.T)[: len(rows)] * scales

    return product
