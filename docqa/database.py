import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import receiver
from filelock import FileLock

from inference.refusal import Refusal

IS_SQLITE = connection.vendor == "sqlite"
CLEARING_TRIES = 10
CLEARING_MS = 75

_thread = threading.local()


def migrate() -> None:
    """Bring the database up to date, quietly. Two commands may start at the same moment."""
    with FileLock(settings.RUN_DIR / "migrate.lock"):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def require_migrated() -> None:
    if (executor := MigrationExecutor(connection)).migration_plan(executor.loader.graph.leaf_nodes()):
        raise Refusal(409, "The database is new, or an earlier release's. Run `docqa migrate` first.")
    release()


def clear_log() -> bool:
    """SQLite's write-ahead log keeps copies of deleted rows until it is emptied. False if a long reader prevents it."""
    if not IS_SQLITE:
        return True
    with connection.cursor() as cursor:
        (patience,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout={CLEARING_MS}")  # while it waits, nobody can write
        try:
            for _ in range(CLEARING_TRIES):
                if not cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    return True
                time.sleep(CLEARING_MS / 1000)
        finally:
            cursor.execute(f"PRAGMA busy_timeout={patience}")
    return False


def release() -> None:
    """Before a long wait, give this thread's connection back to PostgreSQL's pool. The next query takes another."""
    if not IS_SQLITE and not connection.in_atomic_block:
        connection.close()


async def arelease() -> None:
    if not IS_SQLITE:
        await sync_to_async(release)()


@receiver(connection_created)
def _release_with_thread(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Work can outlast its request, as when a client leaves. Django would then never give the connection back."""
    if not IS_SQLITE and not hasattr(_thread, "life"):
        _thread.life = threading.Event()  # any object would do: it goes when the thread ends
        weakref.finalize(_thread.life, connection.close).atexit = False


@contextmanager
def snapshot() -> Iterator[None]:
    """All queries see one moment, and hold up no writer. On SQLite, `atomic` would take the write lock."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if IS_SQLITE else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
