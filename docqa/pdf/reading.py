"""Runs the PDF library in a subprocess with limits, so that a bad file harms nothing else."""

import base64
import json
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Generator
from contextlib import closing
from pathlib import Path
from typing import Any

from docqa.pdf.content import Block, Bookmark, PageText, Reading, Unreadable

# Seconds of computing, on all cores together.
PAGE_SECONDS = 10.0
OCR_PAGE_SECONDS = 180.0
FILE_SECONDS = 600
MEMORY = 2 * 2**30
OCR_MEMORY = 4 * 2**30


class Interrupted(Exception):
    """The reader was told to stop, which says nothing about the file."""


def read(path: Path, report: Callable[[int, int], None] = lambda done, total: None) -> Reading:
    """The text layer. Pages that need OCR are marked. `report` hears how many pages are done."""
    about: dict[str, Any] = {}
    pages, started = [], time.monotonic()
    with closing(_run(path, PAGE_SECONDS, MEMORY)) as messages:
        for message in messages:
            if time.monotonic() - started > FILE_SECONDS:
                raise Unreadable(f"Reading this PDF took more than {FILE_SECONDS // 60} minutes. Split it first.")
            if "page" in message:
                pages.append(_page(message["page"]))
                report(len(pages), about["pages"])
            elif "outline" in message:
                about = message
    return Reading(pages, about["title"], [Bookmark(**bookmark) for bookmark in about["outline"]])


def ocr(path: Path, numbers: list[int]) -> Generator[PageText | None]:
    """What the pages show beyond their text layer. None comes before each page, as a chance to stop."""
    with closing(_run(path, OCR_PAGE_SECONDS, OCR_MEMORY, ocr=numbers)) as messages:
        for message in messages:
            yield _page(message["page"]) if "page" in message else None


def unlock(path: Path, password: str, copy: Path) -> bool:
    """Write an unlocked `copy`. False, and nothing is written, if the file opens without a password."""
    list(_run(path, 3 * PAGE_SECONDS, MEMORY, password=password, copy=str(copy)))
    return copy.exists()


def thumbnail(path: Path) -> bytes:
    messages = _run(path, PAGE_SECONDS, MEMORY, thumbnail=True)
    return b"".join(base64.b64decode(message["picture"]) for message in messages)


def _page(fields: dict[str, Any]) -> PageText:
    return PageText(blocks=[Block(**block) for block in fields.pop("blocks")], **fields)


def _run(path: Path, seconds: float, memory: int, **order: object) -> Generator[dict[str, Any]]:
    command, page = [sys.executable, "-P", "-m", "docqa.pdf.reader"], None
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        try:
            # The order goes by standard input: other users can see a process's arguments.
            with child.stdin:
                child.stdin.write(
                    json.dumps(order | {"path": str(path), "seconds": seconds, "memory": memory}).encode()
                )
            for line in child.stdout:
                if not line.endswith(b"\n"):  # it was ended in the middle
                    break
                if "error" in (message := json.loads(line)):
                    raise Unreadable(message["error"], message["code"])
                page = message.get("at", page)
                yield message
            child.wait()
        finally:
            child.kill()
    place = f"page {page} of this PDF" if page else "this PDF"
    if -child.returncode in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        raise Interrupted
    if -child.returncode == signal.SIGPROF:
        raise Unreadable(f"Reading {place} took more than {seconds:g} seconds. It may be damaged.", page=page)
    if child.returncode:
        raise Unreadable(f"The reader crashed or ran out of memory on {place}, which may be damaged.", page=page)
