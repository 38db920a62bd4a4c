"""Puts right-to-left text in the order of reading, from where its characters stand.

pdfium's own order is wrong as soon as a line has a figure, a bracket or a Latin word in it.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from docqa.pdf.boxes import around
from docqa.pdf.words import TOUCHING, Word

RIGHT_TO_LEFT = re.compile("[\u05d0-\u05f4\u0620-\u064a\u066e-\u06d5\u06fa-\u07ff\ufb1d-\ufdff\ufe70-\ufefc]")
ALEF_LAM = re.compile("^([\u0622\u0623\u0625\u0627])(\u0644)")
# Over one letter for each glyph: R and L are letters, N is a digit, and % goes with a figure.
LEFTWARD_LINE = re.compile(r"L(?:[^R]*[LN])?|%?N(?:[.%]?N)*%?|.")
RIGHTWARD_LINE = re.compile(r"R(?:[^L]*R)?|[^R]+")
OPENING, CLOSING = str.maketrans(")]}", "([{"), str.maketrans("([{", ")]}")
ENDS = re.compile(r"(\W*)(\w(?:.*\w)?)(\W*)")


def words_of(characters: list[Word]) -> list[Word]:
    words: list[Word] = []
    has_spaces = any(character.text.isspace() for character in characters)
    for line in _lines(characters):
        two_ways = any(RIGHT_TO_LEFT.match(character.text) for character in line)
        glyphs = list(_spaced(_glyphs(line) if two_ways else line, 1.8 * TOUCHING if has_spaces else TOUCHING))
        spaced = True
        for size, some in groupby(_as_read(glyphs) if two_ways else glyphs, lambda g: g.text.strip() and g.size):
            if size:
                words.append(replace(_word(list(some), two_ways), order=len(words), spaced=spaced))
            spaced = not size
    return words


def _lines(characters: list[Word]) -> Iterator[list[Word]]:
    line: list[Word] = []
    for character in characters:
        if line and (character.angle != line[0].angle or abs(character.base - line[0].base) > 0.7 * line[0].size):
            yield line
            line = []
        line.append(character)
    if line:
        yield line


def _glyphs(line: list[Word]) -> list[Word]:
    """From left to right. A ligature's characters stay together, and a mark stays with its letter."""
    letters: list[Word] = []
    marks: list[Word] = []
    for _, some in groupby(line, lambda character: (character.left, character.right)):
        first, *others = some
        glyph = replace(first, text=ALEF_LAM.sub(r"\2\1", first.text + "".join(other.text for other in others)))
        (marks if all(map(unicodedata.combining, glyph.text)) else letters).append(glyph)
    for mark in marks if letters else []:
        min(letters, key=lambda letter: abs(letter.left + letter.right - mark.left - mark.right)).text += mark.text
    return sorted(letters, key=lambda glyph: glyph.left + glyph.right)


def _spaced(glyphs: list[Word], least: float) -> Iterator[Word]:
    for before, glyph in zip([None, *glyphs], glyphs, strict=False):
        if before and (gap := max(glyph.left - before.right, before.left - glyph.right)) > least * glyph.size:
            yield replace(glyph, text="\t" if gap > glyph.size else " ")
        yield glyph


def _kind(glyph: Word) -> str:
    if glyph.text == "\t":  # Latin words in two cells of a table are not one phrase
        return "R"
    kinds = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N", "CS": ".", "ES": ".", "ET": "%"}
    return kinds.get(unicodedata.bidirectional(glyph.text[0]), " ")


def _as_read(glyphs: list[Word]) -> list[Word]:
    def leftward(start: int, end: int) -> list[Word]:
        stretches = list(LEFTWARD_LINE.finditer(kinds, start, end))
        return [glyph for stretch in reversed(stretches) for glyph in glyphs[stretch.start() : stretch.end()]]

    kinds = "".join(map(_kind, glyphs))
    letters = "".join(_kind(glyph) for glyph in glyphs if glyph.text[0].isalpha())
    if letters[:1] == letters[-1:] == "R" or letters.count("R") >= letters.count("L"):
        return leftward(0, len(glyphs))
    return [
        glyph
        for stretch in RIGHTWARD_LINE.finditer(kinds)
        for glyph in (leftward(*stretch.span()) if stretch[0][0] == "R" else glyphs[stretch.start() : stretch.end()])
    ]


def _word(glyphs: list[Word], two_ways: bool) -> Word:
    text = "".join(glyph.text for glyph in glyphs)
    if two_ways and (ends := ENDS.fullmatch(text)):  # files differ on which way a mirrored bracket faces
        text = ends[1].translate(OPENING) + ends[2] + ends[3].translate(CLOSING)
    left, right = min(glyph.left for glyph in glyphs), max(glyph.right for glyph in glyphs)
    box = around(glyph.box for glyph in glyphs)
    return replace(glyphs[0], text=text, left=left, right=right, box=box, bidi=two_ways)
