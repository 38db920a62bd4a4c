import warnings
from typing import Any

from celery.exceptions import SecurityWarning
from celery.signals import setup_logging, worker_shutting_down

from docqa import data_folder
from docqa.celery import app
from docqa.database import require_migrated
from docqa.ingest import sweeps, tasks
from docqa.management.base import ServerCommand


class Command(ServerCommand):
    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        warnings.simplefilter("ignore", SecurityWarning)  # about root, and a --uid option that we do not have
        worker_shutting_down.connect(lambda **_: tasks.stopping.set(), weak=False)
        setup_logging.connect(lambda **_: None, weak=False)  # Celery then leaves ours as it is
        require_migrated()
        data_folder.spool()
        sweeps.start(queue)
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
