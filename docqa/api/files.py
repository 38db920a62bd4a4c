"""OpenAI's files. A file is a document, under the same id."""

from typing import Any, Literal

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from ninja import File, Form, Query, Router, Schema, UploadedFile
from pydantic import Field

from docqa.accounts.workspaces import find_workspace
from docqa.api.auth import Request
from docqa.api.documents import one_file
from docqa.api.errors import or_error, refuse_others
from docqa.api.pages import A_PDF
from docqa.ids import parse_id
from docqa.ingest.deletion import delete_document
from docqa.ingest.uploads import add_document
from docqa.library.download import download
from docqa.library.lookup import find_document
from docqa.library.models import Document
from inference.refusal import Refusal

STATUSES: dict[str, str] = {Document.Status.READY: "processed", Document.Status.FAILED: "error"}

router = Router()


class FileObject(Schema):
    id: str
    object: Literal["file"] = "file"
    bytes: int
    created_at: int
    filename: str
    purpose: str
    status: str = Field(description="uploaded, then processed or error.")
    status_details: str | None


class Listing(Schema):
    after: str | None = None
    limit: int = Field(10_000, ge=1, le=10_000)
    order: Literal["asc", "desc"] = "desc"
    purpose: str | None = Field(None, pattern=r"^[\w-]*$")


class FileList(Schema):
    object: Literal["list"] = "list"
    data: list[FileObject]
    first_id: str | None
    last_id: str | None
    has_more: bool


def _file(document: Document) -> FileObject:
    return FileObject(
        id=str(document.id),
        bytes=document.size,
        created_at=int(document.created_at.timestamp()),
        filename=document.name,
        purpose=document.purpose,
        status=STATUSES.get(document.status, "uploaded"),
        status_details=document.error or None,
    )


@router.post("/files", response=or_error({200: FileObject}))
async def create(
    request: Request,
    file: File[UploadedFile],
    purpose: Form[Literal["user_data", "assistants"]],
    password: Form[str] = "",
) -> FileObject:
    """Upload a PDF. A chat may attach it at once, and waits until it has been read."""
    refuse_others([*request.POST, *request.FILES], "file", "purpose", "password")
    one_file(request)
    workspace = await find_workspace(request.auth, None)
    return _file(await sync_to_async(add_document)(workspace, file, password, purpose=purpose))


@router.get("/files", response=or_error({200: FileList}))
async def list_files(request: Request, listing: Query[Listing]) -> FileList:
    """Those of your personal workspace."""
    refuse_others(request.GET, *Listing.model_fields)
    rising = listing.order == "asc"
    documents = (await find_workspace(request.auth, None)).documents.order_by("created_at" if rising else "-created_at")
    if listing.purpose:
        documents = documents.filter(purpose=listing.purpose)
    if listing.after:
        key = parse_id(listing.after)
        if not key or not (last_seen := await Document.objects.of(request.auth).filter(id=key).afirst()):
            raise Refusal(404, "after: There is no such file. If it has been deleted, list from the start.", "after")
        since = last_seen.created_at
        documents = documents.filter(created_at__gt=since) if rising else documents.filter(created_at__lt=since)
    found = [_file(document) async for document in documents[: listing.limit + 1]]
    page = found[: listing.limit]
    first, last = (page[0].id, page[-1].id) if page else (None, None)
    return FileList(data=page, first_id=first, last_id=last, has_more=len(found) > len(page))


@router.get("/files/{id}", response=or_error({200: FileObject}))
async def retrieve(request: Request, id: str) -> FileObject:
    return _file(await find_document(request.auth, id))


@router.delete("/files/{id}", response=or_error({200: dict}))
async def delete_file(request: Request, id: str) -> dict[str, Any]:
    await delete_document(await find_document(request.auth, id, edit=True))
    return {"id": id, "object": "file", "deleted": True}


@router.get("/files/{id}/content", response=or_error({}), openapi_extra=A_PDF)
async def content(request: Request, id: str) -> StreamingHttpResponse:
    return await download(request, await find_document(request.auth, id))
