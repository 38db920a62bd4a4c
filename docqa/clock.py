"""The time since a request arrived, which its deadline and its timings are counted from."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context, ContextVar

from inference.refusal import Refusal

_arrived: ContextVar[float] = ContextVar("arrived")


def start() -> None:
    _arrived.set(time.perf_counter())


def alone() -> Context:
    """For work that outlives its request, and shares nothing with it but this clock."""
    context = Context()
    context.run(_arrived.set, _arrived.get())
    return context


def elapsed_ms() -> float:
    return round(1000 * (time.perf_counter() - _arrived.get()), 1)


@asynccontextmanager
async def within(deadline_ms: float | None, what: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(deadline_ms and (deadline_ms - elapsed_ms()) / 1000):
            yield
    except TimeoutError as error:
        raise Refusal.too_late(f"It passed before {what}.") from error
