"""Finds what a user may see. Someone else's document is reported just as a missing one is."""

from collections.abc import Sequence
from uuid import UUID

from docqa.accounts.models import Role, User
from docqa.accounts.workspaces import find_in_workspace, find_workspace
from docqa.ids import parse_id
from docqa.library.models import Collection, Document, DocumentQuerySet, Page
from inference.refusal import Refusal


async def find_documents(user: User, ids: Sequence[str | UUID], workspace: UUID | None = None) -> list[Document]:
    """With `workspace`, they must all be in it."""
    wanted = {parse_id(text): text for text in ids}
    found = await Document.objects.of(user).ain_bulk([key for key in wanted if key])
    for key, text in wanted.items():
        if key not in found:
            raise Refusal(404, f"There is no document {str(text)[:40]}.")
        if workspace and found[key].workspace_id != workspace:
            raise Refusal(409, f"{found[key].name} is in another workspace.")
    return [found[key] for key in wanted]


async def find_document(user: User, document_id: str | UUID, edit: bool = False) -> Document:
    (document,) = await find_documents(user, [document_id])
    if edit:
        await find_workspace(user, document.workspace_id, Role.EDITOR)
    return document


async def find_collection(user: User, collection_id: str | UUID, edit: bool = False) -> Collection:
    return await find_in_workspace(user, Collection, collection_id, edit)


async def documents_in(user: User, workspace_id: str | None, collection_id: str | None) -> DocumentQuerySet:
    """The collection's, or else the workspace's, or else those of the user's personal workspace."""
    if collection_id is not None:
        return (await find_collection(user, collection_id)).documents.all()
    return (await find_workspace(user, workspace_id)).documents.all()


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
