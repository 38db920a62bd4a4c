from pathlib import Path

import pytest

from docqa.ingest.models import Erasure
from docqa.keeping import audit
from docqa.library.models import Document
from tests.docqa.keeping.test_backup import everything


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (lambda document: None, None),
        (lambda document: Path(document.file.path).unlink(), "is missing"),
        (lambda document: Path(document.file.path).write_bytes(b"x" * document.size), "has changed"),
        (lambda document: Path(document.file.path).with_name("stray.pdf").touch(), "belongs to no document"),
        (lambda document: document.passages.last().delete(), "passages or vectors are missing"),
        (lambda document: Document.objects.update(status="failed"), "neither a job nor a cause"),
        (lambda document: Erasure.objects.create(pk=document.workspace_id), "its deletion waits"),
    ],
)
def test_it_names_each_fault_and_changes_nothing(read, monkeypatch, damage, finding):
    monkeypatch.setattr(audit, "SETTLING_S", 0)
    damage(read())
    before = everything()
    assert [finding in line for line in audit.audit()] == ([True] if finding else [])
    assert everything() == before
