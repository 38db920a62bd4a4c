"""Finds what a user may see. Someone else's document is reported just as a missing one is."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from docqa.accounts.models import User
from docqa.library.models import Collection, Document, Page
from inference.refusal import Refusal


def parse_id(text: str | UUID) -> UUID | None:
    with suppress(ValueError):
        return UUID(str(text))
    return None


async def find_documents(user: User, ids: Sequence[str | UUID]) -> list[Document]:
    wanted = {parse_id(text): text for text in ids}
    found = await Document.objects.of(user).ain_bulk([key for key in wanted if key])
    for key, text in wanted.items():
        if key not in found:
            raise Refusal(404, f"There is no document {str(text)[:40]}.")
    return [found[key] for key in wanted]


async def find_document(user: User, document_id: str | UUID) -> Document:
    return (await find_documents(user, [document_id]))[0]


async def find_collection(user: User, collection_id: str | UUID) -> Collection:
    key = parse_id(collection_id)
    if not key or not (collection := await Collection.objects.filter(workspace__owner=user, id=key).afirst()):
        raise Refusal(404, "There is no such collection.")
    return collection


def require_ready(document: Document) -> None:
    if document.status == Document.Status.FAILED:
        raise Refusal(409, f"{document.name} could not be read. {document.error}")
    if document.status != Document.Status.READY:
        raise Refusal(409, f"{document.name} is not ready: it is still being read.")


async def find_page(document: Document, number: int) -> Page:
    require_ready(document)
    if (page := await document.pages.filter(number=number).afirst()) is None:
        raise Refusal(404, f"There is no page {number}: {document.name} has pages 1 to {document.page_count}.")
    return page
