from pathlib import Path
from typing import Any

from docqa.keeping.restore import restore
from docqa.management.base import ServerCommand, alone


class Command(ServerCommand):
    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with alone():
            manifest = restore(file)
        self.say(f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC. Documents: {len(manifest.files):,}.")
        if manifest.faults:
            self.say(manifest.faults)
