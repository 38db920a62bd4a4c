import signal
import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from docqa.keeping.backup import back_up
from docqa.management.base import ServerCommand


class Command(ServerCommand):
    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit("The backup was stopped."))  # which removes its remains
        manifest = back_up(file)
        self.say(f"Wrote {file}: {file.stat().st_size / 1e6:,.2f} MB. Documents: {len(manifest.files):,}.")
        if manifest.faults:
            raise CommandError(f"{manifest.faults} Keep your earlier backups.")
