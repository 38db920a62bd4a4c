"""The data folder's permissions, temporary files and free space."""

import fcntl
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from django.conf import settings
from filelock import FileLock

from docqa.faults import disk_full
from inference.space import Space

OURS = ("documents", "docqa.sqlite3", "secret-key", "kv", "run", "lost+found")
RESERVE = settings.RUN_DIR / "reserve"


def make_private() -> None:
    """A folder with others' files in it is left as it is. What we write there is still for its owner alone."""
    for name in OURS[:-1]:
        for path in settings.DATA_DIR.glob(f"{name}*" if "." in name else name):
            _close(path)
    if all(path.name.startswith(OURS) for path in settings.DATA_DIR.iterdir()):
        _close(settings.DATA_DIR)


def _close(path: Path) -> None:
    with suppress(OSError):  # it is a volume that we do not own, or has just gone
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & ~0o077)


@cache
def spool() -> Path:
    """This process's folder for temporary files. It holds a lock on it, so the folders of the dead are known."""
    with FileLock(settings.RUN_DIR / "spool.lock"):
        for folder in settings.RUN_DIR.glob("spool-*"):
            with suppress(BlockingIOError):
                os.close(_lock(folder))
                shutil.rmtree(folder)
        _lock(ours := Path(tempfile.mkdtemp(prefix="spool-", dir=settings.RUN_DIR)))
    return ours


def _lock(folder: Path) -> int:
    held = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(held)
        raise
    return held


def space() -> Space:
    return Space.of(settings.DATA_DIR)


def require_room(upload_bytes: int) -> None:
    if space().for_uploads < upload_bytes:
        raise disk_full()


def spend_reserve_if_full() -> None:
    """SQLite must write to store an answer, and even to delete."""
    if (now := space()).free < now.reserve:
        RESERVE.unlink(missing_ok=True)


def keep_reserve() -> None:
    spend_reserve_if_full()
    if hasattr(os, "posix_fallocate") and (now := space()).for_uploads > now.reserve:
        with RESERVE.open("ab") as file:
            if not file.tell():
                os.posix_fallocate(file.fileno(), 0, now.reserve)
