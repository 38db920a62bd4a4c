"""Linear layers for x86 processors: fp16 weights, fp32 arithmetic. Half the bytes to read for each token."""

import torch
from torch import nn


def half_weights_supported() -> bool:
    return "fbgemm" in torch.backends.quantized.supported_engines and torch.cpu.get_capabilities().get("avx2", False)


class HalfLinear(nn.Module):
    """The only user of torch's private fbgemm operators."""

    def __init__(self, plain: nn.Linear) -> None:
        super().__init__()
        bias = None if plain.bias is None else plain.bias.detach().float()
        self._packed = torch.ops.quantized.linear_prepack_fp16(plain.weight.detach().float(), bias)
        self._multiply = torch.ops.quantized.linear_dynamic_fp16.default

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        if not rows.numel():  # a step that wants no logits
            return rows
        return self._multiply(rows, self._packed)


def use_half_weights(model: nn.Module) -> None:
    """Swap one layer at a time, so that a full fp32 copy of the weights never exists."""
    for name, child in model.named_children():
        if type(child) is nn.Linear:
            setattr(model, name, HalfLinear(child))
        else:
            use_half_weights(child)
