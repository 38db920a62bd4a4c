"""Finds, changes, starts and cancels tables. A row that is `pending` is filled by its document's job."""

from collections.abc import Iterable
from datetime import datetime
from statistics import median
from typing import Literal
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from pydantic import BaseModel, Field

from docqa.accounts.models import Role, User, Workspace
from docqa.accounts.workspaces import find_workspace
from docqa.ids import find
from docqa.library.models import Document
from docqa.tables.models import Row, Table
from docqa.tables.schemas import Cell, Column
from inference.refusal import Refusal

BATCH = 500


class TableState(BaseModel):
    id: UUID
    workspace_id: UUID
    name: str
    columns: list[Column]
    status: Literal["running", "done", "stopped"] = Field(description="A stopped one has cells left to fill.")
    rows: int
    rows_done: int
    seconds_left: int | None
    created_at: datetime


class RowState(BaseModel):
    document_id: UUID
    document: str = Field(description="Its name.")
    cells: list[Cell | None] = Field(description="One for each column; null until it is filled.")
    pending: bool
    error: str | None


async def find_table(user: User, id: str | UUID, edit: bool = False) -> Table:
    table = await find(Table.objects.filter(workspace__in=Workspace.objects.of(user)), id, "table")
    if edit:
        await find_workspace(user, table.workspace_id, Role.EDITOR)
    return table


def save(table: Table, documents: list[Document] | None, start_now: bool = True) -> None:
    """With no `documents`, its rows stay."""
    try:
        with transaction.atomic():
            table.save()
            if documents is not None:
                table.rows.exclude(document__in=documents).delete()
                rows = (Row(table=table, document=document) for document in documents)
                Row.objects.bulk_create(rows, BATCH, ignore_conflicts=True)
            if start_now:
                start(table)
    except IntegrityError as error:
        raise Refusal(404, "A document or the workspace has been deleted.") from error


@transaction.atomic
def start(table: Table) -> None:
    columns = table.columns
    table.rows.filter(id__in=[row.id for row in table.rows.all() if row.missing(columns)]).update(
        pending=True, error=""
    )


def cancel(table: Table) -> None:
    """The row that is under way is still stored."""
    table.rows.update(pending=False)


def state(table: Table) -> TableState:
    keys = list({column.key for column in table.columns})
    left, count = table.rows.filter(pending=True).count(), table.rows.count()
    done = table.rows.filter(stored_cells__has_keys=keys).count()
    took = list(filter(None, table.rows.filter(pending=False).values_list("seconds", flat=True)))
    return TableState(
        **{name: getattr(table, name) for name in ("id", "workspace_id", "name", "columns", "created_at")},
        status="running" if left else "done" if done == count else "stopped",
        rows=count,
        rows_done=done,
        seconds_left=max(1, round(left * median(took))) if left and took else None,
    )


def rows_of(table: Table) -> QuerySet[Row]:
    return table.rows.select_related("document")


def row_states(table: Table, rows: Iterable[Row]) -> list[RowState]:
    columns = table.columns
    return [_row_state(row, columns) for row in rows]


def _row_state(row: Row, columns: list[Column]) -> RowState:
    document = row.document
    error = document.error if document.status == Document.Status.FAILED else row.error
    return RowState(
        document_id=document.id,
        document=document.name,
        cells=row.cells(columns),
        pending=row.pending,
        error=error or None,
    )
