"""Hands out jobs. A job is claimed by a conditional UPDATE, and held by a lease that its worker renews."""

import threading
import uuid
from collections.abc import Sequence
from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from docqa.ingest.models import Job

HOLDER = uuid.uuid4().hex  # this process
LEASE = timedelta(seconds=15)
PAUSE = timedelta(seconds=1)

_at_work: set[uuid.UUID] = set()  # the jobs that this process's threads are running
_claiming = threading.Lock()


def _in_order(stages: Sequence[int]) -> QuerySet[Job]:
    """The earliest stage first. Uploads are read in turn; after that, the latest wanted document leads."""
    jobs = Job.objects.filter(stage__in=stages)
    if Job.Stage.READ in stages:
        # A file waits for its twin, whose reading it will copy. One that can still be asked is read anew last.
        twin = Q(document__workspace=OuterRef("document__workspace"), document__digest=OuterRef("document__digest"))
        sooner = jobs.filter(twin, document__created_at__lt=OuterRef("document__created_at"), document__passage_count=0)
        free = jobs.filter(Q(document__digest="") | ~Exists(sooner))
        return free.order_by(GreaterThan(F("document__passage_count"), 0), "document__created_at")
    if Job.objects.filter(stage__lt=Job.Stage.CACHE).exists():
        jobs = jobs.exclude(stage=Job.Stage.CACHE)
    return jobs.order_by("stage", Coalesce("document__opened_at", "document__created_at").desc())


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
    held(job).update(holder="", free_at=free_at, attempts=job.attempts if failed else 0)


def advance(job: Job) -> None:
    if job.stage == Job.Stage.CACHE:
        held(job).delete()
    else:
        held(job).update(stage=job.stage + 1, holder="", free_at=timezone.now(), attempts=0)
