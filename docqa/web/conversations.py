from uuid import UUID

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from docqa.accounts.models import User
from docqa.answers import asking
from docqa.answers.conversations import conversations_about, find_conversation
from docqa.answers.events import event_stream, reply_events
from docqa.answers.models import Conversation, Turn
from docqa.answers.schemas import Question
from docqa.ingest.progress import note_use, states
from docqa.library.lookup import find_document
from docqa.library.models import Document
from docqa.web.documents import model_trouble
from docqa.web.refusals import signed_in
from inference.protocol import Refusal


@signed_in
async def start(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    return await _show(request, user, [await find_document(user, id)], None)


@signed_in
async def resume(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    conversation = await find_conversation(user, id)
    return await _show(request, user, [document async for document in conversation.documents.all()], conversation)


async def _show(
    request: HttpRequest, user: User, documents: list[Document], conversation: Conversation | None
) -> HttpResponse:
    if len(documents) == 1:
        await note_use(documents[0])
    earlier = conversations_about(documents).filter(user=user).order_by("-updated_at")
    context = {
        "documents": await states(documents),
        "trouble": await model_trouble(),
        "conversation": conversation,
        "turns": [turn async for turn in conversation.turns.all()] if conversation else [],
        "conversations": [other async for other in earlier],
    }
    return render(request, "web/conversation.html", context)


@require_POST
@signed_in
async def ask(request: HttpRequest, user: User) -> StreamingHttpResponse:
    try:
        question = Question(
            question=request.POST.get("question", ""),
            document_ids=request.POST.getlist("document"),
            conversation_id=request.POST.get("conversation") or None,
        )
    except ValidationError as error:
        raise Refusal(400, error.errors()[0]["msg"].removeprefix("Value error, ")) from error
    reply = await asking.ask(user, question)
    await note_use(reply.turn.document)
    return event_stream(reply_events(reply, lambda turn: _shown(turn, live=True), _shown))


def _shown(turn: Turn, live: bool = False) -> dict[str, str]:
    return {
        "html": render_to_string("web/_turn.html", {"turn": turn, "live": live, "fresh": True}),
        "conversation": str(turn.conversation_id),
        "url": reverse("conversation", args=[turn.conversation_id]),
    }
