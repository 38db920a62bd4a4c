"""Looks for what has been lost, damaged or left behind. It only reads, and names documents by their ids."""

import time
from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import Count, Q
from django.utils import timezone

from docqa import database
from docqa.ingest.models import Erasure
from docqa.keeping.backup import stored_migrations
from docqa.keeping.files import is_intact
from docqa.library.models import Document, Page, Passage
from docqa.storage import originals

SETTLING_S = 2
Status = Document.Status


def audit() -> list[str]:
    """A running server passes through states that look like faults, so only what is found twice counts."""
    stored_migrations()
    database.require_migrated()
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only=ON" if database.IS_SQLITE else "SET default_transaction_read_only=on")
        try:
            return _audit()
        finally:
            cursor.execute("PRAGMA query_only=OFF" if database.IS_SQLITE else "RESET default_transaction_read_only")


def _audit() -> list[str]:
    if damage := list(_database()):
        return damage
    found = []
    for check in (_files, _rows, _leftovers):
        if first := set(check()):
            time.sleep(SETTLING_S)
            found += sorted(first.intersection(check()))
    return found


def _database() -> Iterator[str]:
    if not database.IS_SQLITE:
        return
    with connection.cursor() as cursor:
        try:
            cursor.execute("PRAGMA integrity_check(10)")
            faults = [fault for (fault,) in cursor.fetchall() if fault != "ok"]
            cursor.execute("PRAGMA foreign_key_check")
            faults += {f"rows of {table} belong to nothing" for table, *_ in cursor.fetchall()}
        except DatabaseError as error:
            faults = [str(error)]
    yield from (f"The database is damaged: {fault}. Restore a backup." for fault in faults)


def _files() -> Iterator[str]:
    for document in list(Document.objects.values("id", "file", "size", "digest", "unlocked")):
        its_file = f"Document {document['id']}: its file, {document['file']},"
        try:
            with originals.read_from(document["file"]) as file:
                if not is_intact(dict(document), file):
                    yield f"{its_file} has changed since it was uploaded."
        except FileNotFoundError:
            yield f"{its_file} is missing."


def _rows() -> Iterator[str]:
    pages = dict(Page.objects.values_list("document").annotate(Count("pk")))
    counted = Passage.objects.values_list("document").annotate(Count("pk"), Count("vector"))
    passages = {key: counts for key, *counts in counted}
    for document in Document.objects.filter(status=Status.READY):
        texts, vectors = passages.get(document.id, (0, 0))
        has_text = (pages.get(document.id), texts) == (document.page_count, document.passage_count)
        if not has_text or vectors < document.embedded_count:
            yield f"Document {document.id}: some of its pages, passages or vectors are missing."
    stuck = Q(status__in=[Status.QUEUED, Status.READING], job=None) | Q(status=Status.FAILED, error="")
    for key in Document.objects.filter(stuck).values_list("id", flat=True):
        yield f"Document {key}: it is not ready, and has neither a job nor a cause."


def _leftovers() -> Iterator[str]:
    names, cached = originals.names(), {path.name for path in settings.DATA_DIR.glob("kv/*/*/")}
    known = [*Erasure.objects.values_list("pk", "file_name"), *Document.objects.values_list("pk", "file")]
    for name in set(names) - {name for _, name in known}:
        yield f"The file {name} belongs to no document."
    for name in cached - {str(key) for key, _ in known}:
        yield f"There is KV state for {name}, which is no document. Clearing the cache removes it."
    for erasure in Erasure.objects.filter(due_at__lt=timezone.now() + timedelta(minutes=1)):
        yield f"Document {erasure.pk}: its deletion waits for a worker, a model server or the file storage."
    if settings.DATA_DIR.stat().st_mode & 0o077:
        yield f"Other users can enter {settings.DATA_DIR}. Run `chmod 700` on it."
