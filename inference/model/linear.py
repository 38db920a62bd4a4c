"""Swaps a model's linear layers for a kernel's products. With compact weights, each token has fewer bytes to read."""

import torch
from torch import Tensor, nn

from inference.model.kernels import Kernel

SAME_INPUT = (("q_proj", "k_proj", "v_proj"), ("gate_proj", "up_proj"), ("query", "key", "value"))


class CompactLinear(nn.Module):
    """One product for all of `layers`, with their outputs side by side. Its first input is the kernel's sample.

    So the weights are converted a layer at a time, and a full fp32 copy never exists.
    """

    def __init__(self, layers: list[nn.Linear], kernel: Kernel) -> None:
        super().__init__()
        self.widths = [layer.out_features for layer in layers]
        self._layers, self._kernel = layers, kernel

    def forward(self, rows: Tensor) -> Tensor:
        if not rows.numel():  # a step that wants no logits
            return rows
        flat = rows.reshape(-1, rows.shape[-1])
        if self._layers:
            self._convert(flat)
        return self.product(flat).view(*rows.shape[:-1], -1)

    def _convert(self, sample: Tensor) -> None:
        def joined(parts: list[Tensor]) -> Tensor:
            parts = [part.detach().to(sample.device) for part in parts]
            return torch.cat(parts) if len(parts) > 1 else parts[0]  # a tied weight stays shared

        layers, self._layers, bias = self._layers, [], None
        if any(layer.bias is not None for layer in layers):
            bias = joined([torch.zeros(len(each.weight)) if each.bias is None else each.bias for each in layers])
        self.product = self._kernel(joined([layer.weight for layer in layers]), bias, sample)


class Share(nn.Module):
    """Stands for one of several layers that read the same input. The first to be called computes for all."""

    def __init__(self, whole: CompactLinear, place: int, unclaimed: dict[int, tuple[Tensor, Tensor]]) -> None:
        super().__init__()
        self.whole, self._place, self._unclaimed = whole, place, unclaimed

    def forward(self, rows: Tensor) -> Tensor:
        if self._place not in self._unclaimed or self._unclaimed[self._place][0] is not rows:
            parts = self.whole.forward(rows).split_with_sizes(self.whole.widths, -1)
            self._unclaimed.update((place, (rows, part)) for place, part in enumerate(parts))
        return self._unclaimed.pop(self._place)[1]


def compact(model: nn.Module, kernel: Kernel) -> None:
    for module in [module for module in model.modules() if type(module) is not nn.Linear]:
        layers = {name: child for name, child in module.named_children() if type(child) is nn.Linear}
        for names in SAME_INPUT:
            if layers.keys() >= set(names):
                whole = CompactLinear([layers.pop(name) for name in names], kernel)
                unclaimed: dict[int, tuple[Tensor, Tensor]] = {}
                for place, name in enumerate(names):
                    setattr(module, name, Share(whole, place, unclaimed))
        for name, layer in layers.items():
            setattr(module, name, CompactLinear([layer], kernel))
