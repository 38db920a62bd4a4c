"""What an outsider, a reader and an editor can do with each thing in a workspace."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from docqa.answers.conversations import store_question
from docqa.answers.models import Conversation, Turn
from docqa.ingest import tasks
from docqa.library.models import Document
from tests.docqa.scripted import script_search
from tests.pdfs import FACTS, make_pdf

NAME, COLUMNS = {"name": "New"}, {"columns": [{"name": "fee"}]}
READING = [
    *(
        ("GET", f"documents/{{document}}{end}", None)
        for end in ("", "/file", "/thumbnail", "/outline", "/pages/1/words")
    ),
    *(("GET", f"{kind}?workspace_id={{workspace}}", None) for kind in ("documents", "collections", "tables")),
    *(("GET", f"tables/{{table}}{end}", None) for end in ("", "/rows", "/export")),
    ("GET", "documents?collection_id={collection}", None),
    ("GET", "conversations?document_id={document}", None),
    ("GET", "workspaces/{workspace}/members", None),
    ("POST", "documents/{document}/pages/1/locate", {"quote": "lighthouse"}),
    ("POST", "search", {"query": "ferry", "workspace_id": "{workspace}"}),
    ("POST", "search", {"query": "ferry", "collection_id": "{collection}"}),
]
EDITING = [
    ("PATCH", "documents/{document}", NAME),
    ("POST", "collections", NAME | {"workspace_id": "{workspace}"}),
    ("PATCH", "collections/{collection}", NAME),
    *((method, "collections/{collection}/documents/{document}", None) for method in ("PUT", "DELETE")),
    ("POST", "tables", NAME | COLUMNS | {"document_ids": ["{document}"]}),
    ("PATCH", "tables/{table}", COLUMNS),
    *(("POST", f"tables/{{table}}/{verb}", None) for verb in ("cancel", "run")),
    *(("DELETE", f"{kind}s/{{{kind}}}", None) for kind in ("table", "collection", "document")),
]
OWNING = [
    ("PATCH", "workspaces/{workspace}", NAME),
    ("POST", "workspaces/{workspace}/members", {"username": "other", "role": "editor"}),
    ("DELETE", "workspaces/{workspace}", None),
]
PAGES = [
    *("/?workspace={workspace}", "/?collection={collection}", "/search?workspace={workspace}&q=ferry"),
    *("/documents/{document}", "/conversations/new?document={document}", "/conversations/new?workspace={workspace}"),
    *("/tables?workspace={workspace}", "/tables/{table}", "/members?workspace={workspace}"),
]


def upload(caller, workspace):
    file = SimpleUploadedFile("facts.pdf", make_pdf(FACTS))
    return caller.post("/api/v1/documents", {"file": file, "workspace_id": workspace})


@pytest.fixture
def ids(owner, monkeypatch):
    script_search(monkeypatch)
    workspace = owner.call("POST", "workspaces", NAME).json()["id"]
    document = upload(owner, workspace).json()["id"]
    tasks.work("read")
    members = NAME | {"document_ids": [document]}
    collection = owner.call("POST", "collections", members | {"workspace_id": workspace}).json()["id"]
    table = owner.call("POST", "tables", members | COLUMNS).json()["id"]
    return {"workspace": workspace, "document": document, "collection": collection, "table": table}


def filled(value, ids):
    if isinstance(value, dict):
        return {name: filled(inner, ids) for name, inner in value.items()}
    return [filled(inner, ids) for inner in value] if isinstance(value, list) else value and value.format(**ids)


def statuses(caller, calls, ids):
    found = {caller.call(method, filled(path, ids), filled(body, ids)).status_code for method, path, body in calls}
    return {200 if status < 300 else status for status in found}


def join(owner, ids, role):
    owner.call("POST", f"workspaces/{ids['workspace']}/members", {"username": "other", "role": role})


@pytest.mark.parametrize(
    ("role", "wanted"), [(None, (404, 404, 404)), ("reader", (200, 403, 403)), ("editor", (200, 200, 403))]
)
def test_a_role_allows_so_much_and_no_more(owner, other, ids, role, wanted):
    if role:
        join(owner, ids, role)
    assert {other.get(filled(path, ids)).status_code for path in PAGES} == {wanted[0]}
    assert ("pages" in other.get(f"/progress?id={ids['document']}").text) == bool(role)
    assert other.get(f"/tables/{ids['table']}/edit").status_code == wanted[1]
    assert upload(other, ids["workspace"]).status_code in (wanted[1], wanted[1] + 1)
    if role != "editor":
        assert other.delete(f"/v1/files/{ids['document']}").status_code == wanted[1]
        assert other.call("POST", f"documents/{ids['document']}/retry").status_code == wanted[1]
    assert [statuses(other, calls, ids) for calls in (READING, EDITING, OWNING)] == [{status} for status in wanted]


def test_shared_documents_stay_out_of_a_scripts_own_lists(owner, ids):
    assert owner.call("GET", "documents").json()["count"] == 0
    assert owner.get("/v1/files").json()["data"] == []
    assert owner.call("POST", "collections", NAME | {"document_ids": [ids["document"]]}).status_code == 409


def test_a_conversation_is_private_and_is_hidden_while_its_user_is_out_of_the_workspace(owner, other, ids):
    join(owner, ids, "reader")
    document = Document.objects.get()
    sources = [{"document_id": ids["document"], "page": 1, "text": FACTS[0]}]
    turn = Turn(conversation=Conversation(user=other.user), document=document, question="When?", sources=sources)
    store_question(turn, [document], False)
    path = f"conversations/{turn.conversation_id}"
    calls = [("GET", path, None), ("GET", f"{path}/export", None), ("PATCH", path, {"title": "T"})]
    calls.append(("POST", f"{path}/stop", None))

    def seen(caller):
        pages = {caller.get(f"/{path}{end}").status_code for end in ("", f"/turns/{turn.id}")}
        return statuses(caller, calls, ids) | pages, caller.call("GET", "conversations").json()["count"]

    assert (seen(other), seen(owner)) == (({200}, 1), ({404}, 0))
    owner.call("DELETE", f"workspaces/{ids['workspace']}/members/{other.user.id}")
    assert (seen(other), statuses(other, READING, ids)) == (({404}, 0), {404})
    assert other.call("POST", "ask", {"question": "And?", "conversation_id": path[14:]}).status_code == 404
    join(owner, ids, "reader")
    assert seen(other) == ({200}, 1)


def test_a_workspace_is_deleted_only_when_empty_and_a_personal_one_is_never_shared(owner, other, ids):
    assert statuses(owner, OWNING[-1:], ids) == {409}
    assert statuses(owner, [EDITING[-1], OWNING[-1]], ids) == {200}
    (personal,) = owner.call("GET", "workspaces").json()["items"]
    assert statuses(owner, OWNING, {"workspace": personal["id"]}) == {409}
