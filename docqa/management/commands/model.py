import os
import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from docqa.management.base import ServerCommand

PYTHON = [sys.executable, "-P", "-m"]  # -P: never import from the folder that we were started in


def command_line(**address: object) -> list[str]:
    """The model server runs without Django, so it gets its settings as arguments."""
    options = address | {
        "cache-folder": settings.DATA_DIR / "kv",
        "model": os.path.expanduser(settings.MODEL),  # noqa: PTH111  (a hub name is not a path)
        "draft-model": os.path.expanduser(settings.DRAFT_MODEL),  # noqa: PTH111
        "embedder": os.path.expanduser(settings.EMBEDDER),  # noqa: PTH111
        "precision": settings.PRECISION,
        "kv-precision": settings.KV_PRECISION,
        "memory-gb": settings.CACHE_MEMORY_GB,
        "disk-gb": settings.CACHE_DISK_GB,
        "generation-url": settings.GENERATION_URL,
    }
    return [*PYTHON, "inference", *(f"--{name}={value}" for name, value in options.items() if value)]


class Command(ServerCommand):
    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not settings.MODEL_SERVER_SECRET:
            raise CommandError("Set DOCQA_MODEL_SERVER_SECRET, here and where the web processes and workers run.")
        os.execv(sys.executable, command_line(host=host, port=port))
