"""Fills one document's row. Its columns go to the model together."""

import asyncio
import time

from asgiref.sync import sync_to_async
from django.db import transaction

from docqa import clock, model_server
from docqa.faults import refusal_for
from docqa.library.models import Document
from docqa.search.index import Index
from docqa.tables.cells import Extractor
from docqa.tables.models import Row
from docqa.tables.schemas import Cell
from inference.priority import Priority


async def fill_row(row: Row, document: Document) -> None:
    clock.start()
    model_server.urgency.set(Priority.SURVEY)
    began, model = time.monotonic(), await model_server.info()
    index = await sync_to_async(Index)([document], model)
    await sync_to_async(index.add_new_vectors)([document])
    extractor, columns = Extractor(document, index, model, f"table-{row.table_id}"), row.missing(row.table.columns)
    outcomes = await asyncio.gather(*map(extractor.cell, columns), return_exceptions=True)
    results = list(zip(columns, outcomes, strict=True))
    filled = {column.key: cell for column, cell in results if isinstance(cell, Cell)}
    faults = {
        column.heading: refusal_for(fault, "A cell could not be filled")
        for column, fault in results
        if isinstance(fault, BaseException)
    }
    passing = next((fault for fault in faults.values() if fault.is_passing), None)
    error = "" if passing else " ".join(f"{heading}: {fault}" for heading, fault in faults.items())
    await sync_to_async(_store)(row, filled, error, time.monotonic() - began)
    if passing:
        raise passing


@transaction.atomic
def _store(old: Row, cells: dict[str, Cell], error: str, seconds: float) -> None:
    """The table may have been changed, cancelled or deleted meanwhile."""
    if row := Row.objects.select_for_update().filter(id=old.id).first():
        row.stored_cells |= {key: cell.model_dump(mode="json") for key, cell in cells.items()}
        row.pending = row.pending and not error and bool(row.missing(row.table.columns))
        row.error, row.seconds = error, seconds
        row.save()
