"""Joins lines into paragraphs, and tells headings and notes from the rest."""

import re
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from docqa.pdf.cells import Table
from docqa.pdf.lines import UNSPACED, Line
from docqa.pdf.tables import BULLET, NUMBERING, with_tables
from docqa.pdf.words import HYPHEN

SENTENCE_CLOSED = re.compile(r"[.!?:。！？؟…][\"'”’)\]」』]*(?:\[\w+\]|[\d¹²³⁰-⁹ ])*$")
FAR_LARGER, LARGER, SMALLER = 1.5, 1.12, 0.93  # than the body's type
LONGEST_HEADING = 160
CAPTION = re.compile(
    r"(?:Tab(?:le|elle|la|leau)|Fig(?:ure|ura|\.)|Abbildung|Exhibit) [A-Z]?[\d.-]+\s?[:.–—]", re.IGNORECASE
)


@dataclass
class Paragraph:
    lines: list[Line]
    close: bool  # no space stands between it and the one before
    kind: Literal["heading", "paragraph", "note"] = "paragraph"

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def parts_of(flows: list[list[Line]], body_size: float) -> list[Paragraph | Table]:
    parts: list[Paragraph | Table] = []
    for flow in flows:
        new: list[Paragraph | Table] = []
        for is_line, some in groupby(with_tables(flow), lambda item: isinstance(item, Line)):
            items = list(some)
            lines = [item for item in items if isinstance(item, Line)]
            new += _paragraphs(lines, body_size) if is_line else [item for item in items if isinstance(item, Table)]
        before, after = ([part for part in some if isinstance(part, Paragraph)] for some in (parts[-30:], new))
        if cut := cut_sentence([(part.kind, part.text) for part in before], [(part.kind, part.text) for part in after]):
            before[cut[0]].lines += after[cut[1]].lines
            new = [part for part in new if part is not after[cut[1]]]
        parts += new
    return parts


def cut_sentence(before: Sequence[tuple[str, str]], after: Sequence[tuple[str, str]]) -> tuple[int, int] | None:
    """Where a sentence breaks off in one column or page, and goes on in the next. Each is given as kinds and texts.

    Footnotes, tables and their captions may stand between.
    """

    def prose(parts: Sequence[tuple[str, str]]) -> list[int]:
        return [
            at for at, (kind, text) in enumerate(parts) if kind in ("paragraph", "heading") and not CAPTION.match(text)
        ]

    if not (ends := prose(before)) or not (starts := prose(after)):
        return None
    (kind, text), (next_kind, following) = before[ends[-1]], after[starts[0]]
    if "heading" in (kind, next_kind) or SENTENCE_CLOSED.search(text[-40:]) or _begins_item(following.split(" ")[0]):
        return None
    ends_midway = text[-1] in f",-{HYPHEN}" or len(text) > 80 and text[-1].isalnum()
    return (ends[-1], starts[0]) if len(text) > 20 and following[0].islower() or ends_midway else None


def _begins_item(word: str) -> bool:
    return bool(BULLET.match(word) or NUMBERING.fullmatch(word))


def _paragraphs(lines: list[Line], body_size: float) -> list[Paragraph]:
    pitches = [(below.base - above.base) / below.size for above, below in zip(lines, lines[1:], strict=False)]
    wrapped = [pitch for pitch, line in zip(pitches, lines[1:], strict=True) if line.text[0].islower()]
    usual = min(statistics.median(wrapped), 2.6) if len(wrapped) > 1 else min(sorted(pitches or [1])[0], 1.6)
    paragraphs = [Paragraph(lines[:1], False)]
    for at, pitch in enumerate(pitches, 1):
        close = pitch < max(1.45, 1.2 * usual)
        right = max(line.right for line in lines[max(0, at - 4) : at + 3])
        if close and _wraps(lines[at - 1], lines[at], right, body_size):
            paragraphs[-1].lines.append(lines[at])
        else:
            paragraphs.append(Paragraph([lines[at]], close))
    for paragraph in paragraphs:
        paragraph.kind = _kind(paragraph, body_size)
    return paragraphs


def _wraps(above: Line, line: Line, right: float, body_size: float) -> bool:
    word, is_closed = line.words[0], SENTENCE_CLOSED.search(above.text[-40:])
    if above.text[-1] == HYPHEN or _begins_item(above.text) and len(above.words) == 1:
        return True
    if abs(above.size - line.size) > 0.1 * line.size and not word.text[0].islower():
        return False
    if above.bold != line.bold and not word.text[0].islower() and above.words[-1].bold != word.bold:
        return False
    if _begins_item(word.text) and (is_closed or BULLET.match(word.text) or _begins_item(above.words[0].text)):
        return False
    if line.size > LARGER * body_size and not is_closed:
        return True
    width, room = above.right - above.left, right - above.right
    next_width = 2 * line.size if UNSPACED.match(word.text) else word.right - word.left
    is_full = width > 12 * line.size and (room < next_width + line.size or room < 0.2 * width and not is_closed)
    if UNSPACED.match(above.text[-1]) and width > 12 * line.size and not is_closed:
        return True
    if is_closed:
        return is_full and (line.left < above.left + 0.8 * line.size or word.text[0].islower())
    return is_full or word.text[0].islower() and room < width * (0.5 if above.text[0].islower() else 2)


def _kind(paragraph: Paragraph, body_size: float) -> Literal["heading", "paragraph", "note"]:
    size, text = paragraph.lines[0].size, paragraph.text
    if len(text) <= LONGEST_HEADING and sum(map(str.isalpha, text)) >= max(2, 0.4 * len(text)):
        is_bold = all(line.bold for line in paragraph.lines) and size > 0.85 * body_size
        in_capitals = text.isupper() and 8 < len(text) < 80 and not paragraph.close and size > 0.75 * body_size
        is_numbered = re.match(r"(?:\w+ )?\d+\w?[.:]? ", text) and len(text) < 80
        is_sentence = text[-1] in ".,;。" and not is_numbered or text[0].islower() or BULLET.match(text)
        if (size > LARGER * body_size or is_bold or in_capitals) and not is_sentence or size > FAR_LARGER * body_size:
            return "heading"
    return "note" if size < SMALLER * body_size else "paragraph"
