"""OpenAI's chat protocol: the plain model, or answers from the documents that are attached."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse
from ninja import Router

from docqa import admission, model_server
from docqa.answers.events import event, event_stream
from docqa.api import chat_documents
from docqa.api.attachments import gives
from docqa.api.auth import Request
from docqa.api.chat_request import ChatRequest
from docqa.api.errors import or_error
from docqa.faults import refusal_for
from docqa.model_server import Chunk
from inference.protocol import GenerateRequest
from inference.refusal import Refusal

router = Router()


async def _model() -> dict[str, Any]:
    info = await model_server.info()
    return {"id": info.model, "object": "model", "created": 0, "owned_by": "docqa", "precision": info.precision}


@router.get("/models", response=or_error({200: dict}))
async def models(request: Request) -> dict[str, Any]:
    return {"object": "list", "data": [await _model()]}


@router.get("/models/{path:name}", response=or_error({200: dict}))
async def model(request: Request, name: str) -> dict[str, Any]:
    if (loaded := await _model())["id"] != name:
        raise Refusal(404, f"The one model here is {loaded['id']}.", "model", "model_not_found")
    return loaded


@router.post("/chat/completions", response=or_error({200: dict}), openapi_extra=gives("text/event-stream"))
async def chat(request: Request, body: ChatRequest) -> dict[str, Any] | StreamingHttpResponse:
    attached = any(message.files for message in body.messages)
    chunks = await (chat_documents.answer if attached else _plain_answer)(request, body)
    first = await anext(chunks)  # a failure before the first token can still set the status
    if body.stream:
        return event_stream(_events(first, chunks, body.stream_options.include_usage))
    return _whole([first, *[chunk async for chunk in chunks]], body.logprobs)


async def _plain_answer(request: Request, body: ChatRequest) -> AsyncGenerator[Chunk]:
    admission.admit(request.auth.id)
    generate = GenerateRequest(
        messages=[message.plain for message in body.messages],
        json_schema=body.json_schema,
        owner=str(request.auth.id),
        **body.options(),
    )
    return await model_server.chat(generate)


def _whole(chunks: list[Chunk], with_logprobs: bool) -> dict[str, Any]:
    *_, ending, last = chunks
    choices = [chunk["choices"][0] for chunk in chunks[:-1]]
    content = "".join(choice["delta"].get("content", "") for choice in choices)
    entries = [entry for choice in choices if choice["logprobs"] for entry in choice["logprobs"]["content"]]
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, "refusal": None} | choices[-1]["delta"],
        "logprobs": {"content": entries, "refusal": None} if with_logprobs else None,
        "finish_reason": choices[-1]["finish_reason"],
    }
    return ending | last | {"object": "chat.completion", "choices": [choice]}


async def _events(first: Chunk, rest: AsyncGenerator[Chunk], with_usage: bool) -> AsyncGenerator[str]:
    try:
        async with aclosing(rest):
            yield event(first)
            async for chunk in rest:
                if chunk["choices"] or with_usage:
                    yield event(chunk)
    except Exception as error:
        yield event(refusal_for(error).body)
    else:
        yield "data: [DONE]\n\n"
