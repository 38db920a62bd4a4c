from uuid import UUID

from asgiref.sync import sync_to_async
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HTMX_STOP_POLLING

from docqa import model_server
from docqa.accounts.models import User
from docqa.answers.models import Turn
from docqa.ingest.deletion import delete_document
from docqa.ingest.progress import set_cache_policy, state, states
from docqa.ingest.uploads import MOST_BYTES, TOO_LARGE, find_or_add_document
from docqa.library.download import download
from docqa.library.lookup import find_document, find_page
from docqa.library.models import Collection, Document
from docqa.library.places import span_of
from docqa.web.refusals import signed_in
from inference.refusal import Refusal

DOCUMENTS_A_PAGE = 50


async def model_trouble() -> str:
    try:
        await model_server.info()
    except Refusal as refusal:
        return str(refusal)
    return ""


@signed_in
async def library(request: HttpRequest, user: User) -> HttpResponse:
    paginator = Paginator(Document.objects.of(user).order_by("-created_at"), DOCUMENTS_A_PAGE)
    listing = await sync_to_async(paginator.get_page)(request.GET.get("page"))
    documents = await states(await sync_to_async(lambda: list(listing))())
    trouble = await model_trouble()
    context = {
        "listing": listing,
        "documents": documents,
        "collections": [one async for one in Collection.objects.filter(workspace__owner=user)[:DOCUMENTS_A_PAGE]],
        "trouble": trouble,
        "changing": trouble or any(document.busy for document in documents),
        "most_bytes": MOST_BYTES,
        "too_large": TOO_LARGE,
    }
    return render(request, "web/_documents.html" if "HX-Request" in request.headers else "web/library.html", context)


@require_POST
@signed_in
async def upload(request: HttpRequest, user: User) -> HttpResponse:
    if (upload := request.FILES.get("file")) is None:
        raise Refusal(400, "Choose a PDF first.")
    password = request.POST.get("password", "")
    _, is_new = await sync_to_async(find_or_add_document)(user, upload, password, by_hand=True)
    return HttpResponse(status=201 if is_new else 200)


@signed_in
async def progress(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    if (found := await Document.objects.of(user).filter(id=id).afirst()) is None:
        return render(request, "web/_gone.html", status=HTMX_STOP_POLLING)
    document = await state(found)
    return render(request, "web/_live_progress.html", {"document": document, "trouble": await model_trouble()})


@require_POST
@signed_in
async def cache_now(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    await set_cache_policy(await find_document(user, id), "now")
    return redirect("library")


@signed_in
async def delete(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    document = await find_document(user, id)
    if request.method != "POST":
        return render(request, "web/delete.html", {"document": document})
    await delete_document(document)
    return redirect("library")


@signed_in
async def page(request: HttpRequest, user: User, id: UUID, number: int) -> HttpResponse:
    """A page's text. With `?turn=`, that answer's quote, or its `quote`th, is marked. No text is in the address."""
    document = await find_document(user, id)
    found = await find_page(document, number)
    key = request.GET.get("turn", "")[:18]
    turn = await Turn.objects.filter(conversation__user=user, id=key).afirst() if key.isdecimal() else None
    cited = [
        citation
        for place, citation in enumerate(turn.citations if turn else [])
        if (citation["document_id"], citation["page"]) == (str(id), number)
        and request.GET.get("quote", str(place)) == str(place)
    ]
    start, end = cited and span_of(cited[0]["quote"], found.text) or (0, 0)
    parts = {"before": found.text[:start], "quote": found.text[start:end], "after": found.text[end:]}
    context = {"document": document, "page": found, "turn": turn, **parts}
    return render(request, "web/page.html", context)


@signed_in
async def file(request: HttpRequest, user: User, id: UUID) -> StreamingHttpResponse:
    return await download(await find_document(user, id))
