"""The model server's private HTTP interface. Chat completions are OpenAI's, and always streamed."""

import asyncio
import hmac
import json
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from inference import protocol
from inference.cache import disk
from inference.refusal import Refusal
from inference.service import Reply, Service

Handler = Callable[[Service, Request], Awaitable[Any]]
# Callers read the status in the body. On this one nginx tries another server, and yet does not take ours for dead,
# which would hide the reason.
NO_MODEL = 403


class Server:
    """Answers from the start: until `service` is set, with the reason why it is not."""

    def __init__(self, secret: str, reason: str, cache_folder: Path) -> None:
        self.service: Service | None = None
        self.reason = reason
        self.failed = False
        self._cache_folder = cache_folder
        self._authorization = f"Bearer {secret}".encode() if secret else None
        self.app = Starlette(
            routes=[
                self._route("GET", "/info", info),
                self._route("GET", "/activity", activity),
                self._route("POST", "/v1/chat/completions", chat),
                self._route("POST", "/v1/embeddings", embeddings),
                self._route("POST", "/v1/rerank", rerank),
                self._route("POST", "/cache", cache),
                self._route("GET", "/cache", cache_counts),
                self._route("DELETE", "/cache", clear),
                self._route("PUT", "/cache/{document}", want),
                self._route("POST", "/forget", forget),
            ]
        )

    def _route(self, method: str, path: str, handler: Handler) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                result = await self._handle(handler, request)
            except ValidationError as error:
                return JSONResponse(Refusal(400, str(error.errors(include_input=False))).body, 400)
            except ClientDisconnect:  # as when a question is sent while it is being read ahead
                return Response(status_code=400)
            except Refusal as refusal:
                return JSONResponse(refusal.body, refusal.status if self.service or refusal.status != 503 else NO_MODEL)
            return result if isinstance(result, Response) else JSONResponse(result)

        return Route(path, endpoint, methods=[method])

    async def _handle(self, handler: Handler, request: Request) -> Any:
        given = request.headers.get("Authorization", "").encode()
        if self._authorization and not hmac.compare_digest(given, self._authorization):
            raise Refusal(401, "The model server's secret is wrong.")
        if self.service:
            return await handler(self.service, request)
        if not (self.failed and handler is forget):
            raise Refusal(503, self.reason, code="model_failed" if self.failed else None)
        for document in protocol.ForgetRequest.model_validate_json(await request.body()).documents:
            disk.erase(self._cache_folder, document)
        return {}


async def info(service: Service, request: Request) -> dict[str, Any]:
    return (await service.info()).model_dump()


async def activity(service: Service, request: Request) -> dict[str, Any]:
    return service.activity().model_dump()


async def chat(service: Service, request: Request) -> Response:
    """The response starts once the request is accepted."""
    body = protocol.GenerateRequest.model_validate_json(await request.body())
    model = (await service.info()).model
    generation = await service.generate(body)

    async def events() -> AsyncIterator[str]:
        try:
            yield ""
            async for chunk in _chunks(generation, model, body.logprobs):
                yield f"data: {json.dumps(chunk)}\n\n"
            yield "data: [DONE]\n\n"
        except Refusal as refusal:
            yield f"data: {json.dumps(refusal.body)}\n\n"
        finally:
            generation.cancel()

    await anext(stream := events())  # once begun, it is closed even if the client leaves before it is read
    return StreamingResponse(stream, media_type="text/event-stream")


async def _chunks(generation: Reply, model: str, with_logprobs: bool) -> AsyncIterator[dict[str, Any]]:
    head = {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion.chunk",
        "created": int(time.time()),
        "model": model,
    }
    role, choice = {"role": "assistant"}, {"index": 0, "logprobs": None, "finish_reason": None}
    async for piece, entries in generation.pieces():
        logprobs = {"content": entries, "refusal": None} if with_logprobs else None
        yield head | {"choices": [choice | {"delta": role | {"content": piece}, "logprobs": logprobs}]}
        role = {}
    timings = generation.timings()
    yield head | {"choices": [choice | {"delta": role, "finish_reason": generation.finish_reason}]}
    yield head | {"choices": [], "usage": await asyncio.to_thread(generation.usage), "timings": timings}


async def embeddings(service: Service, request: Request) -> dict[str, Any]:
    body = protocol.EmbeddingRequest.model_validate_json(await request.body())
    vectors = await service.embed(body.input, body.priority, body.embedder)
    return {"data": [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]}


async def rerank(service: Service, request: Request) -> dict[str, Any]:
    body = protocol.RerankRequest.model_validate_json(await request.body())
    return {"scores": await service.rerank(body.query, body.documents, body.priority)}


async def cache(service: Service, request: Request) -> dict[str, Any]:
    return {"stored": await service.cache(protocol.CacheRequest.model_validate_json(await request.body()))}


async def cache_counts(service: Service, request: Request) -> dict[str, int]:
    return service.cached_sections(request.query_params.get("workspace", ""))


async def clear(service: Service, request: Request) -> dict[str, Any]:
    await service.clear()
    return {}


async def want(service: Service, request: Request) -> dict[str, Any]:
    await asyncio.to_thread(service.want, document := request.path_params["document"])
    return {"sections": (await cache_counts(service, request)).get(document, 0)}


async def forget(service: Service, request: Request) -> dict[str, Any]:
    await service.forget(protocol.ForgetRequest.model_validate_json(await request.body()).documents)
    return {}
