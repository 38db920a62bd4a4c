import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from docqa.ingest.deletion import delete_rows
from docqa.keeping import backup, rows
from docqa.keeping.restore import restore
from docqa.library.models import Document
from docqa.storage import originals
from inference.refusal import Refusal
from tests.pdfs import FACTS


def everything():
    models = rows.models_at(rows.applied_migrations())
    files = {name: originals.read_from(name).read() for name in originals.names()}
    return files, {label: list(model._base_manager.order_by("pk").values()) for label, model in models.items()}


def lose_everything():
    call_command("flush", interactive=False)
    for name in originals.names():
        originals.delete(name)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "backup.zip"


def test_every_row_and_file_comes_back_and_waiting_work_with_them(read, upload, path):
    read(name="Größe\u2028灯台.pdf")
    upload(FACTS)
    before = everything()
    backup.back_up(path)
    lose_everything()
    restore(path)
    assert everything() == before
    assert len(before[1]["ingest.job"]) == 2


def test_a_document_that_is_deleted_meanwhile_is_not_restored(read, path, monkeypatch):
    gone, kept = read(), read(FACTS)
    read_from = originals.read_from

    def delete_first(name):
        delete_rows(gone.id)
        originals.delete(gone.file_name)
        return read_from(name)

    with monkeypatch.context() as patch:
        patch.setattr(originals, "read_from", delete_first)
        assert backup.back_up(path).missing == []
    lose_everything()
    restore(path)
    assert Document.objects.get() == kept


def test_a_lost_or_damaged_file_is_named_and_the_rest_is_saved(read, path):
    lost, cut, sound = read(), read(FACTS), read(FACTS[:1])
    originals.delete(lost.file_name)
    Path(cut.file.path).write_bytes(b"%PDF")
    manifest = backup.back_up(path)
    assert (manifest.missing, manifest.damaged) == ([lost.id], [cut.id])
    assert set(manifest.files) == {cut.file_name, sound.file_name}


def test_nothing_is_overwritten(read, path):
    read()
    backup.back_up(path)
    with pytest.raises(Refusal, match="exists already"):
        backup.back_up(path)
    with pytest.raises(Refusal, match="has data already"):
        restore(path)


def test_a_backup_that_fails_leaves_no_file(read, path, monkeypatch):
    read()
    monkeypatch.setattr(backup, "is_intact", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        backup.back_up(path)
    assert not list(path.parent.glob("*backup*"))


def from_the_future(path):
    with ZipFile(path, "w") as archive:
        archive.writestr(backup.MANIFEST, json.dumps({"release": "9.0", "migrations": [["library", "0099_later"]]}))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"%PDF", b"%PDX")), "fails its checksum"),
        (lambda path: ZipFile(path, "w").close(), "no valid manifest"),
        (from_the_future, "from docqa 9.0"),
    ],
)
def test_a_backup_that_cannot_be_used_says_why_and_restores_nothing(read, path, damage, cause):
    read()
    backup.back_up(path)
    lose_everything()
    empty = everything()
    damage(path)
    with pytest.raises(Refusal, match=cause):
        restore(path)
    assert everything() == empty
