"""How far along documents are, and moving one forward because somebody wants it."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import IntegrityError, transaction
from django.utils import timezone
from pydantic import BaseModel, Field

from docqa import model_server
from docqa.answers.prompt import cache_scope
from docqa.ingest.models import Job
from docqa.ingest.policy import caches_ahead
from docqa.ingest.tasks import wake
from docqa.library.models import Document, Thumbnail
from inference.refusal import Refusal

CachePolicy = Literal["auto", "now", "never"]

RECENTLY = timedelta(minutes=1)


class DocumentState(BaseModel):
    id: UUID
    workspace_id: UUID
    name: str
    title: str = Field(description="From the first page or the file's properties, or else the name.")
    date: str | None = Field(description="As it is printed on the first page.")
    pages: int
    status: Literal["queued", "reading", "ready", "failed"] = Field(description="A ready document can be asked.")
    error: str | None
    indexed: float = Field(description="From 0 to 1. It is 1 once OCR and embedding are done.")
    cached: float = Field(description="The share of sections whose KV state is stored, from 0 to 1.")
    busy: bool = Field(description="Background work is under way or planned.")
    stage: Literal["read", "index", "ocr", "extract", "cache"] | None = Field(description="Of that work.")
    stage_done: float = Field(description="From 0 to 1.")
    seconds_left: int | None = Field(description="In this stage, while it is being worked on.")
    cache: CachePolicy
    ocr_pages: list[int] = Field(description="Pages that still wait for OCR.")
    unread_pages: list[int] = Field(description="Pages that show something which not even OCR could read.")
    unlocked: bool = Field(description="The stored file is a copy without the upload's password.")
    created_at: datetime


async def states(documents: list[Document]) -> list[DocumentState]:
    # Jobs are read first and the rest after, so that `busy: false` never comes with figures from before the end.
    ids = [document.id for document in documents]
    jobs = await Job.objects.ain_bulk(ids)
    fresh = await Document.objects.ain_bulk(ids)
    stored: dict[str, int] = {}
    for workspace_id in {document.workspace_id for document in fresh.values() if document.section_count}:
        stored |= await model_server.cached_sections(cache_scope(workspace_id))
    return [_state(fresh.get(old.id, old), stored.get(str(old.id), 0), jobs.get(old.id)) for old in documents]


async def state(document: Document) -> DocumentState:
    return (await states([document]))[0]


def _state(document: Document, stored: int, job: Job | None) -> DocumentState:
    copied = ("id", "name", "status", "indexed", "cache", "ocr_pages", "unread_pages", "unlocked", "created_at")
    return DocumentState(
        **{name: getattr(document, name) for name in copied},
        title=document.shown_title,
        date=document.date or None,
        pages=document.page_count,
        error=document.error or None,
        cached=min(1, stored / document.section_count) if document.section_count else 0,
        workspace_id=document.workspace_id,
        busy=job is not None,
        stage=job and Job.Stage(job.stage).name.lower(),
        stage_done=job.done if job else 0,
        seconds_left=max(1, round((job.due_at - timezone.now()).total_seconds())) if job and job.due_at else None,
    )


async def note_use(document: Document) -> None:
    """A document that is opened or asked goes to the front, and has its evicted sections cached again."""
    if document.opened_at is None or timezone.now() - document.opened_at > RECENTLY:
        await _bring_forward(document)


async def set_cache_policy(document: Document, policy: CachePolicy) -> None:
    document.cache = policy
    await Document.objects.filter(id=document.id).aupdate(cache=policy)
    await _bring_forward(document)


def retry(document: Document) -> None:
    """Take a document up again where it failed."""
    row, has_text = Document.objects.filter(id=document.id), document.status == Document.Status.READY
    with transaction.atomic():
        if not row.exclude(error="").update(error=""):
            raise Refusal(409, f"{document.name} has not failed.")
        if not has_text:
            row.update(status=Document.Status.QUEUED, read_at=None)
        Job.objects.filter(document=document).delete()
        Job.objects.create(document=document)
        document.rows.update(stored_cells={})  # they may be empty for want of the pages that failed
        Thumbnail.objects.filter(document=document, picture=b"").delete()
    wake("read")


async def _bring_forward(document: Document) -> None:
    document.opened_at = timezone.now()
    await Document.objects.filter(id=document.id).aupdate(opened_at=document.opened_at)
    stored = await model_server.want(str(document.id), cache_scope(document.workspace_id))
    idle = await Document.objects.filter(id=document.id, status=Document.Status.READY, job=None).afirst()
    if idle and (idle.indexed < 1 or stored < max(1, idle.section_count)):
        await sync_to_async(_plan)(document)


def _plan(document: Document) -> None:
    if document.indexed < 1 or caches_ahead(document):
        with suppress(IntegrityError):  # planned, or deleted, in the meantime
            Job.objects.create(document=document, stage=Job.Stage.INDEX)
        wake("background")
