"""The `docqa` command. Django loads only for the subcommands that need it, which are in `management/commands`."""

import os
import sys
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from docqa.cli.arguments import CLIENT_COMMANDS, SERVER_COMMANDS, parser
from docqa.cli.outcomes import Exit, Failure, complain


def main() -> None:
    command, *words = sys.argv[1:] or ["--help"]
    if command in CLIENT_COMMANDS:
        sys.exit(_call_server(command, parser(command).parse_intermixed_args(words)))
    if command in SERVER_COMMANDS:
        parser(command).parse_known_args(words)  # for its --help
    elif command.startswith("-") or [command, *words] == ["help"]:
        parser().parse_args(["--help" if command == "help" else command])
    _manage(command)


def _call_server(command: str, arguments: Namespace) -> int:
    sys.modules["httpx._main"] = None  # type: ignore[assignment]  # its own command line is slow to load, and optional
    from docqa.cli.client import connect

    module, name = CLIENT_COMMANDS[command]
    try:
        with connect(arguments) as client:
            ending = getattr(import_module(f"docqa.cli.{module}"), name)(client, arguments)
        sys.stdout.flush()
        return ending
    except BrokenPipeError:  # as under `| head`
        os._exit(Exit.DONE)
    except Failure as failure:
        complain(str(failure))
        return failure.exit
    except KeyboardInterrupt:
        return Exit.INTERRUPTED


def _manage(command: str) -> None:
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line
    from django.db import DatabaseError

    from inference import logs

    logs.configure(command)
    folder = Path(os.environ.get("DOCQA_DATA_DIR", "").strip()).expanduser()
    if command in ("audit", "backup") and not (folder.exists() or os.environ.get("DOCQA_DATABASE_URL")):
        sys.exit(f"There is no folder {folder}. Check DOCQA_DATA_DIR.")  # the settings would make it
    os.umask(0o077)  # what we write holds people's documents
    os.environ["DJANGO_SETTINGS_MODULE"] = "docqa.settings"
    try:
        import docqa.settings  # noqa: F401  (Django would hide a fault in them behind "unknown command")
        from docqa import data_folder

        if command != "audit":
            data_folder.make_private()
        data_folder.spend_reserve_if_full()  # or the database could not even be opened
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"docqa cannot start: {error}")
    try:
        execute_from_command_line(["docqa", *sys.argv[1:]])
    except DatabaseError as error:
        sys.exit(f"The database cannot be used: {error}")
