"""What each precision setting means on this hardware."""

from dataclasses import dataclass
from functools import cache

import torch

from inference.model import kernels
from inference.model.checks import int8_agrees, passes


@cache
def has_int8_kernel() -> bool:
    return passes("int8 weights", int8_agrees)


@dataclass(frozen=True)
class Precision:
    name: str
    arithmetic: torch.dtype  # of all but the products and attention
    kernel: kernels.Kernel = kernels.plain

    @classmethod
    def choose(cls, wanted: str, device: torch.device) -> "Precision":
        on_cuda = device.type == "cuda"
        on_x86 = not on_cuda and kernels.has_x86_kernels()
        arithmetic = torch.bfloat16 if on_cuda else torch.float32
        if wanted == "auto":
            wanted = "int8" if on_x86 and has_int8_kernel() else "half"
        if wanted == "int8" and not (on_cuda or on_x86 and has_int8_kernel()):
            raise ValueError("int8 weights need CUDA or an x86 processor with AVX2; change DOCQA_PRECISION")
        if wanted in ("int8", "int4"):
            return cls(wanted, arithmetic, getattr(kernels, wanted))
        if wanted == "half" and on_cuda:
            return cls("bf16", arithmetic)
        if wanted == "half" and on_x86:
            return cls("fp16", arithmetic, kernels.fp16)
        return cls("fp32", torch.float32)
