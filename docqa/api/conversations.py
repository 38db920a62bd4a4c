from datetime import datetime
from typing import Literal
from uuid import UUID

from asgiref.sync import sync_to_async
from django.http import HttpResponse
from ninja import Query, Router, Schema, Status
from pydantic import Field

from docqa.answers import conversations
from docqa.answers.conversations import conversations_of, find_conversation
from docqa.answers.models import Conversation
from docqa.answers.schemas import Answer
from docqa.answers.transcript import transcript
from docqa.api.attachments import attachment, gives
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, Paging
from docqa.database import clear_log
from docqa.library.lookup import find_document
from docqa.names import Name
from inference.options import Strict

router = Router()


class ConversationFilter(Paging):
    search: str = Field("", max_length=conversations.LONGEST_SEARCH, description="Words that it must all have.")
    document_id: str | None = None


class ConversationChange(Strict):
    title: Name


class ConversationState(Schema):
    id: UUID
    title: str
    updated_at: datetime


class ConversationTurns(ConversationState):
    turns: list[Answer]


async def _whole(conversation: Conversation) -> ConversationTurns:
    turns = [Answer.model_validate(turn) async for turn in conversation.turns.all()]
    return ConversationTurns(**ConversationState.from_orm(conversation).dict(), turns=turns)


@router.get("/conversations", response=or_error({200: Paged[ConversationState]}))
async def list_conversations(request: Request, query: Query[ConversationFilter]) -> Paged[ConversationState]:
    """Your own, the latest first."""
    rows = conversations_of(request.auth).filter(conversations.mentioning(query.search))
    if query.document_id is not None:
        rows = rows.filter(conversations.about([await find_document(request.auth, query.document_id)]))
    found, count = await query.cut(rows)
    return Paged(items=list(map(ConversationState.from_orm, found)), count=count)


@router.get("/conversations/{id}", response=or_error({200: ConversationTurns}))
async def get_conversation(request: Request, id: str) -> ConversationTurns:
    return await _whole(await find_conversation(request.auth, id))


@router.patch("/conversations/{id}", response=or_error({200: ConversationState}))
async def rename_conversation(request: Request, id: str, body: ConversationChange) -> Conversation:
    conversation = await find_conversation(request.auth, id)
    conversation.title = body.title
    await Conversation.objects.filter(id=conversation.id).aupdate(title=body.title)
    return conversation


@router.delete("/conversations/{id}", response=or_error({204: None}))
async def delete_conversation(request: Request, id: str) -> Status[None]:
    await (await find_conversation(request.auth, id)).adelete()
    await sync_to_async(clear_log)()
    return Status(204, None)


@router.post("/conversations/{id}/stop", response=or_error({204: None}))
async def stop(request: Request, id: str) -> Status[None]:
    """Stop an answer that was asked with keep_going. What it has said is kept."""
    await conversations.stop_answers(await find_conversation(request.auth, id))
    return Status(204, None)


@router.get(
    "/conversations/{id}/export", response=or_error({}), openapi_extra=gives("text/markdown", "application/json")
)
async def export_conversation(request: Request, id: str, format: Literal["md", "json"] = "md") -> HttpResponse:
    conversation = await find_conversation(request.auth, id)
    if format == "json":
        text = (await _whole(conversation)).model_dump_json(indent=2)
        return attachment(text, "application/json", conversation.title, format)
    turns = [turn async for turn in conversation.turns.all()]
    text = transcript(conversation.title, turns, await conversations.document_names(conversation))
    return attachment(text, "text/markdown", conversation.title, format)
