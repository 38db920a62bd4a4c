"""Attention for a packed batch, over KV state that lives in the pool."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import nn
from transformers import AttentionInterface

from inference.cache.slots import Slots, runs
from inference.model.pool import Index, Pool

NAME = "docqa"
LONG_RUN = 96  # below this, copying a run costs less than one more attention call


class Interrupted(Exception):
    """More urgent work arrived. Nothing was recorded, so the step can simply be run again."""


@dataclass
class Span:
    """One sequence's share of a step."""

    rows: slice
    in_place: list[Index]  # long runs of earlier tokens, which every row may see
    rest: Index  # all other slots, ending with the new tokens
    mask: torch.Tensor | None  # [group * rows, rest]


@dataclass
class Plan:
    pool: Pool
    writes: Index
    spans: list[Span]
    interrupted: Callable[[], bool]


def reads_in_place(device: torch.device) -> bool:
    return device.type == "cpu"


def make_plan(pool: Pool, group: int, tables: list[tuple[Slots, int]], interrupted: Callable[[], bool]) -> Plan:
    """`tables` has each sequence's slots by position, and how many of the last ones are new."""
    spans, row = [], 0
    for slots, count in tables:
        earlier = runs(slots[:-count])
        longest = LONG_RUN if reads_in_place(pool.device) and len(runs(slots)) > 1 else len(slots)
        rest = np.concatenate([*(run for run in earlier if len(run) < longest), slots[-count:]])
        mask = None
        if count > 1:
            hidden = torch.full((count, len(rest)), -torch.inf, dtype=pool.shape.dtype, device=pool.device)
            mask = hidden.triu(len(rest) - count + 1).repeat(group, 1)
        in_place = [pool.index(run) for run in earlier if len(run) >= longest]
        spans.append(Span(slice(row, row + count), in_place, pool.index(rest), mask))
        row += count
    return Plan(pool, pool.index(np.concatenate([slots[-count:] for slots, count in tables])), spans, interrupted)


def attend(
    module: nn.Module,
    query: torch.Tensor,  # [1, heads, rows, width]
    key: torch.Tensor,  # [1, kv heads, rows, width]
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    *,
    plan: Plan,
    scaling: float | None = None,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    if plan.interrupted():
        raise Interrupted
    pool = plan.pool
    keys, values = pool.layers[module.layer_idx]  # type: ignore[index]
    keys[:, :, plan.writes] = pool.encode(key)
    values[:, :, plan.writes] = pool.encode(value)

    def state(index: Index) -> tuple[torch.Tensor, torch.Tensor]:
        return pool.decode(keys[:, :, index]), pool.decode(values[:, :, index])

    _one, heads, rows, width = query.shape
    output = query.new_empty(1, rows, heads, width)
    for span in plan.spans:
        # Query heads that share a KV head become extra rows, so that keys are never repeated.
        folded = query[:, :, span.rows].to(pool.shape.dtype).reshape(1, keys.shape[1], -1, width)
        mixed = _attend_span(folded, state, span, scaling)
        output[:, span.rows] = mixed.reshape(1, heads, -1, width).transpose(1, 2)
    return output, None


def _attend_span(
    query: torch.Tensor, state: Callable[[Index], tuple[torch.Tensor, torch.Tensor]], span: Span, scale: float | None
) -> torch.Tensor:
    rest = state(span.rest)
    if not span.in_place:
        return nn.functional.scaled_dot_product_attention(query, *rest, attn_mask=span.mask, scale=scale)
    # The public function hides each row's log-sum-exp, which is what joins partial results exactly.
    partial = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default
    output, total = partial(query, *rest, attn_mask=span.mask, scale=scale)
    for run in span.in_place:
        more, weight = partial(query, *state(run), scale=scale)
        output = torch.lerp(output.float(), more.float(), torch.sigmoid(weight - total).unsqueeze(-1))
        total = torch.logaddexp(total, weight)
    return output


AttentionInterface.register(NAME, attend)
