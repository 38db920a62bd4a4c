from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import IntegrityError, transaction
from ninja import Query, Router, Schema, Status
from pydantic import Field

from docqa.accounts.models import Role
from docqa.accounts.workspaces import find_workspace
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, WorkspacePaging
from docqa.library.lookup import find_collection, find_documents
from docqa.library.models import Collection, Document
from docqa.library.selection import MOST_DOCUMENTS
from docqa.names import Name
from inference.options import Strict
from inference.refusal import Refusal

router = Router()


class NewCollection(Strict):
    name: Name
    document_ids: list[str] = Field([], max_length=MOST_DOCUMENTS)
    workspace_id: str | None = Field(None, description="By default, your personal one.")


class CollectionChange(Strict):
    name: Name


class CollectionState(Schema):
    id: UUID
    workspace_id: UUID
    name: str
    document_ids: list[UUID]


async def _state(collection: Collection) -> CollectionState:
    members = collection.documents.order_by("created_at").values_list("id", flat=True)
    own = {name: getattr(collection, name) for name in ("id", "workspace_id", "name")}
    return CollectionState(**own, document_ids=[key async for key in members])


@sync_to_async
def _add(collection: Collection, documents: list[Document], is_new: bool = False) -> None:
    try:
        with transaction.atomic():
            if is_new:
                collection.save()
            collection.documents.add(*documents)
    except IntegrityError as error:
        raise Refusal(404, "The document or the collection has been deleted.") from error


@router.post("/collections", response=or_error({201: CollectionState}))
async def create_collection(request: Request, body: NewCollection) -> Status[CollectionState]:
    workspace = await find_workspace(request.auth, body.workspace_id, Role.EDITOR)
    collection = Collection(workspace=workspace, name=body.name)
    await _add(collection, await find_documents(request.auth, body.document_ids, workspace.id), is_new=True)
    return Status(201, await _state(collection))


@router.get("/collections", response=or_error({200: Paged[CollectionState]}))
async def list_collections(request: Request, paging: Query[WorkspacePaging]) -> Paged[CollectionState]:
    """By name."""
    found, count = await paging.cut((await find_workspace(request.auth, paging.workspace_id)).collections.all())
    return Paged(items=[await _state(one) for one in found], count=count)


@router.get("/collections/{id}", response=or_error({200: CollectionState}))
async def get_collection(request: Request, id: str) -> CollectionState:
    return await _state(await find_collection(request.auth, id))


@router.patch("/collections/{id}", response=or_error({200: CollectionState}))
async def rename_collection(request: Request, id: str, body: CollectionChange) -> CollectionState:
    collection = await find_collection(request.auth, id, edit=True)
    collection.name = body.name
    await Collection.objects.filter(id=collection.id).aupdate(name=body.name)
    return await _state(collection)


@router.delete("/collections/{id}", response=or_error({204: None}))
async def delete_collection(request: Request, id: str) -> Status[None]:
    """Its documents stay in the library."""
    await (await find_collection(request.auth, id, edit=True)).adelete()
    return Status(204, None)


@router.put("/collections/{id}/documents/{document_id}", response=or_error({204: None}))
async def add_to_collection(request: Request, id: str, document_id: str) -> Status[None]:
    collection = await find_collection(request.auth, id, edit=True)
    await _add(collection, await find_documents(request.auth, [document_id], collection.workspace_id))
    return Status(204, None)


@router.delete("/collections/{id}/documents/{document_id}", response=or_error({204: None}))
async def remove_from_collection(request: Request, id: str, document_id: str) -> Status[None]:
    collection = await find_collection(request.auth, id, edit=True)
    await collection.documents.aremove(*await find_documents(request.auth, [document_id]))
    return Status(204, None)
