from datetime import timedelta
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from django.db import OperationalError
from django.utils import timezone

from docqa.ingest import jobs, policy, storing, tasks
from docqa.ingest.deletion import delete_document
from docqa.ingest.models import Erasure, Job
from docqa.ingest.progress import note_use
from docqa.library.models import Document, Page, Passage
from docqa.pdf import reading

READ, BACKGROUND = (tasks.QUEUES[name].stages for name in ("read", "background"))


def at_stage(document, stage):
    Job.objects.filter(pk=document.pk).update(stage=stage)
    return document


def left_by_a_dead_worker(attempts, seconds_ago=1):
    Job.objects.update(holder="dead", attempts=attempts, free_at=timezone.now() - timedelta(seconds=seconds_ago))


def test_a_document_can_be_asked_once_it_is_read(upload):
    upload()
    tasks.work("read")
    document = Document.objects.get()
    assert (document.status, document.page_count, document.indexed) == ("ready", 3, 0)
    assert Job.objects.get().stage == Job.Stage.INDEX


def test_a_dead_workers_job_is_taken_over_once_its_lease_ends(upload):
    upload()
    left_by_a_dead_worker(1, seconds_ago=-60)
    assert jobs.claim(READ) is None
    left_by_a_dead_worker(1)
    tasks.work("read")
    assert Document.objects.get().status == "ready"


def test_a_job_that_keeps_killing_its_worker_fails_with_a_cause(upload):
    upload()
    left_by_a_dead_worker(tasks.MOST_ATTEMPTS)
    tasks.work("read")
    assert Document.objects.values_list("status", "error").get() == ("failed", "It failed 3 times at the read stage.")
    assert not Job.objects.exists()


def test_sleeping_through_a_lease_costs_no_attempt(upload):
    upload()
    jobs.claim(READ)
    Job.objects.update(free_at=timezone.now() - timedelta(hours=8))
    assert jobs.claim(READ) is None
    assert jobs.renew_leases() == 1
    assert Job.objects.filter(attempts=1, free_at__gt=timezone.now()).exists()


@pytest.mark.parametrize(("error", "attempts"), [(reading.Interrupted, 0), (RuntimeError, 1)])
def test_a_fault_costs_an_attempt_and_a_shutdown_does_not(upload, monkeypatch, error, attempts):
    def fail(path, report):
        raise error

    upload()
    monkeypatch.setattr(reading, "read", fail)
    tasks.work("read")
    assert Job.objects.values_list("attempts", "holder").get() == (attempts, "")


def test_a_job_comes_free_after_a_database_outage(upload, monkeypatch):
    def outage(*arguments):
        raise OperationalError

    upload()
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "held", outage)
        tasks.work("read")
    Job.objects.update(free_at=timezone.now())
    assert jobs.renew_leases() == 0
    tasks.work("read")
    assert Document.objects.get().status == "ready"


def test_waiting_for_the_model_server_costs_no_attempt(upload):
    upload()
    tasks.work("read")
    tasks.work("background")
    assert Job.objects.values_list("stage", "attempts").get() == (Job.Stage.INDEX, 0)


def test_reading_and_embedding_come_before_caching(upload):
    at_stage(upload(), Job.Stage.CACHE)
    caching = jobs.claim(BACKGROUND)
    assert jobs.leads(caching, BACKGROUND)
    newer = upload()
    assert not jobs.leads(caching, BACKGROUND)
    jobs.put_back(caching)
    jobs.let_go(caching)
    assert jobs.claim(BACKGROUND) is None
    at_stage(newer, Job.Stage.INDEX)
    assert jobs.claim(BACKGROUND).pk == newer.pk


def test_the_document_wanted_last_is_cached_first(upload):
    older, newer = (at_stage(upload(), Job.Stage.CACHE) for _ in range(2))
    caching = jobs.claim(BACKGROUND)
    assert caching.pk == newer.pk
    async_to_sync(note_use)(older)
    assert not jobs.leads(caching, BACKGROUND)
    assert jobs.claim(BACKGROUND).pk == older.pk


def test_a_document_deleted_while_it_is_read_leaves_nothing(upload, monkeypatch, settings):
    document, cut = upload(), storing.cut

    def delete_first(*arguments):
        if Document.objects.exists():
            async_to_sync(delete_document)(document)
        return cut(*arguments)

    monkeypatch.setattr(storing, "cut", delete_first)
    tasks.work("read")
    assert not any(model.objects.exists() for model in (Document, Page, Passage, Job))
    assert list(settings.MEDIA_ROOT.iterdir()) == []
    assert Erasure.objects.exists()  # the model server has still to be told


@pytest.mark.parametrize(
    ("cache", "plugged", "count", "opened", "ahead"),
    [
        ("auto", True, 5, False, True),
        ("auto", True, 6, False, False),
        ("auto", True, 6, True, True),
        ("auto", False, 1, True, False),
        ("now", False, 6, False, True),
        ("never", True, 1, True, False),
    ],
)
def test_bulk_uploads_and_batteries_are_spared_unless_asked(upload, monkeypatch, cache, plugged, count, opened, ahead):
    monkeypatch.setattr(policy.psutil, "sensors_battery", lambda: SimpleNamespace(power_plugged=plugged))
    document, *_ = [upload(["Text."], cache=cache) for _ in range(count)]
    if opened:
        async_to_sync(note_use)(document)
    assert policy.caches_ahead(document) == ahead
