"""A word on a page, from the text layer, a form field or OCR, and the frames that it is measured in."""

import math
import re
import statistics
import unicodedata
from dataclasses import dataclass

from docqa.pdf.boxes import Box

CJK = "\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
HYPHEN = "\x02"  # pdfium's mark for a hyphen at a line's end
TOUCHING = 0.12  # of the type's size; a wider gap is a space

# A word ends at a space or a line-end hyphen, and where a sentence ends in a script that has no spaces.
WORD = re.compile(rf"[^\s{HYPHEN}。！？]+[{HYPHEN}。！？]?|[{HYPHEN}。！？]")
LEADERS = re.compile(r"(?:[.·…] ?){5,}|_{4,}")

UNUSUAL = re.compile(r"[^\x20-\x5f\x61-\x7e]")
SHAPED = re.compile("[\u017f\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]")  # ligatures, and other forms of a letter
NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\ud800-\udfff\ufeff\ufffe\uffff]")
SYMBOL_BULLET = re.compile("^[\uf000-\uf0ff]$")
# TeX prints an accent, and then the letter under it.
ACCENTS = dict(zip("¨´ˆ˜¸ˇ˚˘˝", "\u0308\u0301\u0302\u0303\u0327\u030c\u030a\u0306\u030b", strict=True))
LOOSE_ACCENT = re.compile(f"([{''.join(ACCENTS)}]|(?<=[a-z])`(?=[aeou]))([A-Za-zı])")


@dataclass(slots=True)
class Word:
    """Its place is in a frame that is turned so that the word reads from left to right, with y downwards."""

    text: str
    left: float
    right: float
    base: float
    size: float
    box: Box
    order: float  # in which the file draws it
    angle: int = 0  # of that frame, in degrees
    bold: bool = False
    spaced: bool = True  # False where only the gap can tell whether a space comes before it
    drawn_apart: bool = False  # from the word before, with no space between
    bidi: bool = False  # its line has right-to-left text, so `order` is the order of reading


class Frame:
    """Turns a page's own coordinates, in which y rises, so that text at `angle` is upright."""

    def __init__(self, page: Box, angle: float) -> None:
        self._cos, self._sin = round(math.cos(math.radians(angle)), 9), round(math.sin(math.radians(angle)), 9)
        self._left = self._top = 0.0
        self._left, self._top, right, bottom = self.box(page)
        self.width, self.height = max(right - self._left, 1e-6), max(bottom - self._top, 1e-6)

    def down(self, x: float, y: float) -> float:
        return x * self._sin - y * self._cos - self._top

    def box(self, box: Box) -> Box:
        """Takes two opposite corners."""
        x0, y0, x1, y1 = box
        cos, sin = self._cos, self._sin
        if cos == 1 and x0 <= x1 and y0 <= y1:  # nearly always
            return x0 - self._left, -y1 - self._top, x1 - self._left, -y0 - self._top
        across, down = ((x0 + x1) * cos + (y0 + y1) * sin) / 2, ((x0 + x1) * sin - (y0 + y1) * cos) / 2
        wide, high = abs(x1 - x0) / 2, abs(y1 - y0) / 2
        wide, high = wide * abs(cos) + high * abs(sin), wide * abs(sin) + high * abs(cos)
        across, down = across - self._left, down - self._top
        return across - wide, down - high, across + wide, down + high

    def shares(self, box: Box) -> Box:
        left, top, right, bottom = self.box(box)
        return left / self.width, top / self.height, right / self.width, bottom / self.height


def clean(text: str) -> str:
    """Plain letters for ligatures and loose accents, and nothing that a database or a page cannot hold."""
    if not UNUSUAL.search(text):
        return text
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    text = SHAPED.sub(lambda match: unicodedata.normalize("NFKC", match[0]), NOT_TEXT.sub("", text))
    return unicodedata.normalize("NFC", LOOSE_ACCENT.sub(_accented, SYMBOL_BULLET.sub("•", text)))


def _accented(match: re.Match[str]) -> str:
    letter = unicodedata.normalize("NFC", match[2].replace("ı", "i") + ACCENTS.get(match[1], "\u0300"))
    return letter if len(letter) == 1 and match[0] not in ("´s", "´t") else match[0]


def one_line(text: str) -> str:
    return " ".join(clean(" ".join(text.split())).split())


def even_sizes(words: list[Word]) -> None:
    """OCR measures type by its ink, so that lines of one size come out in many."""
    usual = statistics.median(word.size for word in words) if words else 0
    for word in words:
        if 0.65 * usual < word.size < 1.35 * usual:
            word.size = usual
