"""A table as a file. Its values come first, and then each one's page and quote."""

import csv
import io
import json
import re
from collections.abc import Callable
from datetime import date

import xlsxwriter

from docqa.tables.editing import RowState, TableState
from docqa.tables.schemas import Cell, Column

Entry = str | int | float | date

# A spreadsheet that expects semicolons starts a new cell at one, even inside our quotes.
FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])""")


def _value(cell: Cell | None, column: Column) -> Entry:
    if not cell or cell.value is None:
        return cell and cell.text or ""
    return date.fromisoformat(str(cell.value)) if column.kind == "date" else cell.value


def _source(cell: Cell | None) -> list[Entry]:
    return [cell.citation.page, cell.citation.quote] if cell and cell.citation else ["", ""]


def _notes(row: RowState, columns: list[Column]) -> str:
    notes = [(column, cell.note if cell else "Not filled.") for column, cell in zip(columns, row.cells, strict=True)]
    return row.error or " ".join(f"{column.heading}: {note}" for column, note in notes if note)


def _grid(table: TableState, rows: list[RowState]) -> list[list[Entry]]:
    columns = table.columns
    sources = [f"{column.heading} ({part})" for column in columns for part in ("page", "quote")]
    return [
        ["Document", *(column.heading for column in columns), *sources, "Notes"],
        *(
            [
                row.document,
                *map(_value, row.cells, columns, strict=True),
                *(entry for cell in row.cells for entry in _source(cell)),
                _notes(row, columns),
            ]
            for row in rows
        ),
    ]


def as_csv(table: TableState, rows: list[RowState]) -> bytes:
    def inert(entry: Entry) -> Entry:
        return FORMULA.sub("'", " ".join(entry.split())) if isinstance(entry, str) else entry

    csv.writer(text := io.StringIO()).writerows(map(inert, line) for line in _grid(table, rows))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a legacy encoding


def as_xlsx(table: TableState, rows: list[RowState]) -> bytes:
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for down, line in enumerate(_grid(table, rows)):
            for across, entry in enumerate(line):
                if isinstance(entry, date) and entry.year < 1900:  # Excel's calendar begins there
                    entry = entry.isoformat()
                # `write` would make a formula or a link of some text.
                write = sheet.write_string if entry and isinstance(entry, str) else sheet.write
                write(down, across, entry, None if down else bold)
        sheet.freeze_panes(1, 1)
        sheet.autofit(300)
    return file.getvalue()


def as_json(table: TableState, rows: list[RowState]) -> bytes:
    whole = table.model_dump(mode="json", include={"name", "columns"})
    whole["rows"] = [row.model_dump(mode="json", exclude={"pending"}) for row in rows]
    return json.dumps(whole, ensure_ascii=False, indent=2).encode()


FORMATS: dict[str, tuple[str, Callable[[TableState, list[RowState]], bytes]]] = {
    "csv": ("text/csv", as_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_xlsx),
    "json": ("application/json", as_json),
}
