"""Writes what has been read as rows. Until a document is read anew, its text and passages only ever grow."""

import base64
from dataclasses import asdict
from itertools import batched
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from docqa.library.excerpts import Excerpt
from docqa.library.models import Document, Outline, Page, Passage
from docqa.library.passages import passages
from docqa.pdf import boxes
from docqa.pdf.content import PageText, Reading
from docqa.pdf.identity import identify
from docqa.search.terms import terms

BATCH = 500
READ_FIELDS = (
    *("status", "error", "read_at", "title", "date", "page_count", "ocr_pages", "unread_pages"),
    *("passage_count", "embedded_count", "embedder"),
)


def cut(document: Document, pages: list[PageText], first: int = 0) -> list[Passage]:
    """The slow part, which needs no transaction."""
    before = document.passages.filter(page__lt=pages[0].number, caption="", wording="").order_by("page", "position")
    last = before.last() if first else None
    rows = passages(pages, last.heading if last and last.page == pages[0].number - 1 else "")
    if rows and not first:  # a case number, say, may stand nowhere but in the running header
        rows[0].heading = next(page.margins for page in pages if page.number == rows[0].page)
    for position, row in enumerate(rows, first):
        row.document, row.position = document, position
        row.terms = " ".join(terms(Excerpt.of(row).in_context))
    return rows


def store_reading(document: Document, reading: Reading, rows: list[Passage]) -> None:
    _clear(document)
    pages = (
        Page(
            document=document, number=page.number, text=page.text, label=page.label, boxes=base64.b64decode(page.boxes)
        )
        for page in reading.pages
    )
    Page.objects.bulk_create(pages, BATCH)
    document.title, document.date = identify(reading.pages, reading.stated_title)
    Outline.objects.create(document=document, bookmarks=[asdict(bookmark) for bookmark in reading.outline])
    document.page_count, document.read_at, document.error = len(reading.pages), timezone.now(), ""
    document.ocr_pages, document.unread_pages = [page.number for page in reading.pages if page.needs_ocr], []
    document.passage_count = document.embedded_count = 0
    _add(document, reading.pages, rows)


def store_ocr(document: Document, pages: list[PageText], rows: list[Passage]) -> None:
    """What OCR finds comes after the text that the page already has."""
    stored = {page.number: page for page in document.pages.filter(number__in=[page.number for page in pages])}
    shifts = {}
    for found in pages:
        page = stored[found.number]
        page.text += "\n\n" if page.text and found.text else ""
        shifts[page.number] = len(page.text)
        page.boxes = bytes(page.boxes) + boxes.shifted(base64.b64decode(found.boxes), len(page.text))
        page.text += found.text
        page.label = found.label if page.label in ("", str(page.number)) and found.label else page.label
    Page.objects.bulk_update(stored.values(), ["text", "boxes", "label"])
    for row in rows:
        row.start += shifts[row.page]
    first = next((page.number for page in pages if page.text), 0)
    if first and not document.passages.filter(page__lte=first).exists():
        title, date = identify(pages, document.title)
        document.title, document.date = title, date or document.date
    document.ocr_pages = [number for number in document.ocr_pages if number not in stored]
    _add(document, pages, rows)


def _add(document: Document, pages: list[PageText], rows: list[Passage]) -> None:
    Passage.objects.bulk_create(rows, BATCH)
    document.unread_pages = sorted({*document.unread_pages, *(page.number for page in pages if page.unread)})
    document.passage_count += len(rows)
    document.status = Document.Status.READY if document.passage_count else Document.Status.READING
    document.save(update_fields=READ_FIELDS)


def twins(document: Document) -> QuerySet[Document]:
    """The workspace's other uploads of the same file."""
    same = Document.objects.filter(workspace=document.workspace_id, digest=document.digest)
    return same.exclude(id=document.id).exclude(digest="").exclude(status=Document.Status.FAILED)


def twin_ahead(document: Document) -> Document | None:
    def progress(some: Document) -> tuple[bool, int, int]:
        return some.read_at is not None, -len(some.ocr_pages), some.embedded_count

    best = max(twins(document).filter(read_at__isnull=False), key=progress, default=None)
    return best if best and progress(best) > progress(document) else None


def store_copy(document: Document, twin: Document) -> None:
    """Each upload has rows of its own, so that deleting one takes nothing from the other."""
    twin = Document.objects.select_for_update().get(id=twin.id)
    _clear(document)
    _copy(twin.pages.all(), document)
    _copy(twin.passages.all(), document)
    _copy(Outline.objects.filter(document=twin), document)
    for name in READ_FIELDS:
        setattr(document, name, getattr(twin, name))
    document.read_at, document.error = timezone.now(), ""
    document.save(update_fields=READ_FIELDS)


def _copy(rows: QuerySet[Any], document: Document) -> None:
    for batch in batched(rows.values().iterator(BATCH), BATCH, strict=False):
        rows.bulk_create(rows.model(**row | {"id": None, "document_id": document.id}) for row in batch)


def _clear(document: Document) -> None:
    document.pages.all().delete()
    document.passages.all().delete()
    Outline.objects.filter(document=document).delete()
