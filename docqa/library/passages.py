"""Cuts a page's text into sentences and passages. Both are always exact pieces of that text."""

import re
from collections.abc import Iterator

PASSAGE_BYTES = 600  # of UTF-8, which follows a model's tokens more closely than characters do

Span = tuple[int, int]

SENTENCE_END = re.compile(
    r"""(?<!\b[A-Z])(?<!\b(?:Mr|Ms|Dr|St|No|vs|al))(?<!\b(?:Mrs|Fig|Inc))[.!?]["'”’)\]]{0,3}\s+(?=[^a-z\s])"""
    r"|[。！？]|\n"
)


def unwrap(text: str) -> str:
    """Put a space for each line break that only wraps a paragraph. Offsets stay as they are."""
    lines = text.split("\n")
    full = 0.7 * sorted(map(len, lines))[int(0.8 * len(lines))]
    ends = [
        " " if len(line) >= full or following[:1].islower() else "\n"
        for line, following in zip(lines, lines[1:], strict=False)
    ]
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))


def sentence_spans(text: str) -> list[Span]:
    """They cover the text. None is longer than a passage."""
    ends = [0, *(match.end() for match in SENTENCE_END.finditer(unwrap(text))), len(text)]
    return [span for start, end in zip(ends, ends[1:], strict=False) for span in _shorten(text, start, end)]


def sentences(text: str) -> list[str]:
    return _pieces(text, sentence_spans(text))


def passages(text: str) -> list[str]:
    spans: list[Span] = []
    for start, end in sentence_spans(text):
        if spans and len(text[spans[-1][0] : end].encode()) <= PASSAGE_BYTES:
            start = spans.pop()[0]
        spans.append((start, end))
    return _pieces(text, spans)


def _pieces(text: str, spans: list[Span]) -> list[str]:
    return [piece for start, end in spans if (piece := text[start:end].strip())]


def _shorten(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut a long stretch at line ends, else at spaces, else anywhere."""
    while start < end:
        fits = text[start : min(end, start + PASSAGE_BYTES)].encode()[:PASSAGE_BYTES].decode(errors="ignore")
        length = len(fits)
        if start + length < end:
            length = fits.rfind("\n") + 1 or fits.rfind(" ") + 1 or length
        yield start, start + length
        start += length
