"""The reader's steps, without its process."""

import base64

import pypdfium2 as pdfium

from docqa.pdf import boxes
from docqa.pdf.layout import lay_out
from docqa.pdf.pages import from_layer


def pages_of(data, source=from_layer):
    document = pdfium.PdfDocument(data)
    document.init_forms()
    return list(lay_out(source(document, number) for number in range(1, len(document) + 1)))


def paragraphs(page):
    return [page.text[block.start : block.end] for block in page.blocks]


def boxes_at(page, phrase):
    start = page.text.index(phrase)
    return boxes.covering(base64.b64decode(page.boxes), start, start + len(phrase))


def ink_share(data, box):
    """How much of the first page's ink, as a viewer shows it, lies in the box."""
    ink = pdfium.PdfDocument(data)[0].render(scale=2, grayscale=True).to_numpy().squeeze() < 128
    height, width = ink.shape
    left, top, right, bottom = (round(edge * side) for edge, side in zip(box, (width, height) * 2, strict=True))
    return ink[top : bottom + 1, left : right + 1].sum() / ink.sum()
