from typing import Annotated, Literal

from asgiref.sync import sync_to_async
from django.http import HttpResponse
from ninja import Query, Router, Status
from pydantic import Field

from docqa.accounts.models import Role
from docqa.accounts.workspaces import find_workspace
from docqa.api.attachments import attachment, gives
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.api.paging import Paged, Paging, WorkspacePaging
from docqa.database import clear_log
from docqa.ingest.sweeps import plan_extraction
from docqa.library.lookup import find_documents
from docqa.library.selection import MOST_DOCUMENTS
from docqa.names import Name
from docqa.tables import editing
from docqa.tables.editing import RowState, TableState, find_table
from docqa.tables.export import FORMATS
from docqa.tables.models import Table
from docqa.tables.schemas import MOST_COLUMNS, Column
from inference.options import Strict

router = Router()

Columns = Annotated[list[Column], Field(min_length=1, max_length=MOST_COLUMNS)]
DocumentIds = Annotated[list[str], Field(min_length=1, max_length=MOST_DOCUMENTS)]


class NewTable(Strict):
    name: Name
    columns: Columns
    document_ids: DocumentIds = Field(description="The table belongs to their workspace.")


class TableChange(Strict):
    name: Name | None = None
    columns: Columns | None = None
    document_ids: DocumentIds | None = None


@sync_to_async
def _state(table: Table) -> TableState:
    plan_extraction()
    return editing.state(table)


@router.post("/tables", response=or_error({201: TableState}))
async def create_table(request: Request, body: NewTable) -> Status[TableState]:
    """It is filled in the background. Documents that are still being read are waited for."""
    (first,) = await find_documents(request.auth, body.document_ids[:1])
    workspace = await find_workspace(request.auth, first.workspace_id, Role.EDITOR)
    table, documents = Table(workspace=workspace), await find_documents(request.auth, body.document_ids, workspace.id)
    await sync_to_async(editing.save)(table, body.name, body.columns, documents)
    return Status(201, await _state(table))


@router.get("/tables", response=or_error({200: Paged[TableState]}))
async def list_tables(request: Request, paging: Query[WorkspacePaging]) -> Paged[TableState]:
    """Newest first."""
    tables, count = await paging.cut((await find_workspace(request.auth, paging.workspace_id)).tables.all())
    return Paged(items=[await sync_to_async(editing.state)(table) for table in tables], count=count)


@router.get("/tables/{id}", response=or_error({200: TableState}))
async def get_table(request: Request, id: str) -> TableState:
    return await sync_to_async(editing.state)(await find_table(request.auth, id))


@router.patch("/tables/{id}", response=or_error({200: TableState}))
async def change_table(request: Request, id: str, body: TableChange) -> TableState:
    """A list replaces the one that was there. Cells that have been filled are kept, and the new ones are filled."""
    table = await find_table(request.auth, id, edit=True)
    documents = await find_documents(request.auth, body.document_ids, table.workspace_id) if body.document_ids else None
    await sync_to_async(editing.save)(table, body.name, body.columns, documents)
    return await _state(table)


@router.delete("/tables/{id}", response=or_error({204: None}))
async def delete_table(request: Request, id: str) -> Status[None]:
    await (await find_table(request.auth, id, edit=True)).adelete()
    await sync_to_async(clear_log)()
    return Status(204, None)


@router.post("/tables/{id}/run", response=or_error({200: TableState}))
async def run_table(request: Request, id: str) -> TableState:
    """Fill the cells that are still missing."""
    await sync_to_async(editing.start)(table := await find_table(request.auth, id, edit=True))
    return await _state(table)


@router.post("/tables/{id}/cancel", response=or_error({200: TableState}))
async def cancel_table(request: Request, id: str) -> TableState:
    await sync_to_async(editing.cancel)(table := await find_table(request.auth, id, edit=True))
    return await _state(table)


@router.get("/tables/{id}/rows", response=or_error({200: Paged[RowState]}))
async def list_rows(request: Request, id: str, paging: Query[Paging]) -> Paged[RowState]:
    table = await find_table(request.auth, id)
    rows, count = await paging.cut(editing.rows_of(table))
    return Paged(items=await sync_to_async(editing.row_states)(table, rows), count=count)


@router.get("/tables/{id}/export", response=or_error({}), openapi_extra=gives(*(kind for kind, _ in FORMATS.values())))
async def export_table(request: Request, id: str, format: Literal["csv", "xlsx", "json"] = "csv") -> HttpResponse:
    table, (kind, write) = await find_table(request.auth, id), FORMATS[format]
    content = await sync_to_async(
        lambda: write(editing.state(table), editing.row_states(table, editing.rows_of(table)))
    )()
    return attachment(content, kind, table.name, format)
