"""The Celery task. Reading has its own queue and worker, so that a new upload never waits behind caching."""

import logging
import threading
import time
from contextlib import closing
from dataclasses import dataclass

from django.db import close_old_connections, transaction
from django.db.models import Q
from kombu.exceptions import OperationalError

from docqa.celery import app
from docqa.faults import refusal_for
from docqa.ingest import jobs
from docqa.ingest.models import Job
from docqa.ingest.stages import STAGES
from docqa.library.models import Document
from docqa.pdf.content import Unreadable
from docqa.pdf.reading import Interrupted
from inference import logs

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 3

stopping = threading.Event()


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
    stages = QUEUES[queue].stages
    try:
        while not stopping.is_set() and (job := jobs.claim(stages)):
            try:
                _attempt(job, stages)
            finally:
                jobs.let_go(job)
            if job.stage == Job.Stage.READ:
                wake("background")
    except Exception as error:  # Celery would log its message
        refusal_for(error, "A worker failed")
    finally:
        close_old_connections()


def _attempt(job: Job, stages: tuple[int, ...]) -> None:
    if job.attempts > MOST_ATTEMPTS:
        return _give_up(job, f"It failed {MOST_ATTEMPTS} times at the {job.get_stage_display()} stage.")
    began, stage = time.monotonic(), job.get_stage_display()
    try:
        with closing(STAGES[job.stage](job)) as steps:
            for _ in steps:
                if stopping.is_set() or not jobs.leads(job, stages):
                    return jobs.put_back(job)
        jobs.advance(job)
        logs.event("stage done", document=job.pk, stage=stage, ms=round(1000 * (time.monotonic() - began)))
    except Unreadable as error:
        _give_up(job, str(error))
    except Interrupted:  # by a shutdown
        jobs.put_back(job, pause=True)
    except Exception as error:
        close_old_connections()
        if jobs.held(job).exists():
            refusal = refusal_for(error, news := f"Document {job.pk} failed at the {stage} stage")
            if refusal is error and not refusal.is_passing:
                log.warning("%s, with status %s.", news, refusal.status)
            jobs.put_back(job, pause=True, failed=not refusal.is_passing)


@transaction.atomic
def _give_up(job: Job, cause: str) -> None:
    """A document that has been read can still be asked, by keyword and from cold."""
    if not jobs.held(job).delete()[0]:
        return
    logs.event("stage failed", document=job.pk, stage=job.get_stage_display())
    if job.stage == Job.Stage.EXTRACT:
        job.document.rows.filter(pending=True).update(pending=False, error=cause)
    elif job.stage != Job.Stage.CACHE:
        document = Document.objects.filter(id=job.pk)
        document.update(error=cause)
        is_damaged = Q(passage_count__gt=job.document.passages.count())
        document.filter(Q(passage_count=0) | is_damaged).update(status=Document.Status.FAILED)
