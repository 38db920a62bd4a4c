"""Server-sent events."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse

from docqa.answers.asking import Reply
from docqa.answers.models import Turn
from inference.protocol import Refusal


def event(data: Any, name: str = "") -> str:
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


def event_stream(events: AsyncIterator[str]) -> StreamingHttpResponse:
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(events, content_type="text/event-stream; charset=utf-8", headers=headers)


async def reply_events(
    reply: Reply, sources: Callable[[Turn], Any], done: Callable[[Turn], Any]
) -> AsyncGenerator[str, None]:
    """`sources`, `token`s, then `done` or `error`. The two functions say how a turn is shown."""
    yield event(sources(reply.turn), "sources")
    try:
        async with aclosing(reply.stream()) as pieces:
            async for text in pieces:
                yield event({"text": text}, "token")
    except Refusal as refusal:
        yield event(refusal.body, "error")
    else:
        yield event(done(reply.turn), "done")
