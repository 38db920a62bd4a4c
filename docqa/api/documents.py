from asgiref.sync import sync_to_async
from ninja import File, Form, Query, Router, Schema, Status, UploadedFile
from pydantic import Field

from docqa.accounts.models import Role
from docqa.accounts.workspaces import find_workspace
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, WorkspacePaging
from docqa.ingest import progress, uploads
from docqa.ingest.deletion import delete_document
from docqa.ingest.progress import CachePolicy, DocumentState, state, states
from docqa.library.lookup import documents_in, find_document
from docqa.names import Name
from inference.options import Strict
from inference.refusal import Refusal

router = Router()


class Upload(Schema):
    password: str = ""
    cache: CachePolicy = "auto"
    workspace_id: str | None = Field(None, description="By default, your personal one.")
    reuse: bool = Field(False, description="If the workspace has this file under this name, give that one, with 200.")


class DocumentFilter(WorkspacePaging):
    collection_id: str | None = Field(None, description="In place of workspace_id.")


class DocumentChange(Strict):
    name: Name | None = None
    cache: CachePolicy | None = Field(None, description="Whether it is cached ahead of questions.")


def one_file(request: Request) -> None:
    if len(request.FILES.getlist("file")) > 1:
        raise Refusal.of("file", "Send one file in each request.")


@router.post("/documents", response=or_error({201: DocumentState, 200: DocumentState}))
async def upload(request: Request, file: File[UploadedFile], form: Form[Upload]) -> Status[DocumentState]:
    """Upload a PDF of up to 200 MB and 5,000 pages. It is read in the background."""
    one_file(request)
    given = await find_workspace(request.auth, form.workspace_id, Role.EDITOR), file, form.password
    if form.reuse:
        document, is_new = await sync_to_async(uploads.find_or_add_document)(*given, by_hand=True, cache=form.cache)
    else:
        document, is_new = await sync_to_async(uploads.add_document)(*given, cache=form.cache), True
    return Status(201 if is_new else 200, await state(document))


@router.get("/documents", response=or_error({200: Paged[DocumentState]}))
async def list_documents(request: Request, query: Query[DocumentFilter]) -> Paged[DocumentState]:
    """Newest first."""
    rows = await documents_in(request.auth, query.workspace_id, query.collection_id)
    documents, count = await query.cut(rows.order_by("-created_at"))
    return Paged(items=await states(documents), count=count)


@router.get("/documents/{id}", response=or_error({200: DocumentState}))
async def get_document(request: Request, id: str) -> DocumentState:
    return await state(await find_document(request.auth, id))


@router.patch("/documents/{id}", response=or_error({200: DocumentState}))
async def change_document(request: Request, id: str, body: DocumentChange) -> DocumentState:
    document = await find_document(request.auth, id, edit=True)
    if body.name:
        await uploads.rename(document, body.name)
    if body.cache:
        await progress.set_cache_policy(document, body.cache)
    return await state(document)


@router.post("/documents/{id}/retry", response=or_error({200: DocumentState}))
async def retry_document(request: Request, id: str) -> DocumentState:
    """Try a document that has an error again."""
    await sync_to_async(progress.retry)(document := await find_document(request.auth, id, edit=True))
    return await state(document)


@router.delete("/documents/{id}", response=or_error({204: None}))
async def delete_one(request: Request, id: str) -> Status[None]:
    """Remove the file, its text, vectors and KV state, and the answers and table rows drawn from it."""
    await delete_document(await find_document(request.auth, id, edit=True))
    return Status(204, None)
