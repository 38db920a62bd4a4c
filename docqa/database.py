from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import FileLock


def migrate() -> None:
    """Bring the database up to date, quietly. Two commands may start at the same moment."""
    with FileLock(settings.RUN_DIR / "migrate.lock"):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def clear_log() -> None:
    """SQLite's write-ahead log keeps copies of deleted rows until it is emptied."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
