from typing import Annotated
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import IntegrityError, transaction
from ninja import Query, Router, Schema, Status
from pydantic import Field, StringConstraints

from docqa.api.auth import Request
from docqa.api.documents import Paging
from docqa.api.errors import or_error
from docqa.library.lookup import find_collection, find_document, find_documents
from docqa.library.models import Collection, Document
from docqa.library.selection import MOST_DOCUMENTS
from inference.options import Strict
from inference.refusal import Refusal

router = Router()

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00]*$")]


class NewCollection(Strict):
    name: Name
    document_ids: list[str] = Field([], max_length=MOST_DOCUMENTS)


class CollectionChange(Strict):
    name: Name


class CollectionState(Schema):
    id: UUID
    name: str
    document_ids: list[UUID]


class CollectionList(Schema):
    items: list[CollectionState]
    count: int


async def _state(collection: Collection) -> CollectionState:
    members = collection.documents.order_by("created_at").values_list("id", flat=True)
    return CollectionState(id=collection.id, name=collection.name, document_ids=[key async for key in members])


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
    collection = Collection(workspace=await sync_to_async(request.auth.workspace)(), name=body.name)
    await _add(collection, await find_documents(request.auth, body.document_ids), is_new=True)
    return Status(201, await _state(collection))


@router.get("/collections", response=or_error({200: CollectionList}))
async def list_collections(request: Request, paging: Query[Paging]) -> CollectionList:
    """By name."""
    collections = Collection.objects.filter(workspace__owner=request.auth)
    page = collections[paging.offset : paging.offset + paging.limit]
    return CollectionList(items=[await _state(one) async for one in page], count=await collections.acount())


@router.get("/collections/{id}", response=or_error({200: CollectionState}))
async def get_collection(request: Request, id: str) -> CollectionState:
    return await _state(await find_collection(request.auth, id))


@router.patch("/collections/{id}", response=or_error({200: CollectionState}))
async def rename_collection(request: Request, id: str, body: CollectionChange) -> CollectionState:
    collection = await find_collection(request.auth, id)
    collection.name = body.name
    await Collection.objects.filter(id=collection.id).aupdate(name=body.name)
    return await _state(collection)


@router.delete("/collections/{id}", response=or_error({204: None}))
async def delete_collection(request: Request, id: str) -> Status[None]:
    """Its documents stay in the library."""
    await (await find_collection(request.auth, id)).adelete()
    return Status(204, None)


@router.put("/collections/{id}/documents/{document_id}", response=or_error({204: None}))
async def add_to_collection(request: Request, id: str, document_id: str) -> Status[None]:
    await _add(await find_collection(request.auth, id), [await find_document(request.auth, document_id)])
    return Status(204, None)


@router.delete("/collections/{id}/documents/{document_id}", response=or_error({204: None}))
async def remove_from_collection(request: Request, id: str, document_id: str) -> Status[None]:
    collection = await find_collection(request.auth, id)
    await collection.documents.aremove(await find_document(request.auth, document_id))
    return Status(204, None)
