"""Takes in a file. Once this returns, the document will end up ready, or failed with a cause."""

import hashlib
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from django.core.files import File
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import F, Q, Value
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone

from docqa import data_folder, database
from docqa.accounts.models import Workspace
from docqa.ingest.models import Erasure, Job
from docqa.ingest.tasks import wake
from docqa.library.models import Document
from docqa.pdf import reading
from docqa.pdf.content import Unreadable
from docqa.storage import originals
from inference.refusal import Refusal

MOST_BYTES = 200 * 2**20
TOO_LARGE = f"This file is larger than the limit of {MOST_BYTES // 2**20} MB."

LOCK = b"/Encrypt"
LONGEST_STORING = timedelta(minutes=10)

_adding = [threading.Lock() for _ in range(64)]


def plain_name(name: str) -> str:
    """Without its folders, or characters that are not text."""
    name = re.sub(r"[\x00-\x1f\x7f]+", " ", re.split(r"[/\\]", name)[-1]).encode(errors="replace").decode().strip()
    return name if name.strip(".") else "Untitled"


async def rename(document: Document, name: str) -> None:
    first_name = Coalesce(NullIf("first_name", Value("")), F("name"))
    await Document.objects.filter(id=document.id).aupdate(first_name=first_name, name=name)


def add_document(workspace: Workspace, upload: UploadedFile, password: str = "", **fields: str) -> Document:
    """Always a new document, which its caller can delete. A file that the workspace has is not read again."""
    _check(upload)
    document = Document(workspace=workspace, name=upload.name or "Untitled", **fields)
    document.digest = document.digest or _digest(upload)
    database.release()
    with _without_password(upload, password) as file:
        document.unlocked, document.size = file is not upload, file.size
        _store(document, file)
    wake("read")
    return document


def find_or_add_document(
    workspace: Workspace, upload: UploadedFile, password: str = "", by_hand: bool = False, **fields: str
) -> tuple[Document, bool]:
    """The workspace's document of this file, or else a new one. And whether it is new.

    A person who uploads it under another name, or after it has failed, means to have another.
    """
    digest = _digest(upload)
    same = workspace.documents.filter(digest=digest)
    if by_hand:
        same = same.filter(Q(name=upload.name) | Q(first_name=upload.name)).exclude(status=Document.Status.FAILED)
    database.release()
    with _adding[workspace.id.int % len(_adding)]:  # a script may send the same file with several questions at once
        found = same.last()
        return found or add_document(workspace, upload, password, digest=digest, **fields), not found


def _store(document: Document, file: File) -> None:
    """The file is marked for erasure until its row exists, so that a crash between the two leaves nothing."""
    name, mark = f"{document.id}.pdf", Erasure.objects.filter(pk=document.id)
    mark.create(document_id=document.id, file_name=name, due_at=timezone.now() + LONGEST_STORING)
    database.release()
    try:
        document.file = originals.save(name, file)
        with transaction.atomic():
            if not mark.filter(due_at__gt=timezone.now() + LONGEST_STORING / 10).delete()[0]:
                raise Refusal(503, "Storing the file took too long. Try again.")
            document.save(force_insert=True)
            Job.objects.create(document=document)
    except Exception:
        if not Document.objects.filter(id=document.id).exists():  # a commit can succeed unheard
            Erasure(document_id=document.id, file_name=name).save()
        raise


def _digest(upload: UploadedFile) -> str:
    digest = hashlib.sha256()
    for block in upload.chunks():
        digest.update(block)
    upload.seek(0)
    return digest.hexdigest()


def _may_be_locked(upload: UploadedFile) -> bool:
    """The trailer, which is never compressed, names the lock. This spares other files a second process."""
    found, rest = False, b""
    for block in upload.chunks():
        found, rest = found or LOCK in rest + block, block[-len(LOCK) :]
    upload.seek(0)
    return found


def _check(upload: UploadedFile) -> None:
    if not upload.size:
        raise Refusal(400, "This file is empty.")
    if upload.size > MOST_BYTES:
        raise Refusal(413, TOO_LARGE)
    if b"%PDF-" not in upload.read(1024):  # readers allow other bytes before the header
        raise Refusal(400, "This file is not a PDF.")
    data_folder.require_room(upload.size)
    upload.seek(0)


@contextmanager
def _without_password(upload: UploadedFile, password: str) -> Iterator[File]:
    """Unlocking happens here, during the request, so that the password is never stored or queued."""
    if not _may_be_locked(upload):
        yield upload
        return
    with tempfile.TemporaryDirectory(dir=data_folder.spool()) as folder:
        locked, copy = Path(folder, "locked"), Path(folder, "copy")
        with locked.open("wb") as file:
            shutil.copyfileobj(upload, file)
        try:
            unlocked = reading.unlock(locked, password, copy)
        except Unreadable as error:
            raise Refusal(400, str(error), error.code and "password", error.code) from error
        if unlocked:
            with copy.open("rb") as opened:
                yield File(opened)
        else:
            upload.seek(0)
            yield upload
