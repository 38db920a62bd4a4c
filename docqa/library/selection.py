"""The documents that a question or a search is put to."""

import asyncio
from typing import Any

from asgiref.sync import sync_to_async
from pydantic import Field

from docqa import clock, model_server
from docqa.accounts.models import User
from docqa.library import listing
from docqa.library.lookup import documents_in, find_documents, require_ready
from docqa.library.models import Document, DocumentQuerySet
from inference.options import Strict
from inference.refusal import Refusal

MOST_DOCUMENTS = 1000
LONGEST_WAIT_S = 1800


def given(field: str, **rule: Any) -> dict[str, Any]:
    """A JSON schema for an object with such a field."""
    return {"properties": {field: rule}, "required": [field]}


class Selection(Strict):
    document_ids: list[str] = Field([], max_length=MOST_DOCUMENTS, description="A follow-up may leave them out.")
    collection_id: str | None = Field(None, description="In place of document_ids.")
    library: bool = Field(False, description="All of your personal workspace, in place of document_ids.")
    workspace_id: str | None = Field(None, description="All of that workspace, in place of document_ids.")
    wait: bool = Field(False, description="Wait until the documents are read and indexed.")

    @classmethod
    def across_fields(cls) -> dict[str, Any]:
        whole = {"anyOf": [given("library", const=True), given("workspace_id", type="string")]}
        return {
            "oneOf": [given("document_ids", type="array", minItems=1), given("collection_id", type="string"), whole]
        }

    @property
    def ways(self) -> int:
        return (
            bool(self.document_ids) + (self.collection_id is not None) + (self.library or self.workspace_id is not None)
        )


async def select(
    user: User, selection: Selection, until_read: bool = False, again: DocumentQuerySet | None = None
) -> list[Document]:
    """Documents that are named must all be ready. Of others, one must be. `again` stands in for an empty selection."""
    if selection.ways != 1 and again is None:
        raise Refusal.of("document_ids", "Name at least one document, or else a collection_id, or else the library.")

    def awaited(document: Document) -> bool:
        is_read = document.status == Document.Status.READY and not document.ocr_pages
        return not document.error and (document.indexed < 1 if selection.wait else until_read and not is_read)

    while any(map(awaited, documents := await _members(user, selection, again))):
        if clock.elapsed_ms() > 1000 * LONGEST_WAIT_S:
            raise Refusal(504, f"The documents were still not ready after {LONGEST_WAIT_S // 60} minutes.")
        await model_server.info()  # without the model server, the wait would never end
        await asyncio.sleep(0.1)
    if not documents:
        raise Refusal(409, "There are no documents there to ask.")
    for document in documents if selection.document_ids else ready(documents)[:1] or documents:
        require_ready(document)
    return documents


def ready(documents: list[Document]) -> list[Document]:
    return [document for document in documents if document.status == Document.Status.READY]


async def _members(user: User, selection: Selection, again: DocumentQuerySet | None) -> list[Document]:
    if selection.document_ids:
        return await find_documents(user, selection.document_ids)
    if again is not None:
        documents = again.of(user)
    else:
        documents = await documents_in(user, selection.workspace_id, selection.collection_id)
    return await sync_to_async(listing.load)(user, documents)
