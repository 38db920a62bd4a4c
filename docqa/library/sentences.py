"""Cuts text into sentences, as offsets."""

import re
from collections.abc import Iterator

MOST_BYTES = 600  # of UTF-8, which follows a model's tokens more closely than characters do

Span = tuple[int, int]

SENTENCE_END = re.compile(
    r"""(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|No|vs|al))(?<!\b(?:Mrs|Fig|Inc))[.!?؟]["'”’)\]]{0,3}"""
    r"(?:\[\d{1,3}\]|[¹²³⁰-⁹]){0,8}\s+(?=[^a-z\s])|[。！？]|\n"
)


def sentence_spans(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """They hold all but white space. A very long sentence comes in several."""
    part = text[start:end]
    ends = [0, *(match.end() for match in SENTENCE_END.finditer(part)), len(part)]
    return [
        (start + last - len(piece.lstrip()), start + first + len(piece.rstrip()))
        for whole in zip(ends, ends[1:], strict=False)
        for first, last in _shorten(part, *whole)
        if (piece := part[first:last]).strip()
    ]


def _shorten(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut a long stretch at spaces, else anywhere."""
    while start < end:
        fits = text[start : min(end, start + MOST_BYTES)].encode()[:MOST_BYTES].decode(errors="ignore")
        length = len(fits)
        if start + length < end:
            length = fits.rfind(" ") + 1 or length
        yield start, start + length
        start += length
