"""Fills one document's row. Its columns go to the model together."""

import asyncio
import time

from asgiref.sync import sync_to_async
from django.db import transaction

from docqa import clock, model_server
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
    index = await sync_to_async(Index)([document], model.section_bytes)
    await sync_to_async(index.add_new_vectors)([document] if document.embedder == model.embedder else [])
    extractor, columns = Extractor(document, index, model, f"table-{row.table_id}"), row.missing(row.table.columns)
    cells = await asyncio.gather(*map(extractor.cell, columns))
    filled = {column.key: cell for column, cell in zip(columns, cells, strict=True)}
    await sync_to_async(_store)(row, filled, time.monotonic() - began)


@transaction.atomic
def _store(old: Row, cells: dict[str, Cell], seconds: float) -> None:
    """The table may have been changed, cancelled or deleted meanwhile."""
    if row := Row.objects.select_for_update().filter(id=old.id).first():
        row.stored_cells |= {key: cell.model_dump(mode="json") for key, cell in cells.items()}
        row.pending, row.seconds = row.pending and bool(row.missing(row.table.columns)), seconds
        row.save()
