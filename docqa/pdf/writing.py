"""Writes a page's paragraphs and tables as text, and notes where each word came from."""

import base64
import re
import string
from collections.abc import Iterable

from docqa.pdf import boxes
from docqa.pdf.cells import Cell, Table
from docqa.pdf.content import Block, PageText
from docqa.pdf.lines import UNSPACED, Line
from docqa.pdf.paragraphs import Paragraph
from docqa.pdf.words import HYPHEN, TOUCHING, Word

PUNCTUATION = string.punctuation + "“”‘’«»"
RAISED = str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")
BROKEN = re.compile(rf"[^\W\d_][-‐{HYPHEN}]$")
POWER = re.compile(r"[-−+]?\d[^n]*|n")
LONGEST_HEADING = 100


class Spelling:
    """The words that a document has used so far. They tell a line-end hyphen from one that belongs."""

    def __init__(self) -> None:
        self._known: set[str] = set()

    def learn(self, words: list[Word]) -> None:
        texts = [word.text for word in words]
        whole = {text for before, text in zip(["", *texts], texts, strict=False) if not before.endswith(HYPHEN)}
        self._known.update(text.strip(PUNCTUATION).lower() for text in whole)

    def keeps_hyphen(self, head: str, tail: str) -> bool:
        if not head[-1:].isalpha() or not tail[0].isalpha() or tail[0].isupper() != head[-1].isupper():
            return True
        head, tail = head.strip(PUNCTUATION).lower(), tail.strip(PUNCTUATION).lower()
        if f"{head}-{tail}" in self._known or head + tail in self._known:
            return head + tail not in self._known
        return min(len(head), len(tail)) > 3 and head in self._known and tail in self._known


class Writer:
    def __init__(self, spelling: Spelling) -> None:
        self._spelling = spelling
        self._pieces: list[str] = []
        self._length = 0
        self._places: list[tuple[int, boxes.Box]] = []

    def page(self, number: int, parts: list[Paragraph | Table]) -> PageText:
        blocks: list[Block] = []
        for part in parts:
            if blocks:
                self._add("\n" if isinstance(part, Paragraph) and part.close else "\n\n")
            blocks.append(self._table(part) if isinstance(part, Table) else self._paragraph(part))
        return PageText(number, "".join(self._pieces), blocks, base64.b64encode(boxes.pack(self._places)).decode())

    def _add(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)

    def _paragraph(self, paragraph: Paragraph) -> Block:
        start = self._length
        self._write(paragraph.lines)
        first = paragraph.lines[0]
        return Block(paragraph.kind, start, self._length, round(first.size, 1) + 0.1 * first.text.isupper())

    def _table(self, table: Table) -> Block:
        start = self._length
        for line in table.heading_lines:
            self._row([[run] for run in line.runs])
            self._add("\n")
        rows_start = self._length
        for at, row in enumerate(table.rows):
            self._add("\n" if at else "")
            self._row(row)
        columns = [self._text(cell) for cell in table.headings]
        scope, foot = self._text(table.scope), self._places[-1][1][3]
        return Block("table", start, self._length, 0, columns, rows_start, scope, table.spans, foot)

    def _row(self, cells: list[Cell]) -> None:
        for at, cell in enumerate(cells[: max(at for at, cell in enumerate(cells) if cell) + 1]):
            self._add("\t" if at else "")
            self._write(line for run in cell for line in run.lines)

    def _text(self, cell: Cell) -> str:
        if not cell:
            return ""
        (writer := Writer(self._spelling))._row([cell])
        return "".join(writer._pieces)[:LONGEST_HEADING]

    def _write(self, lines: Iterable[Line]) -> None:
        before = None
        for line in lines:
            for at, word in enumerate(line.words):
                text = word.text.replace(HYPHEN, "-")
                if before and not at:
                    self._wrap(before, word)
                elif before and _is_raised(before, word):
                    text = text.translate(RAISED)
                elif before and _is_spaced(before, word):
                    self._add(" ")
                self._places.append((self._length, word.box))
                self._add(text)
                before = word

    def _wrap(self, before: Word, word: Word) -> None:
        """Goes on from one line to the next."""
        if BROKEN.search(before.text) or before.text[-1] in f"-{HYPHEN}" and before.text[-2:-1].isdigit():
            if word.text in ("and", "or", "und", "oder"):  # as in "short- and long-term"
                self._add(" ")
            elif not self._spelling.keeps_hyphen(before.text[:-1], word.text):
                self._pieces[-1] = self._pieces[-1][:-1]
                self._length -= 1
        elif not (UNSPACED.match(before.text[-1]) and UNSPACED.match(word.text)):
            self._add(" ")


def _is_raised(before: Word, word: Word) -> bool:
    """A footnote's mark or a power, which would otherwise read as one more digit."""
    if word.size > 0.85 * before.size or before.base - word.base < 0.15 * before.size:
        return False
    return bool(POWER.fullmatch(word.text)) and word.left - before.right < 0.2 * before.size


def _is_spaced(before: Word, word: Word) -> bool:
    if before.text == "$" or word.text[0] == ")" and before.text[-1].isdigit():
        return False
    return word.spaced or max(word.left - before.right, before.left - word.right) > TOUCHING * word.size
