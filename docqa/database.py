from django.conf import settings
from django.core.management import call_command
from filelock import FileLock


def migrate() -> None:
    """Bring the database up to date, quietly. Two commands may start at the same moment."""
    with FileLock(settings.RUN_DIR / "migrate.lock"):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
