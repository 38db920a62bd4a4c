"""The one client of the model servers. Every failure reaches callers as a `Refusal`.

Work goes to one address, where a balancer may choose among several servers. What concerns the cache as a whole goes
to each of them.
"""

import asyncio
import functools
import json
import logging
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from typing import Any

import httpx
import numpy as np
from django.conf import settings
from numpy.typing import NDArray
from pydantic import BaseModel

from docqa import clock, database, metrics
from inference import protocol
from inference.priority import Priority
from inference.protocol import Activity, CacheRequest, GenerateRequest, ModelInfo
from inference.refusal import Refusal

Chunk = dict[str, Any]

UNREACHABLE = "The model server is starting, or has stopped. Try again shortly."
QUICK_S = 10  # for calls that compute nothing; the others wait their turn, however long that is
CONNECT_S = 3
AFFINITY = "X-Docqa-Affinity"  # what a balancer hashes

urgency = ContextVar("urgency", default=Priority.QUESTION)  # of the current request's searches
_TLS = httpx.create_ssl_context()  # slow to make
_warn_once = functools.cache(logging.getLogger(__name__).warning)


@asynccontextmanager
async def _call(
    method: str,
    path: str,
    body: BaseModel | None = None,
    patience: float | None = None,
    affinity: str = "",
    server: str = "",
) -> AsyncIterator[httpx.Response]:
    await database.arelease()
    # A connection a call: closing it is what stops a generation, and it ties the client to no event loop.
    url = server or settings.MODEL_SERVER_URL
    way: dict[str, Any] = {"socket_options": protocol.KEEP_ALIVE} if url else {"uds": str(settings.MODEL_SERVER_SOCKET)}
    client = httpx.AsyncClient(
        transport=httpx.AsyncHTTPTransport(verify=_TLS, **way),
        base_url=url or "http://model-server",
        headers={"Authorization": f"Bearer {settings.MODEL_SERVER_SECRET}".strip(), AFFINITY: affinity},
        timeout=httpx.Timeout(patience, connect=CONNECT_S),
        trust_env=False,
    )
    try:
        async with client, client.stream(method, path, content=body.model_dump_json() if body else None) as response:
            if response.is_error:
                await response.aread()
                raise _refusal(response)
            yield response
    except httpx.TransportError as error:
        raise Refusal(503, UNREACHABLE) from error


def _refusal(response: httpx.Response) -> Refusal:
    if response.headers.get("Content-Type") != "application/json":
        if response.status_code > 501:  # a balancer's
            return Refusal(503, UNREACHABLE)
        return Refusal(502, f"The model server failed with status {response.status_code}.")
    refusal = Refusal.from_body(response.json())
    if refusal.status != 401:
        return refusal
    _warn_once(f"{refusal} Check DOCQA_MODEL_SERVER_SECRET.")  # a worker has no caller to tell
    return Refusal(503, str(refusal))  # it is our fault, and not a fault in the caller's key


async def _json(method: str, path: str, body: BaseModel | None = None, **how: Any) -> Any:
    async with _call(method, path, body, **how) as response:
        return json.loads(await response.aread())


async def _from_each(method: str, path: str, body: BaseModel | None = None) -> list[Any]:
    """Each server's reply, or its `Refusal`."""

    async def reply(server: str) -> Any:
        try:
            return await _json(method, path, body, patience=QUICK_S, server=server)
        except Refusal as refusal:
            return refusal

    return await asyncio.gather(*map(reply, settings.MODEL_SERVERS or [""]))


async def _tell_each(method: str, path: str, body: BaseModel | None = None) -> None:
    for reply in await _from_each(method, path, body):
        if isinstance(reply, Refusal):
            raise reply


async def info() -> ModelInfo:
    """Always from the same server, in case they differ."""
    return ModelInfo.model_validate(await _json("GET", "/info", patience=QUICK_S, affinity="info"))


async def all_agree() -> bool:
    replies = [reply for reply in await _from_each("GET", "/info") if not isinstance(reply, Refusal)]
    return len({(reply["model"], reply["embedder"], reply["section_bytes"]) for reply in replies}) <= 1


async def activities() -> list[Activity | Refusal]:
    replies = await _from_each("GET", "/activity")
    return [reply if isinstance(reply, Refusal) else Activity.model_validate(reply) for reply in replies]


async def chat(request: GenerateRequest) -> AsyncGenerator[Chunk]:
    """Returns once the request is accepted. Gives OpenAI's stream chunks; the last has the usage and timings."""
    affinity = request.section.document if request.section else min(request.documents, default=request.owner)

    async def chunks() -> AsyncGenerator[Chunk]:
        request.spent_ms, first_token_ms, is_accepted = clock.elapsed_ms(), None, False
        try:
            async with _call("POST", "/v1/chat/completions", request, affinity=affinity) as response:
                is_accepted = True
                yield {}
                async for chunk in _events(response):
                    first_token_ms = first_token_ms or clock.elapsed_ms()
                    if timings := chunk.get("timings"):
                        timings |= {"search_ms": 0, "first_token_ms": first_token_ms, "total_ms": clock.elapsed_ms()}
                        metrics.note_reply(chunk["usage"], timings, request.priority == Priority.QUESTION)
                    yield chunk
        except Refusal as refusal:
            if is_accepted and refusal.status >= 500:
                metrics.note_broken_reply(refusal.status)
            raise

    async with clock.within(request.deadline_ms, "the model could begin"):
        await anext(stream := chunks())  # once begun, it closes its connection even if nobody reads it
    return stream


async def _events(response: httpx.Response) -> AsyncIterator[Chunk]:
    is_whole = False
    async for line in response.aiter_lines():
        is_whole = is_whole or line == "data: [DONE]"
        if line.startswith("data: {"):
            if "error" in (chunk := json.loads(line.removeprefix("data: "))):
                raise Refusal.from_body(chunk)
            yield chunk
    if not is_whole:  # a proxy may end a broken stream as if it were done
        raise Refusal(503, UNREACHABLE)


async def embed(texts: list[str], priority: Priority | None = None, embedder: str | None = None) -> NDArray[np.float32]:
    request = protocol.EmbeddingRequest(input=texts, priority=priority or urgency.get(), embedder=embedder)
    reply = await _json("POST", "/v1/embeddings", request)
    return np.array([item["embedding"] for item in reply["data"]], np.float32)


async def rerank(query: str, texts: list[str]) -> list[float]:
    request = protocol.RerankRequest(query=query, documents=texts, priority=urgency.get())
    return (await _json("POST", "/v1/rerank", request))["scores"]


async def cache(request: CacheRequest) -> bool:
    """False if the disk tier has no room for the section."""
    return (await _json("POST", "/cache", request, affinity=request.section.document))["stored"]


async def cached_sections(workspace: str) -> dict[str, int]:
    """By document, on the server that has most of it. One that is away has none."""
    most: Counter[str] = Counter()
    for reply in await _from_each("GET", f"/cache?workspace={workspace}"):
        if not isinstance(reply, Refusal):
            most |= Counter(reply)
    return most


async def want(document: str, workspace: str) -> int:
    """Keep the document's sections longest. Returns how many of them the server that now answers for it has."""
    with suppress(Refusal):
        path = f"/cache/{document}?workspace={workspace}"
        return (await _json("PUT", path, patience=QUICK_S, affinity=document))["sections"]
    return 0


async def clear() -> None:
    await _tell_each("DELETE", "/cache")


async def forget(documents: list[str]) -> None:
    await _tell_each("POST", "/forget", protocol.ForgetRequest(documents=documents))
