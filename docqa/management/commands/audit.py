import sys
from typing import Any

from docqa.keeping.audit import audit
from docqa.management.base import ServerCommand


class Command(ServerCommand):
    def handle(self, *args: Any, **options: Any) -> None:
        self.say("\n".join(faults := audit()) or "No faults were found.")
        if faults:
            sys.exit(1)
