"""What a command prints, and how it ends."""

import re
import sys
from enum import IntEnum

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Exit(IntEnum):
    DONE = 0
    REFUSED = 1
    USAGE = 2
    DECLINED = 3
    NOT_FOUND = 4
    NOT_ALLOWED = 5
    UNAVAILABLE = 6
    INTERRUPTED = 130


class Failure(Exception):
    def __init__(self, message: str, exit: Exit = Exit.REFUSED, code: str | None = None) -> None:
        super().__init__(message)
        self.exit, self.code = exit, code


def inert(text: str) -> str:
    """A terminal would obey the control characters in a document's text or name."""
    return CONTROLS.sub("", text.encode(errors="replace").decode())


def one_line(text: str) -> str:
    return " ".join(inert(text).split())


def complain(message: str) -> None:
    print(f"docqa: {inert(message)}", file=sys.stderr)
