"""Runs an answer apart from its request, so that it outlives a reload or a dropped connection.

It is stored as it grows, and told to stop through its row, so any web process can show it or stop it.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.db import DatabaseError, connections

from docqa import admission, clock, database
from docqa.answers.conversations import store_so_far
from docqa.answers.reply import Reply
from docqa.faults import refusal_for
from docqa.model_server import Chunk
from inference.refusal import Refusal

BEAT_S = 0.4

Queue = asyncio.Queue[Chunk | Refusal | None]

_running: set[asyncio.Task[None]] = set()  # the loop keeps only weak references


def detach(reply: Reply) -> AsyncGenerator[Chunk]:
    """The reply's chunks. It goes on whether or not they are read."""
    queue: Queue = asyncio.Queue()
    _running.add(task := asyncio.create_task(_tend(reply, queue), context=clock.alone()))
    task.add_done_callback(_running.discard)
    admission.hand_over(task)

    async def follow() -> AsyncGenerator[Chunk]:
        await database.arelease()  # the answer needs a connection of its own
        while item := await queue.get():
            if isinstance(item, Refusal):
                raise item
            yield item

    return follow()


async def _tend(reply: Reply, queue: Queue) -> None:
    async with ThreadSensitiveContext():  # the request's database thread ends with the request
        answering = asyncio.create_task(_answer(reply, queue))
        try:
            while not (await asyncio.wait([answering], timeout=BEAT_S))[0]:
                with suppress(DatabaseError):  # the next beat may get through
                    if not await store_so_far(reply.turn):
                        answering.cancel()
                await database.arelease()
        finally:
            answering.cancel()
            queue.put_nowait(None)
            await sync_to_async(connections.close_all)()


async def _answer(reply: Reply, queue: Queue) -> None:
    try:
        async with aclosing(reply.chunks()) as chunks:
            async for chunk in chunks:
                reply.turn.progress = chunk.get("progress", reply.turn.progress)
                queue.put_nowait(chunk)
    except Exception as error:
        queue.put_nowait(refusal_for(error))
