"""Calls the generation server. Every failure reaches callers as a `Refusal`."""

import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import httpx

from inference.protocol import KEEP_ALIVE
from inference.refusal import Refusal
from inference.relay.dialects import Body

AWAY = "The generation server is starting, or has stopped. Try again shortly."
QUICK_S = 5


class Client:
    def __init__(self, url: str, key: str) -> None:
        # No connection is kept: closing one is what stops a generation.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        self._http = httpx.AsyncClient(
            transport=httpx.AsyncHTTPTransport(limits=limits, socket_options=KEEP_ALIVE),
            base_url=url.rstrip("/").removesuffix("/v1"),
            headers={"Authorization": f"Bearer {key}"} if key else {},
            trust_env=False,
        )

    async def json(self, method: str, path: str, body: Body | None = None) -> Any:
        async with self._call(method, path, body, QUICK_S) as response:
            try:
                return json.loads(await response.aread())
            except ValueError as error:
                raise misconfigured("It does not answer in JSON") from error

    async def completion(self, body: Body, accepted: Callable[[], object]) -> AsyncGenerator[Body, None]:
        async with self._call("POST", "/v1/completions", body, None) as response:
            accepted()
            async for line in response.aiter_lines():
                if line == "data: [DONE]":
                    return
                if line.startswith("data: "):
                    if "choices" not in (chunk := json.loads(line.removeprefix("data: "))):
                        raise _refusal(chunk, 500)
                    yield chunk
        raise Refusal(503, AWAY)

    @asynccontextmanager
    async def _call(
        self, method: str, path: str, body: Body | None, patience: float | None
    ) -> AsyncIterator[httpx.Response]:
        timeout = httpx.Timeout(patience, connect=QUICK_S)
        try:
            async with self._http.stream(method, path, json=body, timeout=timeout) as response:
                if not response.is_success:
                    said = {}
                    with suppress(ValueError):
                        said = json.loads(await response.aread())
                    raise _refusal(said, response.status_code)
                yield response
        except httpx.TransportError as error:
            raise Refusal(503, AWAY) from error


def misconfigured(reason: str) -> Refusal:
    return Refusal(503, f"The generation server cannot be used. {reason}.", code="model_failed")


def _refusal(body: Body, status: int) -> Refusal:
    error = body["error"] if isinstance(body.get("error"), dict) else body  # SGLang's is bare, but in a stream
    status = error["code"] if isinstance(error.get("code"), int) else status
    if status in (401, 403):
        return misconfigured("It refuses DOCQA_GENERATION_KEY")
    if status in (301, 302, 307, 308, 404, 405):
        return misconfigured("Check DOCQA_GENERATION_URL")
    if status in (429, 502, 503, 504):
        return Refusal(503, AWAY)
    message = str(error.get("message", f"status {status}"))[:300]
    return Refusal(400 if status < 500 else 502, f"The generation server refused the request: {message}")
