"""The Celery application. A message only wakes a worker: what is to be done stands in the database."""

import time
import uuid
from pathlib import Path
from typing import Any

from celery import Celery
from django.conf import settings
from kombu.transport import filesystem
from kombu.utils.json import dumps


class FolderChannel(filesystem.Channel):
    def _put(self, queue: str, payload: Any, **_: Any) -> None:  # type: ignore[override]
        """kombu writes a message under its final name, where a worker can find it still empty, and crash."""
        draft = Path(self.data_folder_out, f"{time.time_ns()}_{uuid.uuid4()}")
        draft.write_text(dumps(payload))
        draft.rename(f"{draft}.{queue}.msg")


class FolderTransport(filesystem.Transport):
    Channel = FolderChannel


app = Celery("docqa")
app.conf.update(
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=True,  # ours are acknowledged early, so it only stops a warning
    worker_prefetch_multiplier=64,
)
if settings.REDIS_URL:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        broker_transport_options={
            "global_keyprefix": "docqa:",
            "socket_connect_timeout": 2,
            "socket_timeout": 5,
            "max_retries": 0,
        },
    )
else:
    folder = settings.RUN_DIR / "queue"
    folder.mkdir(exist_ok=True)
    app.conf.update(
        broker_url="filesystem://localhost",
        broker_transport=f"{__name__}:FolderTransport",
        broker_transport_options={
            "data_folder_in": str(folder),
            "data_folder_out": str(folder),
            "control_folder": str(folder),
            "polling_interval": 0.1,
        },
    )
