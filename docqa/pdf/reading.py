"""Runs the PDF library in a subprocess with limits, so that a bad file harms nothing else."""

import json
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SECONDS = 300


class Unreadable(Exception):
    """The file is at fault. The message tells the user why."""


class Interrupted(Exception):
    """The reader was told to stop, which says nothing about the file."""


@dataclass(frozen=True)
class PageText:
    text: str
    unread: bool  # it has pictures and no text: a scan, probably


def read(path: Path) -> list[PageText]:
    return [PageText(**page) for page in _run({"path": str(path)})["pages"]]


def unlock(path: Path, password: str, copy: Path) -> bool:
    """Write an unlocked `copy`. False, and nothing is written, if the file opens without a password."""
    return _run({"path": str(path), "password": password, "copy": str(copy)})["unlocked"]


def _run(order: dict[str, str]) -> Any:
    try:
        # The order goes by standard input: other users can see a process's arguments.
        child = subprocess.run(
            [sys.executable, "-P", "-m", "docqa.pdf.reader"],
            input=json.dumps(order).encode(),
            capture_output=True,
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(f"Reading this PDF took more than {SECONDS} seconds.") from None
    if -child.returncode in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        raise Interrupted
    if child.returncode:
        raise Unreadable("The PDF reader crashed or ran out of memory on this file, which may be damaged.")
    result = json.loads(child.stdout)
    if "error" in result:
        raise Unreadable(result["error"])
    return result
