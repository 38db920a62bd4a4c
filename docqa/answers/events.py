"""Server-sent events."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse

from docqa.answers.models import Turn
from docqa.answers.reply import Reply, text_of
from inference.refusal import Refusal


def event(data: Any, name: str = "") -> str:
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


def event_stream(events: AsyncIterator[str]) -> StreamingHttpResponse:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(events, content_type="text/event-stream; charset=utf-8", headers=headers)


async def reply_events(
    reply: Reply, sources: Callable[[Turn], Any], done: Callable[[Turn], Any]
) -> AsyncGenerator[str, None]:
    """`sources`, `token`s and any `progress`, then `done` or `error`. The two functions say how a turn is shown."""
    yield event(sources(reply.turn), "sources")
    try:
        async with aclosing(reply.chunks()) as chunks:
            async for chunk in chunks:
                if "progress" in chunk:
                    yield event(chunk["progress"], "progress")
                elif text := text_of(chunk):
                    yield event({"text": text}, "token")
    except Refusal as refusal:
        yield event(refusal.body, "error")
    else:
        yield event(done(reply.turn), "done")
