"""Takes in a file. Once this returns, the document will end up ready, or failed with a cause."""

import hashlib
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import File
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from docqa.accounts.models import User
from docqa.ingest.models import Job
from docqa.ingest.tasks import wake
from docqa.library.models import Document
from docqa.pdf import reading
from inference.protocol import Refusal

MOST_BYTES = 200 * 2**20
TOO_LARGE = f"This file is larger than the limit of {MOST_BYTES // 2**20} MB."

_adding = threading.Lock()


def add_document(user: User, upload: UploadedFile, password: str = "", **fields: str) -> Document:
    _check(upload)
    document = Document(workspace=user.workspace(), name=upload.name or "Untitled", digest=_digest(upload), **fields)
    with _without_password(upload, password) as file:
        document.unlocked = file is not upload
        document.file.save(f"{document.id}.pdf", file, save=False)
    try:
        with transaction.atomic():
            document.save(force_insert=True)
            Job.objects.create(document=document)
    except Exception:
        document.file.delete(save=False)
        raise
    wake("read")
    return document


def find_or_add_document(user: User, upload: UploadedFile) -> Document:
    """For callers that send the same file with every question."""
    same = Document.objects.of(user).filter(digest=_digest(upload))
    with _adding:  # they also send several questions at once
        return same.last() or add_document(user, upload)


def _digest(upload: UploadedFile) -> str:
    digest = hashlib.sha256()
    for block in upload.chunks():
        digest.update(block)
    upload.seek(0)
    return digest.hexdigest()


def _check(upload: UploadedFile) -> None:
    if not upload.size:
        raise Refusal(400, "This file is empty.")
    if upload.size > MOST_BYTES:
        raise Refusal(413, TOO_LARGE)
    if b"%PDF-" not in upload.read(1024):  # readers allow other bytes before the header
        raise Refusal(400, "This file is not a PDF.")
    upload.seek(0)


@contextmanager
def _without_password(upload: UploadedFile, password: str) -> Iterator[File]:
    """Unlocking happens here, during the request, so that the password is never stored or queued."""
    if not password:
        yield upload
        return
    with tempfile.TemporaryDirectory(dir=settings.RUN_DIR) as folder:
        locked, copy = Path(folder, "locked"), Path(folder, "copy")
        with locked.open("wb") as file:
            shutil.copyfileobj(upload, file)
        try:
            unlocked = reading.unlock(locked, password, copy)
        except reading.Unreadable as error:
            raise Refusal(400, str(error)) from error
        if unlocked:
            with copy.open("rb") as opened:
                yield File(opened)
        else:
            yield upload
