import threading
import warnings
from typing import Any

from celery.exceptions import SecurityWarning
from celery.signals import worker_shutting_down

from docqa.celery import app
from docqa.ingest import tasks
from docqa.management.base import ServerCommand


class Command(ServerCommand):
    requires_system_checks = ()

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        warnings.simplefilter("ignore", SecurityWarning)  # about root, and a --uid option that we do not have
        worker_shutting_down.connect(lambda **_: tasks.stopping.set(), weak=False)
        threading.Thread(target=tasks.keep_sweeping, args=[queue], daemon=True).start()
        # Threads are enough: they only wait, for the PDF reader's process or for the model server.
        app.Worker(
            hostname=f"{queue}@docqa",
            queues=[queue],
            pool_cls="threads",
            concurrency=tasks.QUEUES[queue].threads,
            quiet=True,
            redirect_stdouts=False,
            without_mingle=True,
            without_gossip=True,
            without_heartbeat=True,
        ).start()
