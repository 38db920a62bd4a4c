"""What earlier releases stored still opens."""

import hashlib

import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from docqa.accounts.keys import user_for_key
from docqa.answers.conversations import conversations_of
from docqa.answers.models import Turn
from docqa.answers.schemas import Answer
from docqa.ingest import tasks
from docqa.library.models import Document
from docqa.search.index import index_for
from docqa.web.turns import turn_html
from tests.docqa.scripted import MODEL
from tests.pdfs import FACTS, make_pdf

FIRST = [(app, "0001_initial") for app in ("accounts", "library", "answers", "ingest")]
TIMINGS = {"search_ms": 90.0, "first_token_ms": 250.0, "total_ms": 600.0}
USAGE = {"prompt_tokens": 700, "cached_tokens": 650, "completion_tokens": 5}


def back_to(migrations):
    (executor := MigrationExecutor(connection)).migrate(migrations)
    return executor.loader.project_state(migrations).apps.get_model


@pytest.mark.django_db(transaction=True)
def test_documents_and_answers_from_the_first_release():
    old = back_to(FIRST)
    user = old("accounts", "User").objects.create(username="reader")
    workspace = old("accounts", "Workspace").objects.create(owner=user)
    old("accounts", "ApiKey").objects.create(user=user, digest=hashlib.sha256(b"dq-old").hexdigest())
    document = old("library", "Document").objects.create(workspace=workspace, name="guide.pdf", file="guide.pdf")
    conversation = old("answers", "Conversation").objects.create(user=user, title="When?")
    stored = {"question": "When?", "answer": "In 1874.", "finish_reason": "stop", "usage": USAGE}
    cited = [{"document_id": str(document.id), "page": 1, "quote": "It was built in 1874."}]
    old("answers", "Turn").objects.create(
        conversation=conversation, document=document, timings=TIMINGS, answered=True, citations=cited, **stored
    )

    (executor := MigrationExecutor(connection)).migrate(executor.loader.graph.leaf_nodes())
    turn = Turn.objects.get()
    reader = async_to_sync(user_for_key)("dq-old")
    assert list(reader.workspace().documents.all()) == [turn.document]
    assert list(conversations_of(reader)) == [turn.conversation]
    answer = Answer.model_validate(turn).model_dump()
    assert (turn.document.name, turn.document.purpose) == ("guide.pdf", "user_data")
    assert all(text in turn_html(turn, {}) for text in ("In 1874.", "It was built in 1874."))
    assert stored.items() <= answer.items()
    assert (answer["sentences"], answer["coverage"]) == ([], None)
    assert TIMINGS.items() <= answer["timings"].items()


@pytest.mark.django_db(transaction=True)
def test_documents_from_the_second_release_can_be_asked_until_they_are_read_anew(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    (tmp_path / "a.pdf").write_bytes(make_pdf(FACTS))
    old = back_to([FIRST[0], ("library", "0002_digest_and_purpose"), FIRST[3]])
    workspace = old("accounts", "Workspace").objects.create(owner=old("accounts", "User").objects.create())

    def add(name, **fields):
        return old("library", "Document").objects.create(workspace=workspace, name=name, file="a.pdf", **fields)

    ready = add("ready", status="ready", page_count=1, passage_count=1)
    old("library", "Passage").objects.create(document=ready, position=0, page=1, text="Old\nferry.", terms="old ferri")
    old("ingest", "Job").objects.create(document=ready, stage=3)
    add("scan", status="failed", error="This PDF has no text. If it is a scan, run OCR on it first.")
    add("damaged", status="failed", error="This PDF is damaged.")

    (executor := MigrationExecutor(connection)).migrate(executor.loader.graph.leaf_nodes())
    assert index_for([Document.objects.get(name="ready")], MODEL).by_keywords("ferry", 1)[0].text == "Old\nferry."
    tasks.work("read")
    assert dict(Document.objects.values_list("name", "page_count")) == {"ready": 3, "scan": 3, "damaged": 0}
    assert FACTS[1] in index_for([Document.objects.get(name="ready")], MODEL).by_keywords("ferry", 1)[0].text
