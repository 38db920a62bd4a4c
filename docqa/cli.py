"""The `docqa` command. Its subcommands are in `management/commands`."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.umask(0o077)  # what we write holds people's documents
    os.environ["DJANGO_SETTINGS_MODULE"] = "docqa.settings"
    try:
        import docqa.settings  # noqa: F401  (Django would hide a fault in them behind "unknown command")
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"docqa cannot start: {error}")
    execute_from_command_line(["docqa", *sys.argv[1:]])
