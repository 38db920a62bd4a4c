"""Finds, changes, starts and cancels tables. A row that is `pending` is filled by its document's job."""

from collections.abc import Iterable
from datetime import datetime
from statistics import median
from typing import Any, Literal
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from pydantic import BaseModel, Field

from docqa.accounts.models import User
from docqa.accounts.workspaces import find_in_workspace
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
    return await find_in_workspace(user, Table, id, edit)


def save(table: Table, name: str | None, columns: list[Column] | None, documents: list[Document] | None) -> None:
    """Only what is given is written. Whatever that leaves unfilled is started."""
    fields: dict[str, Any] = {"name": name, "stored_columns": columns and [one.model_dump() for one in columns]}
    try:
        with transaction.atomic():
            if not table._state.adding:
                table.refresh_from_db(from_queryset=Table.objects.select_for_update())
            for field, value in fields.items():
                setattr(table, field, value or getattr(table, field))
            table.save()
            if documents:
                table.rows.exclude(document__in=documents).delete()
                Row.objects.bulk_create(
                    (Row(table=table, document=one) for one in documents), BATCH, ignore_conflicts=True
                )
            if columns or documents:
                start(table)
    except (IntegrityError, Table.DoesNotExist) as error:
        raise Refusal(404, "The table, or one of the documents, has been deleted.") from error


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
    error = document.error or row.error
    return RowState(
        document_id=document.id,
        document=document.name,
        cells=row.cells(columns),
        pending=row.pending,
        error=error or None,
    )
