"""The subprocess that opens PDFs. It takes one order on standard input, and prints a line of JSON at each step."""

import base64
import gc
import io
import json
import mmap
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from docqa.orphans import end_with_parent
from docqa.pdf.content import Bookmark, Unreadable
from docqa.pdf.forms import wide_string
from docqa.pdf.layout import PageWords, lay_out
from docqa.pdf.pages import from_layer, from_picture
from docqa.pdf.words import one_line
from inference import logs

MOST_PAGES = 5000
MOST_CHARACTERS = 100_000_000
MOST_BOOKMARKS = 50_000
LONGEST_LABEL = 40
THUMBNAIL_PIXELS = 240  # on its longer side
STUCK_S = 3600  # on one page, computing or not


def say(**message: Any) -> None:
    print(json.dumps(message, default=vars), flush=True)


def is_cut_short(path: Path) -> bool:
    """A whole PDF ends with `startxref`. pdfium opens some that do not, and silently loses their last pages."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = data.rfind(b"startxref")
        return end < 0 or data.find(b"endobj", end) >= 0


def open_pdf(path: Path, password: str | None = None) -> pdfium.PdfDocument:
    if is_cut_short(path):
        raise Unreadable("This PDF is cut short: its end is missing. Download or export it again.")
    try:
        return pdfium.PdfDocument(path, password)
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD and password:
            raise Unreadable("That password is wrong for this PDF.", "wrong_password") from error
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            raise Unreadable("This PDF is locked, and needs its password.", "password_required") from error
        if error.err_code == raw.FPDF_ERR_SECURITY:
            raise Unreadable("This PDF is locked by a certificate or DRM. Upload an unlocked copy.") from error
        raise Unreadable("This PDF is damaged, or has no pages, and cannot be opened.") from error


def unlock(path: Path, password: str, copy: Path) -> None:
    try:
        open_pdf(path)
    except Unreadable as error:
        if error.code != "password_required" or not password:
            raise
        open_pdf(path, password).save(copy, flags=raw.FPDF_REMOVE_SECURITY)


def bookmarks(document: pdfium.PdfDocument) -> Iterator[Bookmark]:
    for item in islice(document.get_toc(), MOST_BOOKMARKS):
        index = target.get_index() if (target := item.get_dest()) else None
        page = index + 1 if index is not None and index < len(document) else None
        yield Bookmark(one_line(wide_string(raw.FPDFBookmark_GetTitle, item))[:300], page, item.level)


def read(
    document: pdfium.PdfDocument,
    numbers: Iterable[int],
    source: Callable[[pdfium.PdfDocument, int], PageWords],
    seconds: float,
) -> None:
    def turn_to(number: int) -> None:
        say(at=number)
        allow(seconds)

    def pages() -> Iterator[PageWords]:
        for number in numbers:
            turn_to(number)
            yield source(document, number)

    if document.get_formtype() == raw.FORMTYPE_XFA_FULL and len(document) == 1:
        raise Unreadable("This is an XFA form, which only Adobe Reader shows. Print it to a PDF, and upload that.")
    document.init_forms()
    characters = 0
    for page in lay_out(pages(), turn_to):
        if (characters := characters + len(page.text)) > MOST_CHARACTERS:
            raise Unreadable(f"This PDF has more than {MOST_CHARACTERS:,} characters of text. Split it first.")
        stated = one_line(wide_string(raw.FPDF_GetPageLabel, document, page.number - 1))
        # Many programs state the plain page numbers, whatever is printed.
        page.label = (page.label or stated if stated in ("", str(page.number)) else stated)[:LONGEST_LABEL]
        say(page=page)


def draw_thumbnail(document: pdfium.PdfDocument) -> None:
    page, picture = document[0], io.BytesIO()
    page.render(THUMBNAIL_PIXELS / max(page.get_size())).to_pil().save(picture, "WEBP")
    say(picture=base64.b64encode(picture.getvalue()).decode())


def allow(seconds: float) -> None:
    """The signal ends the process, even inside pdfium. It counts computing, so a busy or sleeping host costs none."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, STUCK_S)


def obey(order: dict[str, Any]) -> None:
    path, seconds = Path(order["path"]), order["seconds"]
    allow(seconds)
    if "copy" in order:
        return unlock(path, order["password"], Path(order["copy"]))
    document = open_pdf(path)
    if "ocr" in order or "thumbnail" in order:
        os.nice(19)  # questions come first
    if "thumbnail" in order:
        with suppress(pdfium.PdfiumError, ValueError):  # the page is damaged, or has no area
            draw_thumbnail(document)
        return
    if "ocr" in order:
        from docqa.pdf.ocr import engine

        engine()  # before any page, which would be blamed for its failure
        return read(document, order["ocr"], from_picture, seconds)
    if len(document) > MOST_PAGES:
        raise Unreadable(f"This PDF has {len(document):,} pages, and the limit is {MOST_PAGES:,}. Split it first.")
    say(
        title=wide_string(raw.FPDF_GetMetaText, document, b"Title"),
        outline=list(bookmarks(document)),
        pages=len(document),
    )
    read(document, range(1, len(document) + 1), from_layer, seconds)


def main() -> None:
    end_with_parent()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    logs.configure("reader")
    gc.set_threshold(100_000)  # a page is tens of thousands of objects
    order = json.load(sys.stdin)
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_DATA, (order["memory"], order["memory"]))
    try:
        obey(order)
    except Unreadable as error:
        say(error=str(error), code=error.code)
    except FileNotFoundError:
        if Path(order["path"]).exists():
            raise
        sys.exit(1)  # its document has just been deleted, which is no fault to log


if __name__ == "__main__":
    main()
