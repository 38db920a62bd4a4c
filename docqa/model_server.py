"""The one client of the model server. Every failure reaches callers as a `Refusal`."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from typing import Any

import httpx
import numpy as np
from django.conf import settings
from numpy.typing import NDArray
from pydantic import BaseModel

from docqa import clock
from inference.priority import Priority
from inference.protocol import Activity, CacheRequest, EmbeddingRequest, GenerateRequest, ModelInfo, RerankRequest
from inference.refusal import Refusal

Chunk = dict[str, Any]

UNREACHABLE = "The model server is starting, or has stopped. Try again shortly."
QUICK_S = 10  # for calls that compute nothing; the others wait their turn, however long that is

urgency = ContextVar("urgency", default=Priority.QUESTION)  # of the current request's searches
_TLS = httpx.create_ssl_context()  # slow to make


@asynccontextmanager
async def _call(
    method: str, path: str, body: BaseModel | None = None, patience: float | None = None
) -> AsyncIterator[httpx.Response]:
    # A connection a call: closing it is what stops a generation, and it ties the client to no event loop.
    socket = None if settings.MODEL_SERVER_URL else str(settings.MODEL_SERVER_SOCKET)
    client = httpx.AsyncClient(
        transport=httpx.AsyncHTTPTransport(uds=socket, verify=_TLS),
        base_url=settings.MODEL_SERVER_URL or "http://model-server",
        headers={"Authorization": f"Bearer {settings.MODEL_SERVER_SECRET}".strip()},
        timeout=httpx.Timeout(patience, connect=QUICK_S),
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
        return Refusal(502, f"The model server failed with status {response.status_code}.")
    refusal = Refusal.from_body(response.json())
    # A wrong secret is our fault, not a fault in the caller's key.
    return Refusal(503, str(refusal)) if refusal.status == 401 else refusal


async def _json(method: str, path: str, body: BaseModel | None = None, patience: float | None = None) -> Any:
    async with _call(method, path, body, patience) as response:
        return json.loads(await response.aread())


async def info() -> ModelInfo:
    return ModelInfo.model_validate(await _json("GET", "/info", patience=QUICK_S))


async def activity() -> Activity:
    return Activity.model_validate(await _json("GET", "/activity", patience=QUICK_S))


async def chat(request: GenerateRequest) -> AsyncGenerator[Chunk, None]:
    """Returns once the request is accepted. Gives OpenAI's stream chunks; the last has the usage and timings."""

    async def chunks() -> AsyncGenerator[Chunk, None]:
        request.spent_ms, first_token_ms = clock.elapsed_ms(), None
        async with _call("POST", "/v1/chat/completions", request) as response:
            yield {}
            async for line in response.aiter_lines():
                if line.startswith("data: {"):
                    chunk = json.loads(line.removeprefix("data: "))
                    if "error" in chunk:
                        raise Refusal.from_body(chunk)
                    first_token_ms = first_token_ms or clock.elapsed_ms()
                    if timings := chunk.get("timings"):
                        timings |= {"search_ms": 0, "first_token_ms": first_token_ms, "total_ms": clock.elapsed_ms()}
                    yield chunk

    async with clock.within(request.deadline_ms, "the model could begin"):
        await anext(stream := chunks())  # once begun, it closes its connection even if nobody reads it
    return stream


async def embed(texts: list[str], priority: Priority | None = None) -> NDArray[np.float32]:
    reply = await _json("POST", "/v1/embeddings", EmbeddingRequest(input=texts, priority=priority or urgency.get()))
    return np.array([item["embedding"] for item in reply["data"]], np.float32)


async def rerank(query: str, texts: list[str]) -> list[float]:
    request = RerankRequest(query=query, documents=texts, priority=urgency.get())
    return (await _json("POST", "/v1/rerank", request))["scores"]


async def cache(request: CacheRequest) -> bool:
    """False if the disk tier has no room for the section."""
    return (await _json("POST", "/cache", request))["stored"]


async def cached_sections(workspace: str) -> dict[str, int]:
    """By document. Empty while the model server is away."""
    try:
        return await _json("GET", f"/cache?workspace={workspace}", patience=QUICK_S)
    except Refusal:
        return {}


async def want(document: str) -> None:
    """Keep the document's cached sections longest. It is only a hint, so it may be lost."""
    with suppress(Refusal):
        await _json("PUT", f"/cache/{document}", patience=QUICK_S)


async def clear() -> None:
    await _json("DELETE", "/cache")


async def forget(document: str) -> None:
    await _json("DELETE", f"/cache/{document}", patience=QUICK_S)
