"""The decoder layer that the Llama family shares, in six calls. transformers' own makes about sixty."""

from typing import Any

from torch import Tensor, nn

from inference.model.attention import Plan, Rotary
from inference.model.kernels import Norm

FAMILY = ("llama", "mistral", "qwen2", "qwen3", "smollm3")


def _norm(module: Any) -> Norm:
    return Norm(module.weight.data, module.variance_epsilon)


class Block(nn.Module):
    def __init__(self, layer: Any) -> None:
        """`layer` has been through `compact`."""
        super().__init__()
        attention, mlp = layer.self_attn, layer.mlp
        self._index, self._width, self._scale = attention.layer_idx, attention.head_dim, attention.scaling
        self._rotates = getattr(attention, "use_rope", True)
        self._head_norms = (_norm(attention.q_norm), _norm(attention.k_norm)) if hasattr(attention, "q_norm") else None
        self._first_norm, self._second_norm = _norm(layer.input_layernorm), _norm(layer.post_attention_layernorm)
        self._heads, self._out = attention.q_proj.whole.product, attention.o_proj.product
        self._up, self._down = mlp.gate_proj.whole.product, mlp.down_proj.product

    def forward(self, hidden: Tensor, *, position_embeddings: Rotary, plan: Plan, **_: Any) -> Tensor:
        rows = hidden[0]
        heads = self._heads(rows, self._first_norm).view(rows.shape[0], -1, self._width)
        if self._rotates:
            plan.rotate(heads, position_embeddings, self._head_norms)
        self._out(plan.attend(self._index, heads, self._scale), onto=rows)
        self._down(self._up(rows, self._second_norm), gated=True, onto=rows)
        return hidden
