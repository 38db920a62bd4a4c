import pytest
from asgiref.sync import async_to_sync

from docqa.ingest import tasks
from docqa.library.models import Document
from docqa.library.sections import document_sections
from docqa.pdf import reading
from tests.pdfs import FACTS


@async_to_sync
async def content(response):
    return b"".join([block async for block in response.streaming_content])


@pytest.mark.parametrize(
    ("asked", "part"), [("0-4", slice(5)), ("700-", slice(700, None)), ("9-999999", slice(9, None)), ("5-2", None)]
)
def test_a_range_of_a_file_is_sent_and_an_odd_one_gets_the_whole(owner, upload, asked, part):
    whole = (document := upload()).file.read()
    response = owner.get(f"/api/v1/documents/{document.id}/file", headers={"Range": f"bytes={asked}"})
    assert (response.status_code, content(response)) == ((206, whole[part]) if part else (200, whole))
    assert int(response["Content-Length"]) == len(whole[part or slice(None)])


def test_renaming_leaves_the_sections_as_they_were_cached(owner, read):
    before = document_sections(document := read(FACTS[:1]), 2500)
    for name in ("First", "Second"):
        assert owner.call("PATCH", f"documents/{document.id}", {"name": f" {name} "}).json()["title"] == name
    assert document_sections(Document.objects.get(), 2500)[0].text == before[0].text
    assert "not blank" in owner.call("PATCH", f"documents/{document.id}", {"name": " "}).json()["error"]["message"]


def test_a_document_that_failed_is_read_again(owner, upload, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(reading, "FILE_SECONDS", 0)
        path = f"documents/{upload().id}"
        tasks.work("read")
    assert owner.call("GET", path).json()["status"] == "failed"
    assert owner.call("POST", f"{path}/retry").json()["status"] == "queued"
    tasks.work("read")
    assert (owner.call("GET", path).json()["status"], owner.call("POST", f"{path}/retry").status_code) == ("ready", 409)


@pytest.mark.parametrize(("method", "path", "status"), [("PUT", "documents", 405), ("GET", "nothing", 404)])
def test_every_error_has_one_shape(owner, method, path, status):
    assert owner.call(method, path).json()["error"]["status"] == status
