"""What workers do every second, besides their jobs. It is why a lost message or a crash only delays things."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from asgiref.sync import async_to_sync
from django.db import IntegrityError, close_old_connections, transaction
from django.utils import timezone

from docqa import data_folder, model_server
from docqa.faults import refusal_for
from docqa.ingest import jobs
from docqa.ingest.deletion import erase_due
from docqa.ingest.models import Job
from docqa.ingest.tasks import QUEUES, stopping, wake
from docqa.library.models import Document
from docqa.tables.models import Row
from inference.refusal import Refusal

SWEEP_S = 1
TICK = timedelta(microseconds=1)

_embedders: list[str] = []


def start(queue: str) -> None:
    """What waits for other servers has a thread of its own, so that it never delays a lease."""
    rounds: list[list[Callable[[], object]]] = [[data_folder.keep_reserve, partial(find_work, queue)]]
    if queue == "background":
        rounds.append([plan_extraction, plan_repairs, lambda: async_to_sync(erase_due)(), check_embedder])
    for chores in rounds:
        threading.Thread(target=_repeat, args=[chores], daemon=True).start()


def _repeat(chores: list[Callable[[], object]]) -> None:
    while not stopping.is_set():
        close_old_connections()
        for chore in chores:
            try:
                chore()
            except Exception as error:
                refusal_for(error, "A sweep failed")
        stopping.wait(SWEEP_S)


def find_work(queue: str) -> None:
    """Renew our leases, and pick up what a crash, a lost message or a pause has left waiting."""
    if jobs.renew_leases() < QUEUES[queue].threads and jobs.available(QUEUES[queue].stages).exists():
        wake(queue)


def plan_repairs() -> None:
    """Have a document read anew once search has found its rows damaged."""
    damaged = Document.objects.filter(read_at=None, status=Document.Status.READY, error="")
    if keys := list(damaged.exclude(job__stage=Job.Stage.READ).values_list("id", flat=True)[:500]):
        with suppress(IntegrityError), transaction.atomic():
            Job.objects.filter(pk__in=keys).exclude(stage=Job.Stage.READ).delete()
            Job.objects.bulk_create((Job(pk=key) for key in keys), ignore_conflicts=True)


def check_embedder() -> None:
    with suppress(Refusal):
        _plan_reindexing(async_to_sync(model_server.info)().embedder)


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
