"""The job that fills tables. Search is scripted, and each cell has one candidate, so the model is never asked."""

from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from docqa.ingest import jobs, sweeps, tasks
from docqa.ingest.deletion import delete_document
from docqa.ingest.models import Job, Pause
from docqa.ingest.uploads import add_document
from docqa.tables import editing
from docqa.tables.cells import Extractor
from docqa.tables.models import Row, Table
from docqa.tables.schemas import Column
from inference.refusal import Refusal
from tests.docqa.scripted import script_search
from tests.pdfs import contract
from tests.typeset import row, typeset

FEE, RENEWAL = {"name": "annual fee", "type": "number"}, {"name": "renewal date"}


@pytest.fixture
def asked(monkeypatch, user):
    """The columns that are worked out, in order."""
    script_search(monkeypatch)
    Pause.objects.create()
    names, cell = [], Extractor.cell
    monkeypatch.setattr(Extractor, "cell", lambda self, column: names.append(column.name) or cell(self, column))
    return names


def table_of(documents, *columns, table=None):
    table = table or Table(workspace=documents[0].workspace)
    editing.save(table, "Fees", [Column(**one) for one in columns], documents)
    sweeps.plan_extraction()
    return table


def grid(table):
    return [[cell and cell.value for cell in row.cells] for row in editing.row_states(table, editing.rows_of(table))]


def test_a_rerun_works_out_only_new_columns_and_new_documents(read, asked):
    first, second = read(contract("$900", "3 March 2027")), read(contract("$75"))
    table = table_of([first], FEE)
    tasks.work("background")
    table_of([first, second], RENEWAL, FEE, table=table)
    tasks.work("background")
    assert grid(table) == [["2027-03-03", 900], [None, 75]]
    assert sorted(asked) == ["annual fee"] * 2 + ["renewal date"] * 2
    editing.start(table)
    assert editing.state(table).status == "done"


def test_a_row_waits_for_its_document_and_a_failed_one_gives_its_cause(upload, asked):
    table = table_of([upload(contract("$900")), upload([""])], FEE)
    tasks.work("background")
    assert (editing.state(table).status, asked) == ("running", [])
    tasks.work("read")
    sweeps.plan_extraction()
    tasks.work("background")
    assert grid(table) == [[900], [None]]
    assert "It is blank" in editing.row_states(table, editing.rows_of(table))[1].error
    assert editing.state(table).status == "stopped"


def test_filling_goes_from_the_top_and_resumes_after_its_worker_has_died(read, asked):
    documents = [read(contract(f"${fee}")) for fee in (1, 2, 3)]
    tasks.work("background")
    table = table_of(documents, FEE)
    jobs.let_go(job := jobs.claim(tasks.QUEUES["background"].stages))
    assert job.document == documents[0]
    Job.objects.filter(pk=job.pk).update(holder="dead")
    tasks.work("background")
    assert grid(table) == [[None], [2], [3]]
    assert editing.state(table).seconds_left
    Job.objects.update(free_at=timezone.now() - timedelta(seconds=1))
    tasks.work("background")
    assert (grid(table), len(asked)) == ([[1], [2], [3]], 3)


def test_a_cancelled_table_is_left_alone_and_a_deleted_document_takes_its_row(read, asked):
    table = table_of([document := read(contract("$900"))], FEE)
    editing.cancel(table)
    tasks.work("background")
    assert (editing.state(table).status, asked) == ("stopped", [])
    async_to_sync(delete_document)(document)
    assert not Row.objects.exists()


def test_of_several_years_the_one_that_is_asked_for_is_taken_or_else_the_latest(user, asked):
    accounts = (
        row(100, "", "2023", "2024") + row(115, "Sales", "9,100", "9,900") + row(130, "Net income", "(250)", "1,250")
    )
    document = add_document(user.workspace(), SimpleUploadedFile("a.pdf", typeset(accounts)))
    table = table_of([document], *({"name": name, "type": "number"} for name in ("net income", "net income in 2023")))
    tasks.work("read")
    tasks.work("background")
    assert [(cell.value, cell.note) for cell in Row.objects.get().cells(table.columns)] == [
        (1250, "For 2024."),
        (-250, None),
    ]


def test_a_cell_that_is_refused_costs_no_other(read, asked, monkeypatch):
    async def cell(self, column, real=Extractor.cell):
        if column.kind == "date":
            raise Refusal(400, "Too long.")
        return await real(self, column)

    monkeypatch.setattr(Extractor, "cell", cell)
    document = read(contract("$900"))
    tables = table_of([document], RENEWAL, FEE), table_of([document], FEE)
    tasks.work("background")
    assert list(map(grid, tables)) == [[[None, 900]], [[900]]]
    assert [row.error for row in Row.objects.all()] == ["renewal date: Too long.", ""]


def test_a_row_that_keeps_failing_gives_up_and_its_document_is_unharmed(read, asked, monkeypatch):
    monkeypatch.setattr(Extractor, "cell", None)
    monkeypatch.setattr(jobs, "PAUSE", timedelta())
    table_of([document := read(contract("$900"))], FEE)
    tasks.work("background")
    document.refresh_from_db()
    assert (Row.objects.get().error, document.error) == ("It failed 3 times at the extract stage.", "")
