from typing import Any

import uvicorn

from docqa.database import require_migrated
from docqa.management.base import ServerCommand


class Command(ServerCommand):
    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        require_migrated()
        uvicorn.run(
            "docqa.asgi:application",
            host=host,
            port=port,
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=3,
        )
