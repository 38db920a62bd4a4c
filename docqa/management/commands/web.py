from typing import Any

import uvicorn

from docqa.management.base import ServerCommand


class Command(ServerCommand):
    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        uvicorn.run(
            "docqa.asgi:application",
            host=host,
            port=port,
            lifespan="off",
            ws="none",
            log_level="warning",
            timeout_graceful_shutdown=3,
        )
