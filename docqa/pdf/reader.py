"""The subprocess that opens PDFs. It takes one order on standard input, and prints one result."""

import json
import mmap
import re
import resource
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from docqa.pdf.reading import Unreadable

MOST_PAGES = 5000
MOST_CHARACTERS = 100_000_000
MOST_MEMORY = 2 * 2**30

# Control characters, halves of surrogate pairs, and U+FFFE, which is pdfium's mark for a line-end hyphen.
NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def is_cut_short(path: Path) -> bool:
    """A whole PDF ends with `startxref`. pdfium opens some that do not, and silently loses their last pages."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = data.rfind(b"startxref")
        return end < 0 or data.find(b"endobj", end) >= 0


def open_pdf(path: Path, password: str | None = None) -> pdfium.PdfDocument | None:
    """None if it needs another password."""
    if is_cut_short(path):
        raise Unreadable("This PDF is cut short: its end is missing. Download or export it again.")
    try:
        return pdfium.PdfDocument(path, password)
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            return None
        if error.err_code == raw.FPDF_ERR_SECURITY:
            raise Unreadable("This PDF is locked by a certificate or DRM. Upload an unlocked copy.") from error
        raise Unreadable("This PDF is damaged, or has no pages, and cannot be opened.") from error


def read_page(document: pdfium.PdfDocument, index: int) -> dict[str, Any]:
    try:
        with closing(document[index]) as page:
            text = NOT_TEXT.sub("", page.get_textpage().get_text_range()).strip()
            return {"text": text, "unread": not text and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))}
    except pdfium.PdfiumError:
        return {"text": "", "unread": True}


def read(path: Path) -> dict[str, Any]:
    if (document := open_pdf(path)) is None:
        raise Unreadable("This PDF is locked. Upload it again with its password.")
    if len(document) > MOST_PAGES:
        raise Unreadable(f"This PDF has {len(document):,} pages, and the limit is {MOST_PAGES:,}. Split it first.")
    pages, characters = [], 0
    for index in range(len(document)):
        pages.append(read_page(document, index))
        if (characters := characters + len(pages[-1]["text"])) > MOST_CHARACTERS:
            raise Unreadable(f"This PDF has more than {MOST_CHARACTERS:,} characters of text. Split it first.")
    if not characters:
        raise Unreadable("This PDF has no text. If it is a scan, run OCR on it first.")
    return {"pages": pages}


def unlock(path: Path, password: str, copy: Path) -> dict[str, Any]:
    if open_pdf(path) is not None:
        return {"unlocked": False}
    if (document := open_pdf(path, password)) is None:
        raise Unreadable("That password is wrong for this PDF.")
    document.save(copy, flags=raw.FPDF_REMOVE_SECURITY)
    return {"unlocked": True}


def main() -> None:
    if sys.platform == "linux":  # macOS does not enforce it
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    order = json.load(sys.stdin)
    path = Path(order["path"])
    try:
        result = unlock(path, order["password"], Path(order["copy"])) if "copy" in order else read(path)
    except Unreadable as error:
        result = {"error": str(error)}
    json.dump(result, sys.stdout)


if __name__ == "__main__":
    main()
