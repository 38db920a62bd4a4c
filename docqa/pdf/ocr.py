"""Reads a page from its picture, whichever way up it is. The models come in rapidocr's package."""

import math
import statistics
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from rapidocr import RapidOCR

from docqa.pdf.words import WORD, Frame, Word, even_sizes

LONGER_SIDE = 1800  # pixels: 160 dpi on A4 or letter paper
MOST_DPI = 300
SURE = 0.9
LEGIBLE = 0.7
FEWEST_LETTERS = 0.55  # for each square of a line's length; a script that the models lack comes out as blanks
MOST_ILLEGIBLE = 0.3  # of all the lines' length

Corners = NDArray[np.float64]


@dataclass
class _Line:
    corners: Corners  # clockwise from the top left
    text: str
    score: float
    characters: list[Corners]  # for all but the spaces

    @property
    def width(self) -> float:
        return math.dist(self.corners[0], self.corners[1])

    @property
    def height(self) -> float:
        return math.dist(self.corners[0], self.corners[3])

    @property
    def length(self) -> float:
        return max(self.width, self.height)

    @property
    def is_legible(self) -> bool:
        letters = sum(not character.isspace() for character in self.text)
        return self.score > LEGIBLE and letters + 1 > FEWEST_LETTERS * self.length / min(self.width, self.height)


@cache
def engine() -> RapidOCR:
    settings = {"log_level": "critical", "use_cls": False, "text_score": 0.0, "return_word_box": True}
    return RapidOCR(params={f"Global.{name}": value for name, value in settings.items()})


def seen_words(page: pdfium.PdfPage, has_text: bool) -> list[Word] | None:
    """None if the page shows writing that cannot be read, or only a picture. A blank page has no words."""
    scale = min(LONGER_SIDE / max(*page.get_size(), 1), MOST_DPI / 72)
    picture = np.array(page.render(scale=scale, may_draw_forms=False).to_numpy())
    if np.count_nonzero(abs(picture - np.median(picture[::16, ::16]).astype(np.int16)) > 40) < 100:
        return []
    turns, lines = 0, _lines(picture)
    if not lines:
        return [] if has_text else None
    # The engine turns tall lines once by itself, so its confidence tells which way the page must go.
    is_sideways = sum(line.height - line.width for line in lines) > 0
    is_sure = _confidence(lines) > SURE
    if is_sideways or not is_sure:
        other = (1 if is_sure else 3) if is_sideways else 2
        turned = _lines(np.rot90(picture, other))
        if is_sideways or _confidence(turned) > _confidence(lines):
            turns, lines = other, turned
    if sum(line.length for line in lines if not line.is_legible) >= MOST_ILLEGIBLE * sum(line.length for line in lines):
        return None
    height, width = np.rot90(picture, turns).shape[:2]
    words = _words([line for line in lines if line.is_legible], width, height, turns, scale)
    for word in words:
        word.angle = (page.get_rotation() - 90 * turns) % 360
    return words


def _lines(picture: NDArray[np.uint8]) -> list[_Line]:
    found: Any = engine()(np.ascontiguousarray(picture))
    if not found.txts:
        return []
    return [
        _Line(np.array(box, float), text, score, [np.array(at, float) for piece, _, at in pieces for _ in piece])
        for box, text, score, pieces in zip(found.boxes, found.txts, found.scores, found.word_results, strict=False)
    ]


def _confidence(lines: list[_Line]) -> float:
    return sum(line.score * line.length for line in lines) / (sum(line.length for line in lines) or 1)


def _words(lines: list[_Line], width: int, height: int, turns: int, scale: float) -> list[Word]:
    """They are measured along the lines' slope, so that a crooked scan's rows are level."""
    longest = sorted(lines, key=lambda line: -line.width)[: len(lines) // 2 + 1]
    slope = statistics.median(math.atan2(*(line.corners[1] - line.corners[0])[::-1]) for line in longest)
    cos, sin = math.cos(slope), math.sin(slope)
    level = np.array([[cos, -sin], [sin, cos]]) / scale
    shown = Frame((0, -height, width, 0), 90 * turns)
    words: list[Word] = []
    for line in sorted(lines, key=lambda line: (line.corners @ level)[:, 1].mean()):
        size = 0.8 * min(line.width, line.height) / scale
        base, at = (line.corners @ level)[:, 1].mean() + 0.3 * size, 0
        for match in WORD.finditer(line.text):
            corners = np.concatenate(line.characters[at : at + len(match[0])] or [line.corners])
            at += len(match[0])
            (left, top), (right, bottom), across = corners.min(0), corners.max(0), (corners @ level)[:, 0]
            box = shown.shares((float(left), float(-bottom), float(right), float(-top)))
            spaced = line.text[match.start() - 1 : match.start()] in ("", " ")
            place = float(across.min()), float(across.max()), float(base), size
            words.append(Word(match[0], *place, box, len(words), spaced=spaced))
    even_sizes(words)
    return words
