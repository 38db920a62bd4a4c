"""The `docqa` command. Django loads only for the subcommands that need it, which are in `management/commands`."""

import os
import signal
import sys
from importlib import import_module

from docqa.cli.arguments import CLIENT_COMMANDS, SERVER_COMMANDS, parser
from docqa.cli.outcomes import Exit, Failure, complain


def main() -> None:
    command = sys.argv[1] if sys.argv[1:] else "--help"
    if command in CLIENT_COMMANDS or command.startswith("-") or sys.argv[1:] == ["help"]:
        sys.exit(_call_server(["--help"] if command in ("help", "--help") else sys.argv[1:]))
    if command in SERVER_COMMANDS:
        parser().parse_known_args()  # for its --help
    _manage()


def _call_server(words: list[str]) -> int:
    arguments = parser().parse_args(words)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # as under `| head`
    from docqa.cli.client import connect

    module, name = CLIENT_COMMANDS[arguments.command]
    try:
        with connect(arguments) as client:
            return getattr(import_module(f"docqa.cli.{module}"), name)(client, arguments)
    except Failure as failure:
        complain(str(failure))
        return failure.exit
    except KeyboardInterrupt:
        return Exit.INTERRUPTED


def _manage() -> None:
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.umask(0o077)  # what we write holds people's documents
    os.environ["DJANGO_SETTINGS_MODULE"] = "docqa.settings"
    try:
        import docqa.settings  # noqa: F401  (Django would hide a fault in them behind "unknown command")
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"docqa cannot start: {error}")
    execute_from_command_line(["docqa", *sys.argv[1:]])
