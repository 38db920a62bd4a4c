"""Tries each fast path against the plain one. A wrong kernel gives wrong words and no error."""

import logging
from collections.abc import Callable
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from inference.model import kernels
from inference.model.attention import Plan
from inference.model.batch import Batch, Chunk
from inference.model.kernels import Norm
from inference.model.pool import Pool, StateShape

log = logging.getLogger(__name__)

LOGITS_TOLERANCE = 0.15  # of their spread; rounding stays well below it
KERNEL_TOLERANCE = 0.03
# Each sequence's new tokens and length, in steps that decode, check drafts, and read.
STEPS = (((1, 700),), ((5, 70), (1, 1), (2, 330)), ((75, 200), (1, 9)), ((300, 400),))


def agree(ours: Tensor, plain: Tensor, tolerance: float = LOGITS_TOLERANCE) -> bool:
    return bool((ours.float() - plain.float()).std() <= tolerance * plain.float().std())


def passes(name: str, check: Callable[[], bool]) -> bool:
    try:
        if check():
            return True
        cause = "its results differ from the plain path's"
    except Exception as error:  # a compiler or a driver can fail in any way
        cause = f"{type(error).__name__}: {error}"
    log.warning("docqa will be slower, without %s: %s", name, cause)
    return False


def int8_agrees() -> bool:
    from inference.model.cpu import jit

    if not jit.CAN_RUN or "avx2" not in jit.FEATURES:
        raise RuntimeError("the kernel needs AVX2, and a build of torch with OpenMP")
    rows, weight = torch.randn(2, 31, 128, generator=torch.Generator().manual_seed(0))
    ours, plain = (kernel(weight, None, rows) for kernel in (kernels.int8, kernels.plain))
    return all(agree(ours(rows[:count]), plain(rows[:count]), KERNEL_TOLERANCE) for count in (1, 2, 31))


@torch.inference_mode()
def attention_agrees(
    fast: type[Plan], shape: StateShape, dtype: torch.dtype, device: torch.device, steps: tuple = STEPS
) -> bool:
    draw, capacity = torch.Generator().manual_seed(0), max(sum(length for _, length in step) for step in steps)
    pool = Pool(replace(shape, layers=1), capacity, device)

    def noise(*size: int) -> Tensor:
        return torch.randn(size, generator=draw).to(device, dtype)

    pool.store(0, slice(capacity), noise(capacity, 2 * shape.heads, shape.width))
    for number, step in enumerate(steps):
        tables = np.split(torch.randperm(capacity, generator=draw).numpy(), np.cumsum([length for _, length in step]))
        batch = Batch([Chunk([0] * count, slots, 0) for (count, _), slots in zip(step, tables, strict=False)])
        heads = noise(len(batch.tokens), shape.query_heads + 2 * shape.heads, shape.width)
        angles = noise(1, len(heads), shape.width // 2).repeat(1, 1, 2)
        norms = (Norm(noise(shape.width), 1e-6), Norm(noise(shape.width), 1e-6)) if number % 2 else None
        results = []
        for plan in (fast(pool, batch), Plan(pool, batch)):
            plan.rotate(turned := heads.clone(), (angles.cos(), angles.sin()), norms)
            results.append(plan.attend(0, turned, shape.width**-0.5))
        if not agree(results[0], results[1], KERNEL_TOLERANCE):
            return False
    return True
