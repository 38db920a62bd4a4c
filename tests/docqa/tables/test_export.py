import csv
import io
import json
from datetime import datetime
from uuid import uuid4

import openpyxl
import pytest

from docqa.tables import export
from docqa.tables.editing import RowState, TableState
from docqa.tables.schemas import Cell, Column

FORMULAS = ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", " =1", "\r\n=1", "a;=1", 'a;"=1', "{=1+1}", "http://host/"]


def exported(write, text, *others):
    columns = [Column(name="=name", type="text"), Column(name="fee", type="number"), Column(name="due date")]
    counts = {"rows": 1, "rows_done": 1, "seconds_left": None, "created_at": datetime.now()}
    table = TableState(id=uuid4(), workspace_id=uuid4(), name="T", columns=columns, status="done", **counts)
    cited = {"document_id": uuid4(), "page": 2, "quote": text}
    cells = [Cell(value=text, text=text, citation=cited), *(others or [Cell(), None])]
    return write(table, [RowState(document_id=uuid4(), document=text, cells=cells, pending=False, error=None)])


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("text", FORMULAS)
def test_no_text_in_a_csv_file_starts_a_formula(text, delimiter):
    rows = csv.reader(io.StringIO(exported(export.as_csv, text).decode("utf-8-sig")), delimiter=delimiter)
    assert not [entry for row in rows for entry in row if entry.strip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("text", [text for text in FORMULAS if "\r" not in text])
def test_a_workbook_keeps_text_as_it_is_with_no_formula_or_link(text):
    sheet = openpyxl.load_workbook(io.BytesIO(exported(export.as_xlsx, text))).active
    assert not [cell for row in sheet for cell in row if cell.data_type == "f" or cell.hyperlink]
    assert [sheet[place].value for place in ("A2", "B1", "B2", "F2")] == [text, "=name", text, text]


def test_numbers_and_dates_keep_their_types_and_doubts_are_noted():
    cells = Cell(value=-12.5, text="(12.50)"), Cell(value="2027-03-03", text="3 March 2027", note="For 2027.")
    sheet = openpyxl.load_workbook(io.BytesIO(exported(export.as_xlsx, "Grüße", *cells))).active
    assert [cell.value for cell in sheet[2]][:5] == ["Grüße", "Grüße", -12.5, datetime(2027, 3, 3), 2]
    line = exported(export.as_csv, "Grüße", *cells).decode("utf-8-sig").splitlines()[1]
    assert line == "Grüße,Grüße,-12.5,2027-03-03,2,Grüße,,,,,due date: For 2027."
    assert json.loads(exported(export.as_json, "Grüße", *cells))["rows"][0]["cells"][1]["value"] == -12.5
