"""OCR and twins. Embedding needs the model server, so it is scripted here."""

from pathlib import Path

import numpy as np
import pytest
from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile

from docqa.accounts.models import User
from docqa.ingest import jobs, stages, sweeps, tasks
from docqa.ingest.deletion import delete_document
from docqa.ingest.models import Job
from docqa.ingest.uploads import add_document
from docqa.library.excerpts import Excerpt
from docqa.library.models import Document
from docqa.library.places import boxes_of
from docqa.pdf import reading
from docqa.pdf.content import Unreadable
from docqa.search.index import index_for
from inference.refusal import Refusal
from tests.docqa.scripted import MODEL, script_search
from tests.typeset import scanned, text, typeset

TYPED = text("The bakery opens at six.", 60, 100)
SCAN = scanned(text("The ferry leaves at noon.", 60, 300, 14))
MIXED = typeset(SCAN + text("Filed as number 4471", 60, 40), TYPED)


@pytest.fixture
def add(user, monkeypatch):
    script_search(monkeypatch)
    return lambda data, owner=user: add_document(owner.workspace(), SimpleUploadedFile("a.pdf", data))


@pytest.fixture
def readings(monkeypatch):
    started, run = [], reading._run
    monkeypatch.setattr(reading, "_run", lambda *given, **order: started.append(order) or run(*given, **order))
    return started


def after(queue, document):
    tasks.work(queue)
    return Document.objects.get(id=document.id)


def test_text_can_be_asked_before_ocr_adds_to_it(add):
    document = after("read", add(MIXED))
    assert (document.status, document.ocr_pages) == ("ready", [1])
    assert index_for([document], MODEL).by_keywords("ferry", 1) == []

    document = after("background", document)
    assert (document.indexed, document.ocr_pages, document.unread_pages) == (1, [], [])
    index, page = index_for([document], MODEL), document.pages.get(number=1)
    assert page.text == "Filed as number 4471\n\nThe ferry leaves at noon."
    (found,) = index.by_keywords("ferry", 1)
    assert [passage.page for passage in index.section_of(found).passages] == [1, 1, 2]
    assert page.text[found.start :] == found.text
    assert [box[3] for box in boxes_of(found.text, page)] == [pytest.approx(303 / 800, abs=0.01)]


def test_a_page_that_ocr_fails_on_is_named_and_the_others_are_read(add, monkeypatch):
    def failing(path, numbers):
        if 1 in numbers:
            raise Unreadable("It hangs.", page=1)
        return ocr(path, numbers)

    ocr = reading.ocr
    monkeypatch.setattr(reading, "ocr", failing)
    document = after("read", add(typeset(SCAN, SCAN)))
    assert document.status == "reading"
    document = after("background", document)
    assert (document.status, document.unread_pages, document.indexed) == ("ready", [1], 1)


def test_ocr_gives_way_to_a_new_upload(add):
    after("read", add(MIXED))
    Job.objects.update(stage=Job.Stage.OCR)
    job = jobs.claim(tasks.QUEUES["background"].stages)
    after("read", add(typeset(TYPED)))
    assert not jobs.leads(job, tasks.QUEUES["background"].stages)
    jobs.let_go(job)


def test_a_file_uploaded_twice_is_read_once_and_outlives_its_twin(add, readings):
    first, second = add(MIXED), add(MIXED)
    job = jobs.claim([Job.Stage.READ])
    assert jobs.claim([Job.Stage.READ]) is None
    jobs.put_back(job)
    jobs.let_go(job)
    tasks.work("read")
    tasks.work("background")
    assert len(readings) == 2  # the text layer, and OCR

    async_to_sync(delete_document)(first)
    second.refresh_from_db()
    assert (second.status, second.indexed) == ("ready", 1)
    assert "ferry" in second.pages.get(number=1).text
    assert second.file.read() == MIXED


def test_another_users_file_is_read_by_itself(add, readings):
    add(typeset(TYPED)), add(typeset(TYPED), User.objects.create_user("outsider"))
    tasks.work("read")
    assert len(readings) == 2


def test_a_document_that_cannot_be_read_anew_keeps_its_old_text(add, monkeypatch):
    def failing(path, report):
        raise Unreadable("It hangs.")

    document = after("read", add(typeset(TYPED)))
    Document.objects.update(read_at=None)
    Job.objects.update(stage=Job.Stage.READ)
    monkeypatch.setattr(stages.reading, "read", failing)
    document = after("read", document)
    assert (document.status, document.error, document.pages.count()) == ("ready", "It hangs.", 1)


def test_a_scanned_appendix_does_not_rename_the_document(add):
    cover = scanned([lambda canvas: canvas.circle(300, 400, 150, fill=True)])
    report = text("Harbour Report", 60, 100, 22) + text("The quay was mended.", 60, 140)
    receipt = scanned(text("Receipt for Paint", 60, 100, 22) + text("Two tins of green were bought.", 60, 140, 12))
    assert after("background", after("read", add(typeset(cover, report, receipt)))).title == "Harbour Report"


def test_a_source_stored_under_an_earlier_reading_finds_its_passage(add):
    document = after("read", add(typeset(TYPED)))
    found = index_for([document], MODEL).successor(Excerpt(document.id, 1, "The bakery\nopens at six. Page 1"))
    assert found.text == "The bakery opens at six."


def test_a_new_embedder_indexes_anew_and_old_vectors_are_not_searched_meanwhile(add, monkeypatch):
    document = after("background", after("read", add(typeset(TYPED))))
    other, query = MODEL.model_copy(update={"embedder": "other"}), np.ones(4, np.float32)
    assert index_for([document], MODEL).by_vector(query, 1)
    assert not index_for([document], other).by_vector(query, 1)

    script_search(monkeypatch, other)
    sweeps.check_embedder()
    assert Document.objects.get().indexed == 0
    document = after("background", document)
    assert (document.embedder, document.indexed) == ("other", 1)
    assert index_for([document], other).by_vector(query, 1)


@pytest.mark.parametrize("damage", [{"vector": bytes(8)}, {"vector": None}, None])
def test_damaged_rows_are_never_searched_and_are_made_again_from_the_file(add, damage):
    document = after("background", after("read", add(typeset(TYPED))))
    rows, query = document.passages.filter(position=0), np.ones(4, np.float32)
    if damage:
        document.passages.update(**damage)
        assert not index_for([document], MODEL).by_vector(query, 1)
    else:
        rows.delete()
        with pytest.raises(Refusal, match="is being rebuilt"):
            index_for([document], MODEL)
    sweeps.plan_repairs()
    mended = after("background", after("read", document))
    assert len(index_for([mended], MODEL).by_vector(query, 99)) == document.passage_count


def test_a_document_that_cannot_be_mended_fails_and_so_holds_up_no_other(add):
    document = after("read", add(typeset(TYPED)))
    document.passages.last().delete()
    Path(document.file.path).unlink()
    with pytest.raises(Refusal):
        index_for([document], MODEL)
    sweeps.plan_repairs()
    assert after("read", document).status == "failed"
