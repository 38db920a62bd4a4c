"""The stages of ingestion. Each is a generator: it yields where it can be put aside, and can be run again."""

from collections.abc import Callable, Iterator
from pathlib import Path

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from docqa import model_server
from docqa.answers import prompt
from docqa.ingest import jobs
from docqa.ingest.models import Job
from docqa.ingest.policy import caches_ahead
from docqa.library.models import Document, Page, Passage
from docqa.library.passages import passages
from docqa.library.sections import document_sections
from docqa.pdf import reading
from docqa.search.terms import terms
from inference.protocol import CacheRequest, Priority

EMBEDDED_TOGETHER = 64


def _row(document: Document) -> QuerySet[Document]:
    return Document.objects.filter(id=document.id)


def read(job: Job) -> Iterator[None]:
    """Pages, passages and keywords. After this the document can be asked."""
    document = job.document
    if document.status == Document.Status.READY:
        return
    _row(document).update(status=Document.Status.READING)
    pages = dict(enumerate(reading.read(Path(document.file.path)), 1))
    pieces = [(number, text) for number, page in pages.items() for text in passages(page.text)]
    rows = [
        Passage(document=document, position=position, page=number, text=text, terms=" ".join(terms(text)))
        for position, (number, text) in enumerate(pieces)
    ]
    with transaction.atomic():
        if jobs.held(job).select_for_update().exists():
            Page.objects.bulk_create((Page(document=document, number=n, text=p.text) for n, p in pages.items()), 500)
            Passage.objects.bulk_create(rows, 500)
            _row(document).update(
                status=Document.Status.READY,
                page_count=len(pages),
                passage_count=len(rows),
                unread_pages=[number for number, page in pages.items() if page.unread],
            )
    yield from ()


def index(job: Job) -> Iterator[None]:
    document = job.document
    for start in range(document.embedded_count, document.passage_count, EMBEDDED_TOGETHER):
        yield
        end = min(start + EMBEDDED_TOGETHER, document.passage_count)
        batch = list(document.passages.filter(position__gte=start, position__lt=end))
        vectors = async_to_sync(model_server.embed)([passage.text for passage in batch], Priority.INDEX)
        for passage, vector in zip(batch, vectors, strict=True):
            passage.vector = vector.tobytes()
        with transaction.atomic():
            Passage.objects.bulk_update(batch, ["vector"])
            _row(document).update(embedded_count=end, error="")


def cache(job: Job) -> Iterator[None]:
    document = job.document
    sections = document_sections(document.id, async_to_sync(model_server.info)().section_bytes)
    distinct = {section.text: section for section in sections}
    _row(document).update(section_count=len(distinct))
    for section in distinct.values():
        yield
        current = _row(document).first()
        if current is None or not caches_ahead(current):
            return
        messages, scope = prompt.opening(section, document.workspace_id)
        request = CacheRequest(messages=messages, section=scope, wanted_at=current.wanted_at.timestamp())
        if not async_to_sync(model_server.cache)(request):
            return


STAGES: dict[int, Callable[[Job], Iterator[None]]] = {
    Job.Stage.READ: read,
    Job.Stage.INDEX: index,
    Job.Stage.CACHE: cache,
}
