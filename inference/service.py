"""What every model server can do, as coroutines. Computing is left to the runner's thread."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from inference.encoders import EMBEDDER, Encoders
from inference.hardware import Hardware
from inference.priority import Priority
from inference.protocol import RECENT_REPLIES, Activity, CacheRequest, GenerateRequest, ModelInfo, RecentReply
from inference.refusal import Refusal
from inference.runner import Runner


@dataclass(frozen=True)
class Setup:
    model: str
    cache_folder: Path
    draft_model: str | None = None
    embedder: str = EMBEDDER
    precision: str = "auto"
    kv_precision: str = "auto"
    memory_bytes: int | None = None
    disk_bytes: int | None = None
    generation_url: str | None = None


class Reply(Protocol):
    finish_reason: str

    def pieces(self) -> AsyncGenerator[tuple[str, list[dict[str, Any]]], None]:
        """Text, with its entries of logprobs."""

    def usage(self) -> dict[str, Any]: ...

    def timings(self) -> dict[str, float]: ...

    def cancel(self) -> None: ...


class Service(ABC):
    """Search is always computed here. A subclass generates; unless it says otherwise, it stores no sections."""

    def __init__(self, encoders: Encoders, runner: Runner, hardware: Hardware) -> None:
        self.runner, self._encoders, self._embed_batch = runner, encoders, hardware.embed_batch
        self._recent: deque[RecentReply] = deque(maxlen=RECENT_REPLIES)

    @property
    @abstractmethod
    def news(self) -> str:
        """For the operator, once it has started."""

    @abstractmethod
    async def info(self) -> ModelInfo: ...

    @abstractmethod
    def activity(self) -> Activity: ...

    @abstractmethod
    async def generate(self, request: GenerateRequest) -> Reply:
        """Start a reply, or refuse it."""

    @abstractmethod
    async def forget(self, documents: list[str]) -> None:
        """End the replies that draw on them, and drop their KV state."""

    async def cache(self, request: CacheRequest) -> bool:
        """Compute a section and store it on disk. False if it does not fit."""
        return False

    def cached_sections(self, workspace: str) -> dict[str, int]:
        return {}

    def want(self, document: str) -> None:
        """Keep its sections longest."""
        return

    async def clear(self) -> None:
        return

    async def embed(self, texts: list[str], priority: Priority, embedder: str | None) -> list[list[float]]:
        if embedder not in (None, self._encoders.name):
            raise Refusal(503, "The model servers do not all have the same embedder.")
        # Texts of like length share a batch, since a batch is padded to its longest.
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        vectors: dict[int, list[float]] = {}
        for start in range(0, len(order), self._embed_batch):
            batch = order[start : start + self._embed_batch]
            embedded = await self._run(priority, partial(self._encoders.embed, [texts[index] for index in batch]))
            vectors.update(zip(batch, embedded, strict=True))
        return [vectors[index] for index in range(len(texts))]

    async def rerank(self, query: str, texts: list[str], priority: Priority) -> list[float]:
        return await self._run(priority, partial(self._encoders.rerank, query, texts))

    async def _run[T](self, priority: Priority, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.runner.submit(priority, call))

    def _note(self, request: GenerateRequest, waited_s: float, prompt_tokens: int, cached_tokens: int) -> None:
        if request.priority == Priority.QUESTION:
            counts = {"prompt_tokens": prompt_tokens, "cached_tokens": cached_tokens}
            self._recent.append(RecentReply(first_token_ms=round(request.spent_ms + 1000 * waited_s, 1), **counts))
