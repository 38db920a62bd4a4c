"""Server-sent events."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse

from docqa.answers.detached import detach
from docqa.answers.models import Turn
from docqa.answers.reply import Reply, text_of
from docqa.faults import refusal_for
from docqa.model_server import Chunk


def event(data: Any, name: str = "") -> str:
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


def event_stream(events: AsyncIterator[str]) -> StreamingHttpResponse:
    return StreamingHttpResponse(events, "text/event-stream; charset=utf-8", headers={"X-Accel-Buffering": "no"})


def chunks_of(reply: Reply) -> AsyncGenerator[Chunk]:
    return detach(reply) if reply.turn.alive_until else reply.chunks()


def reply_stream(
    reply: Reply,
    sources: Callable[[Turn], Any],
    done: Callable[[Turn], Any],
    token: Callable[[str], Any] = lambda text: {"text": text},
    progress: Callable[[dict[str, int]], Any] = dict,
) -> StreamingHttpResponse:
    """`sources`, `token`s and any `progress`, then `done` or `error`. The functions give those events' data."""
    opening, chunks = event(sources(reply.turn), "sources"), chunks_of(reply)

    async def events() -> AsyncGenerator[str]:
        yield opening
        try:
            async with aclosing(chunks):
                async for chunk in chunks:
                    if "progress" in chunk:
                        yield event(progress(chunk["progress"]), "progress")
                    elif text := text_of(chunk):
                        yield event(token(text), "token")
        except Exception as error:
            yield event(refusal_for(error).body, "error")
        else:
            yield event(done(reply.turn), "done")

    return event_stream(events())
