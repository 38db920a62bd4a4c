"""The Celery task. Reading has its own queue and worker, so that a new upload never waits behind caching."""

import logging
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from asgiref.sync import async_to_sync
from django.db import IntegrityError, close_old_connections, transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from docqa import model_server
from docqa.celery import app
from docqa.ingest import jobs
from docqa.ingest.deletion import erase
from docqa.ingest.models import Erasure, Job
from docqa.ingest.stages import STAGES
from docqa.library.models import Document
from docqa.pdf.content import Unreadable
from docqa.pdf.reading import Interrupted
from docqa.tables.models import Row
from inference.refusal import Refusal

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 3
SWEEP_S = 1
TICK = timedelta(microseconds=1)

stopping = threading.Event()
_embedders: list[str] = []


@dataclass(frozen=True)
class Queue:
    stages: tuple[int, ...]
    threads: int


QUEUES = {
    "read": Queue((Job.Stage.READ,), 2),
    "background": Queue((Job.Stage.INDEX, Job.Stage.OCR, Job.Stage.EXTRACT, Job.Stage.CACHE), 1),
}


def wake(queue: str) -> None:
    try:
        work.apply_async([queue], queue=queue)
    except (OperationalError, OSError) as error:  # the job is in the database, where a sweep will find it
        log.warning("The broker is unreachable: %s", error)


@app.task
def work(queue: str) -> None:
    """Run the queue's jobs, the most urgent first, until none is left."""
    close_old_connections()
    stages = QUEUES[queue].stages
    while not stopping.is_set() and (job := jobs.claim(stages)):
        try:
            _attempt(job, stages)
        finally:
            jobs.let_go(job)
        if job.stage == Job.Stage.READ:
            wake("background")


def _attempt(job: Job, stages: tuple[int, ...]) -> None:
    if job.attempts > MOST_ATTEMPTS:
        return _give_up(job, f"It failed {MOST_ATTEMPTS} times at the {job.get_stage_display()} stage.")
    try:
        for _ in STAGES[job.stage](job):
            if stopping.is_set() or not jobs.leads(job, stages):
                return jobs.put_back(job)
        jobs.advance(job)
    except Unreadable as error:
        _give_up(job, str(error))
    except Exception as error:
        # A shutdown, or a model server that is away, says nothing against the document.
        blameless = isinstance(error, Interrupted) or isinstance(error, Refusal) and error.is_passing
        if not blameless and jobs.held(job).exists():
            log.exception("Document %s failed at the %s stage", job.pk, job.get_stage_display())
        jobs.put_back(job, pause=True, failed=not blameless)


@transaction.atomic
def _give_up(job: Job, cause: str) -> None:
    """A document that has been read can still be asked, by keyword and from cold."""
    if not jobs.held(job).delete()[0]:
        return
    if job.stage == Job.Stage.EXTRACT:
        job.document.rows.filter(pending=True).update(pending=False, error=cause)
    elif job.stage != Job.Stage.CACHE:
        document = Document.objects.filter(id=job.pk)
        document.update(error=cause)
        document.filter(passage_count=0).update(status=Document.Status.FAILED)


def sweep(queue: str) -> None:
    """Renew our leases, and pick up what a crash, a lost message or a pause has left waiting."""
    close_old_connections()
    if jobs.renew_leases() < QUEUES[queue].threads and jobs.available(QUEUES[queue].stages).exists():
        wake(queue)
    if queue == "background":
        plan_extraction()
        with suppress(Refusal):
            _plan_reindexing(async_to_sync(model_server.info)().embedder)
        for erasure in Erasure.objects.all():
            if not async_to_sync(erase)(erasure):
                break


def plan_extraction() -> None:
    """See that each document with a waiting row has a job that will come to it."""
    behind = Row.objects.filter(pending=True).exclude(document__job__stage__lte=Job.Stage.EXTRACT)
    if not behind.exists():
        return
    with suppress(IntegrityError), transaction.atomic():  # a document has just gone; the next sweep does the rest
        behind.filter(document__status=Document.Status.FAILED).update(pending=False)
        keys, now = dict.fromkeys(behind.values_list("document", flat=True)), timezone.now()
        Job.objects.filter(pk__in=list(keys), stage=Job.Stage.CACHE).delete()  # caching follows again
        # The latest leads, so this fills a table from its top.
        new = (Job(pk=key, stage=Job.Stage.EXTRACT, asked_at=now - at * TICK) for at, key in enumerate(keys))
        Job.objects.bulk_create(new, 500, ignore_conflicts=True)
    wake("background")


def _plan_reindexing(embedder: str) -> None:
    """Once for each change of embedder that this process sees."""
    if _embedders[-1:] != [embedder]:
        stale = Document.objects.filter(embedded_count__gt=0).exclude(embedder=embedder)
        with transaction.atomic():
            Job.objects.filter(document__in=stale, stage__gte=Job.Stage.EXTRACT).delete()
            keys = stale.values_list("id", flat=True)
            Job.objects.bulk_create((Job(pk=key, stage=Job.Stage.INDEX) for key in keys), 500, ignore_conflicts=True)
            stale.update(embedded_count=0)
        _embedders.append(embedder)


def keep_sweeping(queue: str) -> None:
    while True:
        try:
            sweep(queue)
        except Exception:
            log.exception("A sweep failed")
        if stopping.wait(SWEEP_S):
            return
