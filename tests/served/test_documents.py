import httpx
import pytest

from ops.benchmarks.vaults import files_holding
from tests.pdfs import FACTS, PICTURE, make_pdf
from tests.served.running import BUILT, refusal


def test_a_document_is_read_indexed_and_cached(served, owner, guide):
    state = owner.state(guide)
    wanted = {
        "name": "guide.pdf",
        "pages": 3,
        "status": "ready",
        "error": None,
        "indexed": 1,
        "cached": 1,
        "busy": False,
    }
    assert {key: state[key] for key in wanted} == wanted
    assert len(served.kv_files(guide)) == 3
    assert state in owner.get("/api/v1/documents").json()["items"]
    assert [owner.get(f"/api/v1/documents/{guide}/pages/{n}").status_code for n in (0, 3, 4)] == [404, 200, 404]


def test_a_document_left_uncached_can_be_cached_later(owner):
    document = owner.add(make_pdf(FACTS), cache="never")
    assert owner.state(document)["cached"] == 0
    owner.patch(f"/api/v1/documents/{document}", json={"cache": "now"}).raise_for_status()
    assert owner.settled(document)["cached"] == 1


@pytest.mark.parametrize(
    ("data", "form", "cause"),
    [
        (b"", {}, "empty"),
        (b"Just text.", {}, "not a PDF"),
        (make_pdf(["A."], encrypt="right"), {"password": "wrong"}, "password is wrong"),
        (make_pdf(["A."]), {"cache": "soon"}, "'auto', 'now' or 'never'"),
    ],
    ids=range(4),
)
def test_a_bad_upload_is_refused_at_once(outsider, data, form, cause):
    before = outsider.get("/api/v1/documents").json()["count"]
    status, message = refusal(outsider.upload(data, **form))
    assert status == 400
    assert cause in message
    assert outsider.get("/api/v1/documents").json()["count"] == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (make_pdf(FACTS)[:900], "cut short"),
        (make_pdf([""]), "is blank"),
        (make_pdf([PICTURE]), "No text could be read"),
    ],
    ids=range(3),
)
def test_an_unreadable_document_fails_with_its_cause(owner, data, cause):
    document = owner.add(data)
    assert owner.state(document)["status"] == "failed"
    assert cause in owner.state(document)["error"]
    status, message = refusal(owner.ask(BUILT, document, wait=True))
    assert status == 409
    assert cause in message


@pytest.mark.parametrize("declared", [True, False], ids=["with a length", "chunked"])
def test_a_file_over_200_mb_is_refused(owner, declared):
    headers = {"Content-Type": "multipart/form-data; boundary=b"} | (
        {"Content-Length": str(201 * 2**20)} if declared else {}
    )
    response = owner.post("/api/v1/documents", content=(b"x" * 2**20 for _ in range(201)), headers=headers)
    assert refusal(response) == (413, "This file is larger than the limit of 200 MB.")


def test_a_password_unlocks_a_copy_and_is_not_kept(served, owner):
    state = owner.state(owner.add(make_pdf(FACTS, encrypt="open-sesame"), password="open-sesame", cache="never"))
    assert (state["status"], state["unlocked"]) == ("ready", True)
    assert files_holding(served.data, "open-sesame") == files_holding(served.data, owner.key) == []


def test_deleting_removes_the_file_text_kv_state_and_answers(served, owner):
    document = owner.add(make_pdf(["The vault's code word is xylograph."]), cache="now")
    conversation = owner.answer("What is the code word?", document)["conversation_id"]
    assert served.kv_files(document)
    assert files_holding(served.data, "xylograph") or "DOCQA_DATABASE_URL" in served.env
    assert owner.delete(f"/api/v1/documents/{document}").status_code == 204
    assert list(served.data.rglob(f"*{document}*")) == files_holding(served.data, "xylograph") == []
    for path in (f"documents/{document}", f"documents/{document}/pages/1", f"conversations/{conversation}"):
        assert owner.get(f"/api/v1/{path}").status_code == 404
    assert owner.ask(BUILT, document).status_code == 404


def test_someone_elses_document_does_not_exist(owner, outsider, guide):
    conversation, own = owner.answer(BUILT, guide)["conversation_id"], outsider.add(cache="never")
    address = f"/api/v1/documents/{guide}"
    attempts = [
        outsider.get(address),
        outsider.get(f"{address}/pages/1"),
        outsider.get(f"{address}/outline"),
        outsider.patch(address, json={"cache": "never"}),
        outsider.delete(address),
        outsider.get(f"/api/v1/conversations/{conversation}"),
        outsider.ask(BUILT, own, guide),
        outsider.ask(BUILT, own, conversation_id=conversation),
    ]
    assert {response.status_code for response in attempts} == {404}
    assert guide not in outsider.get("/api/v1/documents").text
    assert outsider.answer(BUILT, own)["usage"]["cached_tokens"] == 0  # though the owner has the same file cached


def test_a_wrong_key_is_told_so(served):
    response = httpx.post(f"{served.url}/api/v1/ask", headers={"Authorization": "Bearer wrong"}, trust_env=False)
    assert refusal(response)[0] == 401


def test_the_openapi_file_has_the_public_names(owner):
    paths = owner.get("/api/v1/openapi.json").json()["paths"]
    assert {"/healthz", "/api/v1/documents/{id}/pages/{n}", "/api/v1/ask", "/v1/chat/completions"} <= set(paths)
    assert refusal(owner.get("/api/v1/nothing"))[0] == 404


def test_a_conversation_outlives_one_of_its_documents(owner, guide):
    other = owner.add(make_pdf(["The mirror is 90 centimetres wide."]), cache="never")
    conversation = owner.answer(BUILT, guide)["conversation_id"]
    owner.answer("How wide is the mirror?", other, conversation_id=conversation)
    owner.delete(f"/api/v1/documents/{other}").raise_for_status()
    owner.answer("How tall is it?", conversation_id=conversation)
    turns = owner.get(f"/api/v1/conversations/{conversation}").json()["turns"]
    assert [turn["question"] for turn in turns] == [BUILT, "How tall is it?"]
