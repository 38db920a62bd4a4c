from pathlib import Path

from asgiref.sync import async_to_sync
from django.utils import timezone

from docqa import model_server
from docqa.ingest.deletion import delete_rows, erase_due
from docqa.ingest.models import Erasure
from docqa.storage import originals


def test_a_file_that_cannot_be_removed_holds_up_neither_its_state_nor_other_deletions(upload, monkeypatch):
    async def forget(documents):
        forgotten.update(documents)

    def erase():
        Erasure.objects.update(due_at=timezone.now())
        async_to_sync(erase_due)()
        return list(Erasure.objects.values_list("pk", flat=True))

    forgotten, stuck, other = set(), upload(), upload()
    monkeypatch.setattr(model_server, "forget", forget)
    (path := Path(stuck.file.path)).unlink()
    (path / "in the way").mkdir(parents=True)
    for document in (stuck, other):
        delete_rows(document.id)
    assert (erase(), forgotten) == ([stuck.id], {str(stuck.id), str(other.id)})
    (path / "in the way").rmdir()
    assert (erase(), originals.names()) == ([], [])
