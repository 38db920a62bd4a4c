from uuid import UUID

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from docqa.accounts.models import User
from docqa.answers import asking
from docqa.answers.conversations import conversations_about, find_conversation
from docqa.answers.events import event_stream, reply_events
from docqa.answers.models import Conversation, Turn
from docqa.answers.schemas import Question
from docqa.ingest.progress import note_use, states
from docqa.library.lookup import find_collection, find_document
from docqa.library.models import Document
from docqa.web.documents import model_trouble
from docqa.web.refusals import signed_in
from docqa.web.turns import turn_html

MOST_LISTED = 100  # earlier conversations


@signed_in
async def start(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    return await _show(request, user, [await find_document(user, id)], fields={"document": id})


@signed_in
async def start_on_library(request: HttpRequest, user: User) -> HttpResponse:
    documents = [document async for document in Document.objects.of(user)]
    return await _show(request, user, documents, title="Library", fields={"library": 1})


@signed_in
async def start_on_collection(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    collection = await find_collection(user, id)
    documents = [document async for document in collection.documents.all()]
    return await _show(request, user, documents, title=collection.name, fields={"collection": id})


@signed_in
async def resume(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    conversation = await find_conversation(user, id)
    return await _show(request, user, [document async for document in conversation.documents.all()], conversation)


async def _show(
    request: HttpRequest,
    user: User,
    documents: list[Document],
    conversation: Conversation | None = None,
    **selection: object,
) -> HttpResponse:
    if len(documents) == 1:
        await note_use(documents[0])
    earlier = conversations_about(documents).filter(user=user).order_by("-updated_at")
    names = {str(document.id): document.name for document in documents}
    context = {
        "count": len(documents),
        "document": (await states(documents))[0] if len(documents) == 1 else None,
        "trouble": await model_trouble(),
        "conversation": conversation,
        "turns": [turn_html(turn, names) async for turn in conversation.turns.all()] if conversation else [],
        "conversations": [other async for other in earlier[:MOST_LISTED]],
    }
    return render(request, "web/conversation.html", context | selection)


def _question(request: HttpRequest) -> Question:
    return Question.checked(
        question=request.POST.get("question", ""),
        document_ids=request.POST.getlist("document"),
        collection_id=request.POST.get("collection"),
        library="library" in request.POST,
        conversation_id=request.POST.get("conversation") or None,
    )


@require_POST
@signed_in
async def prefill(request: HttpRequest, user: User) -> HttpResponse:
    await asking.prefill(user, _question(request))
    return HttpResponse(status=204)


@require_POST
@signed_in
async def ask(request: HttpRequest, user: User) -> StreamingHttpResponse:
    reply = await asking.ask(user, _question(request))
    await note_use(reply.turn.document)

    def shown(turn: Turn, live: bool = False) -> dict[str, str]:
        return {
            "html": turn_html(turn, reply.names, live=live, fresh=True),
            "conversation": str(turn.conversation_id),
            "url": reverse("conversation", args=[turn.conversation_id]),
        }

    return event_stream(reply_events(reply, lambda turn: shown(turn, live=True), shown))
