from typing import Any

from django.http import StreamingHttpResponse
from ninja import Router, Status

from docqa.answers import asking
from docqa.answers.events import chunks_of, reply_stream
from docqa.answers.models import Turn
from docqa.answers.schemas import Answer, Question
from docqa.api.attachments import gives
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.ingest.progress import note_use

router = Router()


def _sources(turn: Turn) -> dict[str, Any]:
    return {"sources": turn.sources, "conversation_id": str(turn.conversation_id)}


def _answer(turn: Turn) -> dict[str, Any]:
    return Answer.model_validate(turn).model_dump(mode="json")


@router.post("/ask", response=or_error({200: Answer}), openapi_extra=gives("text/event-stream"))
async def ask(request: Request, body: Question) -> Turn | StreamingHttpResponse:
    """Ask a question of some documents. Closing the connection stops the answer, unless it is to keep going."""
    reply = await asking.ask(request.auth, body)
    begun = reply_stream(reply, _sources, _answer) if body.stream else chunks_of(reply)
    await note_use(reply.turn.document)
    if isinstance(begun, StreamingHttpResponse):
        return begun
    async for _ in begun:
        pass
    return reply.turn


@router.post("/prefill", response=or_error({204: None}))
async def prefill(request: Request, body: Question) -> Status[None]:
    """Get ready for a question that is still being typed. It takes what `/ask` takes, and stores no conversation."""
    await asking.prefill(request.auth, body)
    return Status(204, None)
