"""Gives the embedder and the reranker our attention kernel. Their tokens see a whole text, and never its padding."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AttentionInterface, AttentionMaskInterface

from inference.model.cpu.attention import MOST_LANES, mix

NAME = "docqa_encoder"


def attend(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, lengths: Tensor, *, scaling: float, **_: Any
) -> tuple[Tensor, None]:
    texts, heads, longest, width = query.shape
    state = torch.empty(2, heads, texts, longest, width, dtype=torch.bfloat16)
    state[0], state[1] = key.transpose(0, 1), value.transpose(0, 1)
    tiles = [
        (text * longest + row, min(MOST_LANES, longest - row), text * longest, length - 1)
        for text, length in enumerate(lengths.tolist())
        for row in range(0, longest, MOST_LANES)
    ]
    queries = query.transpose(1, 2).contiguous().view(-1, heads, width)
    mixed = mix(queries, heads, state.flatten(2, 3), None, np.arange(len(queries)), np.array(tiles), scaling, False)
    return mixed.view(texts, longest, heads, width), None


AttentionInterface.register(NAME, attend)
AttentionMaskInterface.register(NAME, lambda *, attention_mask, **_: attention_mask.sum(1))
