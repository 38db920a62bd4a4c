"""The documents of a workspace or a collection, and search inside them."""

import re
from typing import Any

from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from docqa import admission
from docqa.accounts.models import User, Workspace
from docqa.accounts.workspaces import find_workspace
from docqa.answers.declines import is_far_off
from docqa.answers.schemas import LONGEST_QUESTION
from docqa.ids import parse_id
from docqa.ingest.models import Pause
from docqa.ingest.progress import states
from docqa.ingest.uploads import MOST_BYTES, TOO_LARGE
from docqa.library.lookup import find_collection
from docqa.library.models import Collection, Document
from docqa.library.places import citation_of
from docqa.library.selection import ready
from docqa.search.finding import find_passages
from docqa.search.terms import telling
from docqa.web.layout import ROWS_A_PAGE, chosen_workspace, listed, model_trouble, show
from docqa.web.refusals import signed_in
from inference.refusal import Refusal

MOST_FOUND = 12


async def scope(request: HttpRequest, user: User) -> tuple[Workspace, Collection | None, QuerySet[Document]]:
    """The documents that the address names by `collection` or `workspace`, newest first."""
    if key := request.GET.get("collection"):
        collection = await find_collection(user, key)
        workspace = await find_workspace(user, collection.workspace_id)
        return workspace, collection, collection.documents.order_by("-created_at")
    workspace = await chosen_workspace(request, user)
    return workspace, None, workspace.documents.order_by("-created_at")


async def progress_of(documents: list[Document]) -> dict[str, Any]:
    """For `_progress.html` and `_watcher.html`."""
    found = await states(documents)
    busy = [document.id for document in found if document.busy]
    return {"documents": found, "busy": busy, "trouble": await model_trouble(), "paused": await Pause.objects.aexists()}


@signed_in
async def library(request: HttpRequest, user: User) -> HttpResponse:
    workspace, collection, documents = await scope(request, user)
    listing = await listed(request, documents)
    context = await progress_of(list(listing)) | {
        "listing": listing,
        "collection": collection,
        "collections": workspace.collections.annotate(count=Count("documents")).order_by("name", "id"),
        "most_bytes": MOST_BYTES,
        "too_large": TOO_LARGE,
    }
    return await show(request, user, "library", workspace.id, **context)


@signed_in
async def progress(request: HttpRequest, user: User) -> HttpResponse:
    """It replaces each `id`'s progress where that stands on the page, and leaves the rest alone."""
    keys = filter(None, map(parse_id, request.GET.getlist("id")[:ROWS_A_PAGE]))
    context = await progress_of([document async for document in Document.objects.of(user).filter(id__in=list(keys))])
    return render(request, "web/_changes.html", context | {"can_edit": "edit" in request.GET})


@signed_in
async def search(request: HttpRequest, user: User) -> HttpResponse:
    workspace, collection, documents = await scope(request, user)
    query = " ".join(request.GET.get("q", "").replace("\x00", " ").split())
    context: dict[str, Any] = {"query": query, "collection": collection}
    if len(query) > LONGEST_QUESTION:
        raise Refusal(400, f"A search may have up to {LONGEST_QUESTION:,} characters.")
    if query:
        admission.admit(user.id)
        every = [document async for document in documents]
        context["named"] = [one for one in every if query.casefold() in one.name.casefold()][:MOST_FOUND]
        context["unread"] = len(every) - len(searchable := ready(every))
        try:
            context["found"] = await _found(searchable, query) if searchable else []
        except Refusal as refusal:
            context["trouble"] = str(refusal)
    return await show(request, user, "search", workspace.id, **context)


async def _found(documents: list[Document], query: str) -> list[dict[str, Any]]:
    hits, index = await find_passages(documents, query, MOST_FOUND)
    names, wanted = {document.id: document.name for document in documents}, telling(query)
    return [
        await citation_of(hit.passage)
        | {
            "name": names[hit.passage.document_id],
            "runs": [(word, bool(telling(word) & wanted)) for word in re.split(r"(\w+)", hit.passage.text)],
        }
        for hit in hits
        if not is_far_off(index, wanted, [hit])
    ]
