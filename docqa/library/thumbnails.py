"""A small picture of a document's first page. It is drawn when it is first wanted."""

import threading
from contextlib import suppress

from django.db import IntegrityError

from docqa.database import release
from docqa.library.models import Document, Thumbnail
from docqa.pdf import reading
from docqa.pdf.content import Unreadable
from docqa.storage import originals

_drawing = threading.Lock()  # a page of the library asks for fifty at once


def thumbnail(document: Document) -> bytes:
    """WebP. Empty if the page cannot be drawn."""
    stored = Thumbnail.objects.filter(document=document)
    if not stored.exists():
        release()
        with _drawing, suppress(IntegrityError, reading.Interrupted):  # it is deleted, or we are shut down
            if not stored.exists():
                Thumbnail.objects.create(document=document, picture=_draw(document))
    return bytes(stored.values_list("picture", flat=True).first() or b"")


def _draw(document: Document) -> bytes:
    with suppress(Unreadable, FileNotFoundError), originals.on_disk(document.file_name) as path:
        return reading.thumbnail(path)
    return b""
