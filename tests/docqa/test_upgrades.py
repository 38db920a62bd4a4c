"""What release 0.1 stored still opens."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from docqa.answers.models import Turn
from docqa.answers.schemas import Answer

FIRST = [(app, "0001_initial") for app in ("accounts", "library", "answers", "ingest")]
TIMINGS = {"search_ms": 90.0, "first_token_ms": 250.0, "total_ms": 600.0}
USAGE = {"prompt_tokens": 700, "cached_tokens": 650, "completion_tokens": 5}


@pytest.mark.django_db(transaction=True)
def test_documents_and_answers_from_the_first_release():
    old = MigrationExecutor(connection).migrate(FIRST).apps.get_model
    user = old("accounts", "User").objects.create(username="reader")
    workspace = old("accounts", "Workspace").objects.create(owner=user)
    document = old("library", "Document").objects.create(workspace=workspace, name="guide.pdf", file="guide.pdf")
    conversation = old("answers", "Conversation").objects.create(user=user, title="When?")
    stored = {"question": "When?", "answer": "In 1874.", "finish_reason": "stop", "usage": USAGE}
    old("answers", "Turn").objects.create(conversation=conversation, document=document, timings=TIMINGS, **stored)

    (executor := MigrationExecutor(connection)).migrate(executor.loader.graph.leaf_nodes())
    turn = Turn.objects.get()
    answer = Answer.model_validate(turn).model_dump()
    assert (turn.document.name, turn.document.purpose) == ("guide.pdf", "user_data")
    assert stored.items() <= answer.items()
    assert TIMINGS.items() <= answer["timings"].items()
