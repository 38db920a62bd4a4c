"""The words of a page's text layer."""

import ctypes
import math
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from docqa.pdf import bidi
from docqa.pdf.boxes import Box, around
from docqa.pdf.seams import widen_seams
from docqa.pdf.words import CJK, LEADERS, TOUCHING, WORD, Frame, Word, even_sizes

BOLD = re.compile(rb"bold|black|heavy|demi|-medi\b|medi?ital|bx|-bd", re.IGNORECASE)
CAMEL = re.compile("[a-z](?=[A-Z])")
HAS_CJK = re.compile(f"[{CJK}]")
MOST_DROPPED = 20
LEVEL = 10  # degrees within which text counts as level


def layer_words(page: pdfium.PdfPage) -> list[Word]:
    """Those inside the crop box, as the file has them: not yet cleaned."""
    layer = _Layer(page)
    if two_ways := bidi.RIGHT_TO_LEFT.search(layer.text):
        words = [layer.word(at, at + 1) for at in range(len(layer.text)) if layer.is_drawn(at)]
    else:
        words = [layer.word(*span) for match in WORD.finditer(layer.text) for span in layer.pieces(*match.span())]
    layer.correct_sizes()
    words = [word for word in words if 0 <= word.box[0] + word.box[2] <= 2 and 0 <= word.box[1] + word.box[3] <= 2]
    if words and layer.is_invisible(int(words[len(words) // 2].order)):
        even_sizes(words)
    elif not two_ways:
        widen_seams(words)
    return bidi.words_of(words) if two_ways else _with_dropped_capitals(_mended(words))


def _mended(pieces: list[Word]) -> list[Word]:
    """pdfium can put a line break inside a word, even after each letter."""
    words = pieces[:1]
    for piece in pieces[1:]:
        last = words[-1]
        touches = not piece.spaced and abs(piece.left - last.right) < TOUCHING * piece.size
        if touches and piece.size == last.size and abs(piece.base - last.base) < 1 and WORD.fullmatch(last.text + "a"):
            last.text, last.right, last.box = last.text + piece.text, piece.right, around([last.box, piece.box])
        else:
            words.append(piece)
    return words


def _with_dropped_capitals(words: list[Word]) -> list[Word]:
    """A paragraph's large first letter stands beside several lines, and belongs to the top one."""
    usual = statistics.median(word.size for word in words) if words else 0
    letters = [word for word in words if word.size > 2 * usual and len(word.text) == 1 and word.text.isupper()]
    for letter in letters[:MOST_DROPPED]:
        beside = [
            word
            for word in words
            if abs(word.left - letter.right) < word.size < letter.size / 2
            and -word.size < letter.base - word.base < letter.size
        ]
        if len(beside) > 1:
            top = min(beside, key=lambda word: word.base)
            top.text = letter.text + top.text
            words = [word for word in words if word is not letter]
    return words


class _Style(NamedTuple):
    size: float
    angle: int
    font: bytes
    bold: bool


class _Layer:
    """Asks pdfium about a word's first and last characters only: a call for each would take most of the time."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._textpage = page.get_textpage()
        self._raw = self._textpage.raw
        # `get_text_range` skips and adds characters, so its offsets cannot be used to ask for boxes.
        codes = map(partial(raw.FPDFText_GetUnicode, self._raw), range(self._textpage.count_chars()))
        text = "".join([chr(code) if code < 0x110000 else "\ufffd" for code in codes])
        self.text = LEADERS.sub(lambda match: " " * len(match[0]), text)
        self._frame = cache(partial(Frame, page.get_bbox()))
        self._shown = self._frame(page.get_rotation())
        self._rect, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y, self._font = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(128)
        self._boxes: dict[int, Box] = {}
        self._styles: dict[bytes, _Style] = {}
        self._last_style: _Style | None = None
        self._by_font: dict[bytes, list[tuple[Word, float]]] = defaultdict(list)

    def _box(self, at: int) -> Box:
        if (box := self._boxes.get(at)) is None:
            raw.FPDFText_GetLooseCharBox(self._raw, at, rect := self._rect)
            box = self._boxes[at] = rect.left, rect.bottom, rect.right, rect.top
        return box

    def is_drawn(self, at: int) -> bool:
        """Not a space that pdfium has made up, which has no width."""
        left, bottom, right, top = self._box(at)
        return not self.text[at].isspace() or left < right and bottom < top

    def is_invisible(self, at: int) -> bool:
        """As the text that OCR programs lay over a scan is."""
        drawn = raw.FPDFText_GetTextObject(self._raw, at)
        return raw.FPDFTextObj_GetTextRenderMode(drawn) == raw.FPDF_TEXTRENDERMODE_INVISIBLE

    def _drawn_by(self, at: int) -> bytes:
        """The address of the character's text object."""
        return bytes(raw.FPDFText_GetTextObject(self._raw, at))

    def _is_drawn_apart(self, at: int) -> bool:
        if at < 2 or not self.text[at - 1].isspace():
            return at > 0 and self._drawn_by(at - 1) != self._drawn_by(at)
        return raw.FPDFText_IsGenerated(self._raw, at - 1) == 1 and self._drawn_by(at - 2) != self._drawn_by(at)

    def pieces(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """The word whole, unless it changes size or line on the way, or has a gap inside."""
        first, last = self._box(start), self._box(end - 1)
        height = first[3] - first[1]
        is_level = abs(first[1] - last[1]) + abs(first[3] - last[3]) < 0.2 * height
        if is_level and 0 <= last[0] - first[0] <= height * (end - start):
            for match in CAMEL.finditer(self.text, start, end):  # a cell's text may run up to the next cell
                if self._is_drawn_apart(match.end()):
                    yield start, match.end()
                    start = match.end()
            yield start, end
            return
        for at in range(start + 1, end):
            one, other = self._box(at - 1), self._box(at)
            reach = max(one[2] - one[0], one[3] - one[1])
            apart = max(other[0] - one[2], one[0] - other[2], other[1] - one[3], one[1] - other[3]) > reach / 2
            (size, angle, *_), size_before = self._style(at), self._style(at - 1).size
            drops = abs(self._base(at, angle) - self._base(at - 1, angle)) > reach / 2
            if (
                apart
                or drops
                and not HAS_CJK.search(self.text, start, end)
                or not math.isclose(size, size_before, rel_tol=0.05)
            ):
                yield start, at
                start = at
        yield start, end

    def _style(self, at: int) -> _Style:
        """All the characters of one text object have the same."""
        if (style := self._styles.get(drawn := self._drawn_by(at))) is None or not any(drawn):
            raw.FPDFText_GetMatrix(self._raw, at, matrix := self._matrix)
            scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
            size = raw.FPDFText_GetFontSize(self._raw, at) * scale
            angle = _snap(math.degrees(math.atan2(matrix.b, matrix.a)) + 180 * (size < 0))
            self._font[0] = b"\0"
            raw.FPDFText_GetFontInfo(self._raw, at, self._font, len(self._font), None)
            font = self._font.value
            style = self._styles[drawn] = _Style(abs(size), angle, font, bool(BOLD.search(font)))
        return style

    def _base(self, at: int, angle: int) -> float:
        raw.FPDFText_GetCharOrigin(self._raw, at, self._x, self._y)
        return self._frame(angle).down(self._x.value, self._y.value)

    def word(self, start: int, end: int) -> Word:
        text, first, last = self.text[start:end], self._box(start), self._box(end - 1)
        size, angle, font, bold = style = self._style(start)
        if first[1] == last[1] and first[3] == last[3] and first[0] <= last[0]:
            box, downwards = (first[0], first[1], last[2], last[3]), False
        else:
            box, downwards = around([first, last]), bool(not angle and _is_below(last, first) and HAS_CJK.search(text))
        left, top, right, bottom = self._frame(angle := 270 if downwards else angle).box(box)
        base = bottom if downwards else self._base(start, angle)
        spaced = self.text[start - 1 : start] in (" ", "\xa0", "\t")
        word = Word(text, left, right, base, size, self._shown.shares(box), start, angle, bold, spaced)
        word.drawn_apart = style is not self._last_style and self._is_drawn_apart(start)
        self._by_font[font].append((word, bottom - top))
        self._last_style = style
        return word

    def correct_sizes(self) -> None:
        """A bitmap font's stated size can be anything. Its characters' height is then the measure."""
        for words in self._by_font.values():
            ratio = statistics.median(height / (word.size or 1) for word, height in words[:50])
            for word, _ in words:
                word.size = max(0.5, word.size if 0.4 < ratio < 4 else (word.size or 1) * ratio * 1.2)


def _is_below(box: Box, other: Box) -> bool:
    return box[0] < other[2] and other[0] < box[2] and box[3] < (other[1] + other[3]) / 2


def _snap(angle: float) -> int:
    square = round(angle / 90) * 90
    return (square if abs(angle - square) < LEVEL else round(angle / 5) * 5) % 360
