"""The stages of ingestion. Each is a generator: it yields where it can be put aside, and can be run again."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from asgiref.sync import async_to_sync
from django.db import transaction
from django.db.models import QuerySet

from docqa import model_server
from docqa.answers import prompt
from docqa.answers.models import Turn
from docqa.ingest import jobs, storing
from docqa.ingest.models import Job
from docqa.ingest.policy import caches_ahead
from docqa.library.excerpts import Excerpt
from docqa.library.models import Document, Passage
from docqa.library.sections import Section, document_sections
from docqa.pdf import reading
from docqa.pdf.content import PageText, Unreadable
from docqa.storage import originals
from docqa.tables.filling import fill_row
from inference.priority import Priority
from inference.protocol import CacheRequest

Steps = Generator[None]

EMBEDDED_TOGETHER = 64
SCANNED_TOGETHER = 10
BACKWARDS = 2  # a page back counts as this many ahead


def _row(document: Document) -> QuerySet[Document]:
    return Document.objects.filter(id=document.id)


def _store(job: Job, write: Callable[..., None], *arguments: object) -> None:
    with transaction.atomic():
        if jobs.held(job).select_for_update().exists():
            write(job.document, *arguments)


@contextmanager
def _file_of(document: Document) -> Iterator[Path]:
    with ExitStack() as stack:
        try:
            path = stack.enter_context(originals.on_disk(document.file_name))
        except FileNotFoundError as error:
            raise Unreadable("The file is missing from the server. Upload it again.") from error
        yield path


def _catch_up(job: Job) -> None:
    if twin := storing.twin_ahead(job.document):
        _store(job, storing.store_copy, twin)


def read(job: Job) -> Steps:
    """Pages, passages and keywords from the text layer. If there are any, the document can now be asked."""
    document = job.document
    _catch_up(job)
    if not document.read_at:
        _row(document).filter(passage_count=0).update(status=Document.Status.READING)
        with _file_of(document) as path:
            found = reading.read(path, jobs.reporter(job))
        _store(job, storing.store_reading, found, storing.cut(document, found.pages))
    _require_text(document)
    yield from ()


def _require_text(document: Document) -> None:
    if not document.passage_count and not document.ocr_pages:
        why = "It may be pictures, handwriting, or a scan in a script that OCR does not know."
        raise Unreadable(f"No text could be read in this PDF. {why if document.unread_pages else 'It is blank.'}")


def index(job: Job) -> Steps:
    document, report = job.document, jobs.reporter(job)
    _catch_up(job)
    while _restart_if_stale(document) or document.embedded_count < document.passage_count:
        yield
        if job.stage == Job.Stage.INDEX:
            report(document.embedded_count, document.passage_count)
        start = document.embedded_count
        batch = list(document.passages.filter(position__gte=start, position__lt=start + EMBEDDED_TOGETHER))
        texts = [Excerpt.of(row).in_context for row in batch]
        vectors = async_to_sync(model_server.embed)(texts, Priority.INDEX, document.embedder)
        for passage, vector in zip(batch, vectors, strict=True):
            passage.vector = vector.tobytes()
        document.embedded_count = min(start + EMBEDDED_TOGETHER, document.passage_count)
        _store(job, _store_vectors, batch)


def _store_vectors(document: Document, batch: list[Passage]) -> None:
    Passage.objects.bulk_update(batch, ["vector"])
    _row(document).update(embedded_count=document.embedded_count, error="")


def _restart_if_stale(document: Document) -> bool:
    """Vectors from two models cannot be compared."""
    if is_stale := document.embedder != (embedder := async_to_sync(model_server.info)().embedder):
        document.embedder, document.embedded_count = embedder, 0
        _row(document).update(embedder=embedder, embedded_count=0)
    return is_stale and document.passage_count > 0


def ocr(job: Job) -> Steps:
    """A few pages at a time, so that a long scan can be asked about its first pages."""
    document = job.document
    yield from index(job)
    if document.ocr_pages:
        with _file_of(document) as path:
            yield from _scan(job, path)
    _require_text(document)


def _scan(job: Job, path: Path) -> Steps:
    document = job.document
    report, total = jobs.reporter(job), document.page_count
    while numbers := document.ocr_pages[:SCANNED_TOGETHER]:
        pages = []
        try:
            for page in reading.ocr(path, numbers):
                if page:
                    pages.append(page)
                    report(total - len(document.ocr_pages) + len(pages), total)
                else:
                    yield
        except Unreadable as error:
            if error.page is None:
                raise Unreadable("OCR could not start. The server's log has the cause.") from error
            pages = [PageText(error.page, unread=True)]
        _store(job, storing.store_ocr, pages, storing.cut(document, pages, document.passage_count))
        yield from index(job)


def extract(job: Job) -> Steps:
    """The document's row in each table that waits for it."""
    while row := job.document.rows.filter(pending=True).select_related("table").first():
        yield
        async_to_sync(fill_row)(row, job.document)


def _likeliest(sections: list[Section]) -> Section:
    """Questions tend to stay near the last answer, and to move forward. Before any, the opening comes first."""
    turn = Turn.objects.filter(document=sections[0].document_id).only("sources").order_by("id").last()
    page = turn.best_source.page if turn else 0
    return min(
        sections, key=lambda one: max(one.passages[0].page - page, BACKWARDS * (page - one.passages[-1].page), 0)
    )


def cache(job: Job) -> Steps:
    document = job.document
    sections = document_sections(document, async_to_sync(model_server.info)().section_bytes)
    distinct = {section.text: section for section in sections}
    _row(document).update(section_count=len(distinct))
    left, report = list(distinct.values()), jobs.reporter(job)
    while left:
        yield
        report(len(distinct) - len(left), len(distinct))
        current = _row(document).first()
        if current is None or not caches_ahead(current):
            return
        left.remove(section := _likeliest(left))
        messages, scope = prompt.opening(section, document.workspace_id)
        request = CacheRequest(messages=messages, section=scope, wanted_at=current.wanted_at.timestamp())
        if not async_to_sync(model_server.cache)(request):
            return


STAGES: dict[int, Callable[[Job], Steps]] = {
    Job.Stage.READ: read,
    Job.Stage.INDEX: index,
    Job.Stage.OCR: ocr,
    Job.Stage.EXTRACT: extract,
    Job.Stage.CACHE: cache,
}
