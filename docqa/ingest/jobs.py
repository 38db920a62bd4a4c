"""Hands out jobs. A job is claimed by a conditional UPDATE, and held by a lease that its worker renews."""

import threading
import time
import uuid
from collections.abc import Callable, Sequence
from datetime import timedelta

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from docqa.data_folder import space
from docqa.ingest.models import Job, Pause
from docqa.ingest.pace import Pace

HOLDER = uuid.uuid4().hex  # this process
LEASE = timedelta(seconds=15)
PAUSE = timedelta(seconds=1)
REPORT_S = 1

_at_work: set[uuid.UUID] = set()  # the jobs that this process's threads are running
_claiming = threading.Lock()


def _in_order(stages: Sequence[int]) -> QuerySet[Job]:
    """The earliest stage first. Uploads are read in turn; after that, the latest wanted document leads."""
    jobs = Job.objects.filter(stage__in=stages)
    if space().for_jobs < 0:  # the rest of the disk is for answers and deletions
        return jobs.none()
    if Job.Stage.READ in stages:
        # A file waits for its twin, whose reading it will copy. One that can still be asked is read anew last.
        twin = Q(document__workspace=OuterRef("document__workspace"), document__digest=OuterRef("document__digest"))
        sooner = jobs.filter(twin, document__created_at__lt=OuterRef("document__created_at"), document__passage_count=0)
        free = jobs.filter(Q(document__digest="") | ~Exists(sooner))
        return free.order_by(GreaterThan(F("document__passage_count"), 0), "document__created_at")
    if Job.objects.filter(stage__lt=Job.Stage.CACHE).exists() or Pause.objects.exists():
        jobs = jobs.exclude(stage=Job.Stage.CACHE)
    # Scans and tables can both take hours, so neither always waits for the other.
    rank = Case(When(stage=Job.Stage.EXTRACT, then=Value(Job.Stage.OCR.value)), default=F("stage") + 0)
    wanted_at = Coalesce("asked_at", "document__opened_at", "document__created_at")
    return jobs.order_by(rank, wanted_at.desc(), "-document__created_at")


def available(stages: Sequence[int]) -> QuerySet[Job]:
    # Our own leases run out while a laptop sleeps, but our threads are still at work on them.
    return _in_order(stages).filter(free_at__lte=timezone.now()).exclude(pk__in=list(_at_work))


def claim(stages: Sequence[int]) -> Job | None:
    """The caller must `let_go` of the job, however its work ends."""
    with _claiming:
        while job := available(stages).select_related("document").first():
            unchanged = Job.objects.filter(pk=job.pk, holder=job.holder, free_at=job.free_at)
            if unchanged.update(holder=HOLDER, free_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
                job.attempts += 1
                _at_work.add(job.pk)
                return job
    return None


def let_go(job: Job) -> None:
    """Stop renewing the lease. This needs no database, so a job comes free even after an outage."""
    _at_work.discard(job.pk)


def leads(job: Job, stages: Sequence[int]) -> bool:
    """Whether the job is still ours, and nothing more urgent is waiting."""
    first = _in_order(stages).filter(Q(free_at__lte=timezone.now()) | Q(pk=job.pk)).first()
    return first is not None and (first.pk, first.holder) == (job.pk, HOLDER)


def held(job: Job) -> QuerySet[Job]:
    """The job's row, unless it has been deleted or another worker has taken over."""
    return Job.objects.filter(pk=job.pk, holder=HOLDER, stage=job.stage)


def renew_leases() -> int:
    """Returns how many jobs this process holds."""
    ours = Job.objects.filter(holder=HOLDER, pk__in=list(_at_work))
    ours.filter(free_at__lt=timezone.now() + LEASE * 0.8).update(free_at=timezone.now() + LEASE)
    return ours.count()


def put_back(job: Job, *, pause: bool = False, failed: bool = False) -> None:
    free_at = timezone.now() + PAUSE * pause
    held(job).update(holder="", free_at=free_at, due_at=None, attempts=job.attempts if failed else 0)


def advance(job: Job) -> None:
    if job.stage == Job.Stage.CACHE:
        held(job).delete()
    else:
        afresh = {"holder": "", "attempts": 0, "done": 0, "due_at": None, "asked_at": None}
        is_skipped = job.stage + 1 == Job.Stage.EXTRACT and not job.document.rows.filter(pending=True).exists()
        held(job).update(stage=job.stage + 1 + is_skipped, free_at=timezone.now(), **afresh)


def reporter(job: Job) -> Callable[[int, int], None]:
    """Takes how much of the stage is done, of how much. A stage that ends within a second writes nothing."""
    pace, written = Pace(), time.monotonic()

    def report(done: int, total: int) -> None:
        nonlocal written
        left = pace.seconds_left(done, total)
        if left is not None and time.monotonic() - written > REPORT_S:
            held(job).update(done=done / total, due_at=timezone.now() + timedelta(seconds=left))
            written = time.monotonic()

    return report
