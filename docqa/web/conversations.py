"""The reading view, its stream of answers, and the history."""

import re
from typing import Any
from uuid import UUID

from django.db.models import Count, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from docqa.accounts.models import User
from docqa.answers import asking, conversations
from docqa.answers.conversations import conversations_of, document_names, find_conversation
from docqa.answers.events import reply_stream
from docqa.answers.models import Turn
from docqa.answers.schemas import Question
from docqa.ids import find
from docqa.ingest.progress import note_use
from docqa.library.lookup import find_document, find_documents
from docqa.library.models import Document
from docqa.web.answer_html import answer_html
from docqa.web.layout import ROWS_A_PAGE, listed, show
from docqa.web.library import progress_of, scope
from docqa.web.refusals import signed_in
from docqa.web.templatetags.widgets import parts_done
from docqa.web.turns import turn_html
from inference.refusal import Refusal

MOST_RECENT = 8
RESHAPES = re.compile(r"[\n*`|]")  # after one of these, the Markdown so far may look different


@signed_in
async def read(request: HttpRequest, user: User, id: UUID, number: int | None = None) -> HttpResponse:
    """The page's script goes to page `number`."""
    document = await find_document(user, id)
    return await _show(request, user, [document], selection={"document_ids": [id]})


@signed_in
async def start(request: HttpRequest, user: User) -> HttpResponse:
    if ids := request.GET.getlist("document"):
        return await _show(request, user, await find_documents(user, ids), selection={"document_ids": ids})
    workspace, collection, rows = await scope(request, user)
    selection = {"collection_id": collection.id} if collection else {"workspace_id": workspace.id}
    title = collection.name if collection else workspace.name or "Library"
    return await _show(request, user, [document async for document in rows], selection=selection, title=title)


@signed_in
async def resume(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    conversation = await find_conversation(user, id)
    documents = [one async for one in Document.objects.of(user).filter(conversations=conversation).order_by("name")]
    names = await document_names(conversation) | {str(document.id): document.name for document in documents}
    turns = [turn async for turn in conversation.turns.all()]
    last = next((turn.citations[0] for turn in reversed(turns) if turn.citations), None)
    context = {"turns": [turn_html(turn, names) for turn in turns], "names": names, "last": last}
    return await _show(request, user, documents, conversation=conversation, selection={}, **context)


async def _show(request: HttpRequest, user: User, documents: list[Document], **context: Any) -> HttpResponse:
    if not documents:
        raise Refusal(409, "There are no documents there to ask.")
    alone = documents if len(documents) == 1 else []
    for document in alone:
        await note_use(document)
    recent = conversations_of(user).filter(conversations.about(documents))[:MOST_RECENT]
    names = {str(document.id): document.name for document in documents}
    context = {"count": len(documents), "names": names, "recent": recent} | await progress_of(alone) | context
    context["afresh"] = _afresh(documents)
    return await show(request, user, "reading", documents[0].workspace_id, **context)


def _afresh(documents: list[Document]) -> str:
    """Where a new conversation on the documents starts. Too many for an address become their whole workspace."""
    if len(documents) == 1:
        return reverse("document", args=[documents[0].id])
    query = {"document": [one.id for one in documents]}
    return reverse(
        "new-conversation", query=query if len(documents) <= ROWS_A_PAGE else {"workspace": documents[0].workspace_id}
    )


@require_POST
@signed_in
async def ask(request: HttpRequest, user: User) -> StreamingHttpResponse:
    """As the API's `/ask`, but with HTML in its events."""
    reply = await asking.ask(user, Question.from_json(request.body))
    said = ""

    def shown(turn: Turn) -> dict[str, str]:
        return {
            "html": turn_html(turn, reply.names),
            "conversation": str(turn.conversation_id),
            "url": reverse("conversation", args=[turn.conversation_id]),
        }

    def token(text: str) -> dict[str, str]:
        nonlocal said
        is_new_shape, said = RESHAPES.search(said[-2:] + text) or not said, said + text
        return {"html": answer_html(said, reply.names)} if is_new_shape else {"text": text}

    response = reply_stream(reply, shown, shown, token, lambda progress: progress | {"text": parts_done(progress)})
    await note_use(reply.turn.document)  # only now: a reload in the meantime would cancel us
    return response


@signed_in
async def turn(request: HttpRequest, user: User, id: UUID, number: int) -> HttpResponse:
    """The page follows an answer here once it has lost the stream."""
    conversation = await find_conversation(user, id)
    found = await find(conversation.turns.all(), number, "answer")
    return HttpResponse(turn_html(found, await document_names(conversation)))


@signed_in
async def history(request: HttpRequest, user: User) -> HttpResponse:
    query = request.GET.get("q", "")[: conversations.LONGEST_SEARCH]
    first = Turn.objects.filter(conversation=OuterRef("pk")).values("document__name")[:1]
    rows = conversations_of(user).filter(conversations.mentioning(query))
    listing = await listed(request, rows.annotate(document=Subquery(first), questions=Count("turns")))
    return await show(request, user, "history", listing=listing, query=query)
