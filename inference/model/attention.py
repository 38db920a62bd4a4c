"""Attention for a packed batch, over KV state that lives in the pool.

On a CPU, a sequence is cut into blocks at fixed positions. Each block is attended to alone, and the results are
joined in order. A row's arithmetic is then the same, to the last bit, whatever was cached, drafted or batched, and
wherever its state lies. Rounding to 8 bits would blow any difference up until the same request gave other words.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
import torch
from torch import nn
from transformers import AttentionInterface

from inference.cache.slots import Slots
from inference.model.pool import Index, Pool, Reader

NAME = "docqa"
BLOCK = 256
ROWS_TOGETHER = 4  # the matrix library sums in another order for rows left over from groups of this many
HIDDEN = -1e30  # finite, so that a row which may see none of a block gives it a weight of zero, and no NaN


class Interrupted(Exception):
    """More urgent work arrived. Nothing was recorded, so the step can simply be run again."""


@dataclass
class Blocks:
    """Those that one call reads: a run of the pool where it lies, or a copy of the others."""

    places: list[int]  # in the sequence
    read: Reader
    mask: torch.Tensor | None = None  # [1, blocks, queries, block]


@dataclass
class Span:
    """One sequence's share of a step."""

    rows: slice
    parts: list[Blocks]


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
        spans.append(Span(slice(row, row + count), _cut(pool, group, slots, count)))
        row += count
    return Plan(pool, pool.index(np.concatenate([slots[-count:] for slots, count in tables])), spans, interrupted)


def _cut(pool: Pool, group: int, slots: Slots, count: int) -> list[Blocks]:
    size, start = BLOCK if reads_in_place(pool.device) else len(slots), len(slots) - count
    blocks = np.pad(slots, (0, -len(slots) % size), "edge").reshape(-1, size)
    whole = np.flatnonzero((np.diff(blocks[: start // size]) == 1).all(1)).tolist()
    runs = (list(places) for _, places in groupby(whole, lambda place: blocks[place, 0] - place * size))
    parts = [Blocks(places, pool.reader(blocks[places].ravel())) for places in runs]

    others = sorted(set(range(len(blocks))) - set(whole))
    keys = torch.tensor(others, device=pool.device)[:, None, None] * size + torch.arange(size, device=pool.device)
    queries = _pad_rows(torch.arange(start, len(slots), device=pool.device).repeat(group)[:, None])
    mask = torch.where(keys > queries, HIDDEN, 0).to(pool.shape.dtype)[None]
    return [*parts, Blocks(others, pool.reader(blocks[others].ravel()), mask)]


def _pad_rows(rows: torch.Tensor) -> torch.Tensor:
    missing = -rows.shape[-2] % ROWS_TOGETHER
    return nn.functional.pad(rows, (0, 0, 0, missing)) if missing else rows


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
    pool, layer = plan.pool, plan.pool.layers[module.layer_idx]  # type: ignore[index]
    layer[:, :, plan.writes] = pool.encode(torch.cat([key, value]))
    _one, heads, rows, width = query.shape
    output = query.new_empty(1, rows, heads, width)
    for span in plan.spans:
        # Query heads that share a KV head become extra rows, so that keys are never repeated.
        folded = query[:, :, span.rows].to(pool.shape.dtype).reshape(key.shape[1], 1, -1, width)
        mixed = _attend_span(_pad_rows(folded), layer, span, scaling)[:, : folded.shape[2]]
        output[0, span.rows] = mixed.reshape(heads, -1, width).transpose(0, 1)
    return output, None


def _attend_span(query: torch.Tensor, layer: torch.Tensor, span: Span, scale: float | None) -> torch.Tensor:
    """From [kv heads, 1, queries, width] to [kv heads, queries, width]. The kernel takes blocks for heads."""
    heads, _, _, width = query.shape
    outputs, totals = dict[int, torch.Tensor](), []
    for part in span.parts:
        keys, values = part.read(layer).view(2, heads, len(part.places), -1, width).unbind()
        if not reads_in_place(query.device):
            return nn.functional.scaled_dot_product_attention(query, keys, values, part.mask, scale=scale)[:, 0]
        # The public function hides each row's log-sum-exp, which is what joins partial results exactly.
        output, total = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(
            query.expand(-1, len(part.places), -1, -1), keys, values, attn_mask=part.mask, scale=scale
        )
        outputs |= dict(zip(part.places, output.float().unbind(1), strict=True))
        totals.append(total)
    if len(outputs) == 1:
        return outputs[0]
    total = torch.cat(totals, 1)
    weights = dict(zip(outputs, total.sub_(total.amax(1, keepdim=True)).exp_().unsqueeze(-1).unbind(1), strict=True))
    joined, whole = outputs[0] * weights[0], weights[0]
    for place in range(1, len(outputs)):
        joined, whole = joined.addcmul_(outputs[place], weights[place]), whole + weights[place]
    return joined.div_(whole)


AttentionInterface.register(NAME, attend)
