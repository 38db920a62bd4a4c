"""Every route is found from the URL patterns, so a new one cannot go untested."""

import re
from urllib.parse import urlencode
from uuid import uuid4

import pytest
from django.urls import get_resolver

from docqa import model_server
from docqa.answers.conversations import store_question
from docqa.answers.models import Conversation, Turn
from docqa.ingest import tasks
from docqa.keeping import rows
from docqa.library.models import Document
from tests.docqa.api.test_sharing import upload
from tests.docqa.scripted import script_search
from tests.pdfs import FACTS

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
OPEN = {"/healthz", "/sign-in", "/sign-out", "/first-account/<token>"}
SECRET = "Quillwort"  # in every name and question of the owner's
NAME, COLUMNS = {"name": SECRET}, {"columns": [{"name": SECRET}]}
# What these give is the caller's own, or everybody's.
NAME_NOTHING = {
    *("GET /account", "GET /conversations", "GET /progress", "GET /status", "GET /metrics", "GET /v1/files"),
    *(f"GET /api/v1/{name}" for name in ("account", "keys", "workspaces", "status", "docs", "openapi.json")),
    *("GET /v1/models", "POST /api/v1/keys", "POST /api/v1/workspaces", "POST /v1/files"),
}


def routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        yield from routes(entry.url_patterns, route) if hasattr(entry, "url_patterns") else [route]


ROUTES = sorted(set(routes()) - OPEN)


@pytest.mark.parametrize("route", ROUTES)
def test_every_other_route_needs_an_account_or_a_key(db, client, route):
    path = re.sub("<.*?>", "1", route.replace("<uuid:id>", str(uuid4())))
    handled = [reply for method in METHODS if (reply := client.generic(method, path)).status_code != 405]
    assert handled
    assert all(reply.status_code == 401 or reply["Location"].startswith("/sign-in") for reply in handled)


@pytest.fixture
def ids(owner, monkeypatch):
    """One of each thing, by the word for it in a path."""

    async def no_servers():
        return []

    def make(kind, **body):
        return owner.call("POST", kind, NAME | body).json()["id"]

    script_search(monkeypatch)
    monkeypatch.setattr(model_server, "activities", no_servers)
    document = upload(owner, workspace := make("workspaces")).json()["id"]
    tasks.work("read")
    owner.call("PATCH", f"documents/{document}", NAME)
    sources = [{"document_id": document, "page": 1, "text": FACTS[0]}]
    turn = Turn(conversation=Conversation(user=owner.user), document_id=document, question=SECRET, sources=sources)
    store_question(turn, [Document.objects.get()], False)
    return {
        **dict.fromkeys(("documents", "files"), document),
        **dict.fromkeys(("users", "members"), owner.user.id),
        **dict.fromkeys(("pages", "models"), 1),
        "workspaces": workspace,
        "conversations": turn.conversation_id,
        "turns": turn.id,
        "keys": make("keys"),
        "collections": make("collections", workspace_id=workspace, document_ids=[document]),
        "tables": make("tables", document_ids=[document], **COLUMNS),
    }


def bodies(ids):
    """Valid ones, so that a request gets as far as the check of access."""
    documents, password = {"document_ids": [ids["documents"]]}, {"password": "long and rare"}
    attached = {"role": "user", "content": [{"type": "text", "text": "Who?"}]}
    attached["content"].append({"type": "file", "file": {"file_id": ids["documents"]}})
    return {
        "(ask|prefill)$": documents | {"question": "When was it built?"},
        "search$": documents | {"query": "lighthouse"},
        "completions$": {"messages": [attached]},
        "locate$": {"quote": "lighthouse"},
        "conversations/<id>$": {"title": "Mine"},
        "members$": {"username": "other", "role": "editor"},
        "users$": password | {"username": "third"},
        "users/<id>$": password,
        "password$": password | {"old_password": "a guess"},
        "cache$": {"paused": True},
        "tables$": {"name": "Mine", "columns": [{"name": "fee"}]} | documents,
        "collections$": {"name": "Mine"} | documents,
        "": {"name": "Mine"},
    }


def test_another_user_can_neither_see_nor_change_anything(other, ids):
    query = {"q": "lighthouse", "id": ids["documents"], "document_id": ids["documents"], "document": ids["documents"]}
    query |= dict.fromkeys(("workspace", "workspace_id"), ids["workspaces"])

    def stored():
        models = rows.models_at(rows.applied_migrations())
        return {(label, line) for label, model in models.items() for line in rows.dump(model)}

    def attempt(method, route):
        path = re.sub(r"(\w+)/<.*?>", lambda found: f"{found[1]}/{ids[found[1]]}", route)
        if (method, route) == ("POST", "/api/v1/documents"):
            return upload(other, ids["workspaces"])
        if method == "GET":
            return other.get(path if route.startswith("/v1/") else f"{path}?{urlencode(query)}")
        body = next(body for ending, body in bodies(ids).items() if re.search(ending, route))
        return getattr(other, method.lower())(path, body, content_type="application/json")

    other.call("GET", "workspaces")  # which marks the key as used
    before, let_through = stored(), set()
    for route in ROUTES:
        for method in METHODS if "v1/" in route else ["POST" if route == "/ask" else "GET"]:
            if (reply := attempt(method, route)).status_code not in (403, 404, 405):
                let_through.add(f"{method} {route}")
            assert not re.search(f"{SECRET}|Marrow Point", reply.text), (method, route)
    assert {one for one in let_through if not re.search("docs|openapi", one) or one.startswith("GET")} == NAME_NOTHING
    assert before <= stored()
