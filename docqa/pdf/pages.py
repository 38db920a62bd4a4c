"""Chooses where each page's words come from: its text layer, OCR, or both."""

from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from docqa.pdf.boxes import overlap
from docqa.pdf.forms import filled_words
from docqa.pdf.garbage import agrees, is_garbage
from docqa.pdf.layer import layer_words
from docqa.pdf.layout import PageWords
from docqa.pdf.words import Word

STAMP = 300  # characters; a scan may carry this much real text, as a header or a filing number
MOSTLY = 0.4  # of the page's area
OUTLINED = 500  # shapes; letters may have been drawn as their outlines


def from_layer(document: pdfium.PdfDocument, number: int) -> PageWords:
    try:
        with closing(document[number - 1]) as page:
            words = layer_words(page)
            if is_garbage(words):
                return PageWords(number, page.get_bbox(), [], needs_ocr=True)
            return PageWords(number, page.get_bbox(), words + filled_words(page, words), _shows_more(page, words))
    except pdfium.PdfiumError:
        return _unread(number)


def _shows_more(page: pdfium.PdfPage, words: list[Word]) -> bool:
    if not words:
        return raw.FPDFPage_CountObjects(page) > 0
    if sum(len(word.text) for word in words) > STAMP:
        return False
    left, bottom, right, top = page.get_bbox()
    pictured = shapes = 0.0
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH]):
        if drawn.type == raw.FPDF_PAGEOBJ_PATH:
            shapes += 1
            continue
        while drawn.container:  # only the outermost object is measured in the page's coordinates
            drawn = drawn.container
        x0, y0, x1, y1 = drawn.get_bounds()
        pictured += (x1 - x0) * (y1 - y0)
    return pictured > MOSTLY * (right - left) * (top - bottom) or shapes > OUTLINED


def from_picture(document: pdfium.PdfDocument, number: int) -> PageWords:
    """The words that `from_layer` did not give."""
    from docqa.pdf.ocr import seen_words  # it takes longer to import than most files take to read

    try:
        with closing(document[number - 1]) as page:
            layer = layer_words(page)
            seen = seen_words(page, has_text=bool(layer) and not is_garbage(layer))
            if is_garbage(layer):
                words = layer if seen and agrees(layer, seen) else seen or []
                words += filled_words(page, words)
            else:
                given = layer + filled_words(page, layer)
                words = [word for word in seen or [] if not any(_covers(other, word) for other in given)]
            return PageWords(number, page.get_bbox(), words, unread=seen is None)
    except pdfium.PdfiumError:
        return _unread(number)


def _covers(one: Word, other: Word) -> bool:
    return overlap(one.box, other.box) > 0.3


def _unread(number: int) -> PageWords:
    return PageWords(number, (0, 0, 1, 1), [], unread=True)
