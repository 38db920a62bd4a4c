from asgiref.sync import sync_to_async
from ninja import File, Form, Query, Router, Schema, Status, UploadedFile
from pydantic import Field

from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.ingest.deletion import delete_document
from docqa.ingest.progress import CachePolicy, DocumentState, set_cache_policy, state, states
from docqa.ingest.uploads import add_document
from docqa.library import models
from docqa.library.lookup import find_document, find_page, require_ready
from docqa.library.models import Document
from inference.refusal import Refusal

router = Router()


class Paging(Schema):
    limit: int = Field(100, ge=1, le=1000)
    offset: int = Field(0, ge=0, le=10**9)


class DocumentList(Schema):
    items: list[DocumentState]
    count: int


class DocumentChange(Schema):
    cache: CachePolicy


class PageText(Schema):
    text: str = Field(description="A paragraph or a table's row is a line, with tabs between cells.")
    label: str | None = Field(description="The printed number.")


class Bookmark(Schema):
    title: str
    page: int | None
    level: int = Field(description="0 at the top.")


class Outline(Schema):
    items: list[Bookmark]


def one_file(request: Request) -> None:
    if len(request.FILES.getlist("file")) > 1:
        raise Refusal.of("file", "Send one file in each request.")


@router.post("/documents", response=or_error({201: DocumentState}))
async def upload(
    request: Request,
    file: File[UploadedFile],
    password: Form[str] = "",
    cache: Form[CachePolicy] = "auto",
) -> Status[DocumentState]:
    """Upload a PDF of up to 200 MB and 5,000 pages. It is read in the background."""
    one_file(request)
    return Status(201, await state(await sync_to_async(add_document)(request.auth, file, password, cache=cache)))


@router.get("/documents", response=or_error({200: DocumentList}))
async def list_documents(request: Request, paging: Query[Paging]) -> DocumentList:
    """Newest first."""
    documents = Document.objects.of(request.auth).order_by("-created_at")
    page = [document async for document in documents[paging.offset : paging.offset + paging.limit]]
    return DocumentList(items=await states(page), count=await documents.acount())


@router.get("/documents/{id}", response=or_error({200: DocumentState}))
async def get_document(request: Request, id: str) -> DocumentState:
    return await state(await find_document(request.auth, id))


@router.patch("/documents/{id}", response=or_error({200: DocumentState}))
async def change_document(request: Request, id: str, body: DocumentChange) -> DocumentState:
    """Start or stop caching the document ahead of questions."""
    document = await find_document(request.auth, id)
    await set_cache_policy(document, body.cache)
    return await state(document)


@router.delete("/documents/{id}", response=or_error({204: None}))
async def delete(request: Request, id: str) -> Status[None]:
    """Remove the file, its text, vectors and KV state, and the answers drawn from it."""
    await delete_document(await find_document(request.auth, id))
    return Status(204, None)


@router.get("/documents/{id}/pages/{n}", response=or_error({200: PageText}))
async def get_page(request: Request, id: str, n: int) -> PageText:
    """Pages are physical, and count from 1."""
    page = await find_page(await find_document(request.auth, id), n)
    return PageText(text=page.text, label=page.label or None)


@router.get("/documents/{id}/outline", response=or_error({200: Outline}))
async def get_outline(request: Request, id: str) -> Outline:
    """The file's bookmarks, in order."""
    require_ready(document := await find_document(request.auth, id))
    outline = await models.Outline.objects.filter(document=document).afirst()
    return Outline(items=outline.bookmarks if outline else [])
