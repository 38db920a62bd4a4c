from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from filelock import FileLock, Timeout

from docqa.cli.arguments import SERVER_COMMANDS
from inference.refusal import Refusal


class ServerCommand(BaseCommand):
    """Its arguments are those that the command line lists under its module's name."""

    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.description, add = SERVER_COMMANDS[self.__module__.rpartition(".")[2]]
        add(parser)

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (Refusal, OSError) as error:
            raise CommandError(str(error)) from error

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


@contextmanager
def alone() -> Iterator[None]:
    """No server may be running on the data folder."""
    try:
        with FileLock(settings.RUN_DIR / "serve.lock", timeout=0):
            yield
    except Timeout as error:
        raise CommandError(f"docqa is already running on {settings.DATA_DIR}.") from error
