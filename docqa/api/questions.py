from typing import Any
from uuid import UUID

from django.http import StreamingHttpResponse
from ninja import Router, Schema, Status

from docqa.answers import asking
from docqa.answers.conversations import find_conversation
from docqa.answers.events import event_stream, reply_events
from docqa.answers.models import Turn
from docqa.answers.schemas import Answer, Question
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.ingest.progress import note_use

router = Router()


class ConversationTurns(Schema):
    id: UUID
    turns: list[Answer]


def _sources(turn: Turn) -> dict[str, Any]:
    return {"sources": turn.sources, "conversation_id": str(turn.conversation_id)}


def _answer(turn: Turn) -> dict[str, Any]:
    return Answer.model_validate(turn).model_dump(mode="json")


@router.post("/ask", response=or_error({200: Answer}))
async def ask(request: Request, body: Question) -> Turn | StreamingHttpResponse:
    """Ask a question of some documents. Closing the connection stops the answer."""
    reply = await asking.ask(request.auth, body)
    await note_use(reply.turn.document)
    if body.stream:
        return event_stream(reply_events(reply, _sources, _answer))
    async for _ in reply.chunks():
        pass
    return reply.turn


@router.post("/prefill", response=or_error({204: None}))
async def prefill(request: Request, body: Question) -> Status[None]:
    """Get ready for a question that is still being typed. It takes what `/ask` takes, and stores no conversation."""
    await asking.prefill(request.auth, body)
    return Status(204, None)


@router.get("/conversations/{id}", response=or_error({200: ConversationTurns}))
async def get_conversation(request: Request, id: str) -> dict[str, Any]:
    conversation = await find_conversation(request.auth, id)
    return {"id": conversation.id, "turns": [turn async for turn in conversation.turns.all()]}
