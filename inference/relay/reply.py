"""One reply from the generation server. It is read in a task of its own, which a deadline or a deletion can end."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

from inference.protocol import GenerateRequest, usage_of
from inference.refusal import Refusal
from inference.relay.client import AWAY, Client
from inference.relay.dialects import Body
from inference.sequence import Times


class RelayedReply:
    def __init__(
        self, client: Client, request: GenerateRequest, body: Body, times: Times, count: Callable[[str], int]
    ) -> None:
        """`count` gives a text's tokens, for a reply that ends before the server has said how many there were."""
        self.documents, self.times, self.prompt_tokens = set(request.documents), times, len(body["prompt"])
        self.finish_reason, self.cached_tokens = "", 0
        self._count, self._said, self._completion_tokens = count, "", 0
        self._news: asyncio.Queue[str | None] = asyncio.Queue()
        self._accepted = asyncio.Event()
        self.task = asyncio.create_task(self._read(client, body, request.deadline(times.arrived)))
        self.task.add_done_callback(self._end)

    async def begin(self) -> None:
        """Returns once the server has accepted it."""
        try:
            await self._accepted.wait()
        except asyncio.CancelledError:
            self.cancel()
            raise
        if self.task.done():
            self._raise_any_failure()

    async def pieces(self) -> AsyncGenerator[tuple[str, list[dict[str, Any]]], None]:
        while (piece := await self._news.get()) is not None:
            yield piece, []
        self._raise_any_failure()

    def usage(self) -> dict[str, Any]:
        return usage_of(self.prompt_tokens, self.cached_tokens, self._completion_tokens or self._count(self._said))

    def timings(self) -> dict[str, float]:
        return self.times.stages()

    def cancel(self) -> None:
        self.task.cancel()

    async def _read(self, client: Client, body: Body, deadline: float | None) -> None:
        self.times.started = time.monotonic()
        try:
            async with (
                asyncio.timeout(deadline and deadline - time.monotonic()),
                aclosing(client.completion(body, self._accepted.set)) as chunks,
            ):
                async for chunk in chunks:
                    self._take(chunk)
        except TimeoutError as error:
            if not self._said:
                raise Refusal.too_late("It passed before the first token.") from error
            self.finish_reason = self.finish_reason or "length"
        if self.finish_reason not in ("stop", "length"):  # it was aborted
            raise Refusal(503, AWAY)

    def _take(self, chunk: Body) -> None:
        for choice in chunk["choices"]:
            self.times.first_token = self.times.first_token or time.monotonic()
            self.finish_reason = choice.get("finish_reason") or self.finish_reason
            if text := choice.get("text"):
                self._said += text
                self._news.put_nowait(text)
        if usage := chunk.get("usage"):
            self._completion_tokens = usage["completion_tokens"]
            self.cached_tokens = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0

    def _end(self, _: object) -> None:
        self._accepted.set()
        self._news.put_nowait(None)

    def _raise_any_failure(self) -> None:
        if self.task.cancelled():  # and someone is still listening
            raise Refusal.deleted()
        self.task.result()
