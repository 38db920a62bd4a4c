from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.core.management import BaseCommand


def add_address(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")


class Command(BaseCommand):
    help = "Run the web server alone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address(parser)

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
