"""OpenAI's protocol, for the plain model."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse
from ninja import Router

from docqa import model_server
from docqa.answers.events import event, event_stream
from docqa.api.auth import Request
from docqa.api.errors import or_error
from inference.protocol import ChatRequest, GenerateRequest, Refusal

Chunk = dict[str, Any]

router = Router()


@router.get("/models", response=or_error({200: dict}))
async def models(request: Request) -> dict[str, Any]:
    model = {"id": (await model_server.info()).model, "object": "model", "created": 0, "owned_by": "docqa"}
    return {"object": "list", "data": [model]}


@router.post("/chat/completions", response=or_error({200: dict}))
async def chat(request: Request, body: ChatRequest) -> dict[str, Any] | StreamingHttpResponse:
    chunks = model_server.chat(GenerateRequest(**dict(body), owner=str(request.auth.id)))
    first = await anext(chunks)  # a refusal comes here, while it can still set the status
    if body.stream:
        return event_stream(_events(first, chunks, bool(body.stream_options and body.stream_options.include_usage)))
    *pieces, last = [first, *[chunk async for chunk in chunks]]
    content = "".join(piece["choices"][0]["delta"].get("content", "") for piece in pieces)
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content},
        "finish_reason": pieces[-1]["choices"][0]["finish_reason"],
    }
    return last | {"object": "chat.completion", "choices": [choice]}


async def _events(first: Chunk, rest: AsyncGenerator[Chunk, None], with_usage: bool) -> AsyncGenerator[str, None]:
    try:
        async with aclosing(rest):
            yield event(first)
            async for chunk in rest:
                if chunk["choices"] or with_usage:
                    yield event(chunk)
    except Refusal as refusal:
        yield event(refusal.body)
    else:
        yield "data: [DONE]\n\n"
