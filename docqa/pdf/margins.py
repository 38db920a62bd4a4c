"""Finds running headers and footers: what stands at the edge of nearby pages too, but for the page number."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from docqa.pdf.lines import Line, Run

NEARBY = 4  # pages on each side
EDGE = 0.12  # of the page's height
MOST_LINES = 4
NUMBER = re.compile(r"\d{1,6}|^[ivxlc]{1,7}$")
FOLIO = re.compile(r"(?:page |p\. ?)?[-–— ]*((?:[a-z]{1,3}-)?\d{1,4}|[ivxlc]{1,7})[-–— ]*(?:(?:of|/) ?\d+)?", re.I)
NUMBERED_THING = re.compile(r"(?!pag|pág|seite|sid|стр|blad|str)[^\W\d]{3,} (?:no\.? ?|#)?\n")  # as a `Mark.form`
ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}


@dataclass(frozen=True)
class Mark:
    """A run at a page's edge."""

    form: str  # its text without its numbers
    numbers: tuple[int, ...]
    page: int
    inset: float  # from the top, or negative from the bottom
    size: float

    def repeats(self, other: Mark) -> bool:
        pages = other.page - self.page
        if not pages or self.form != other.form or abs(self.inset - other.inset) > 1.5 * self.size:
            return False
        changed = [(one, two) for one, two in zip(self.numbers, other.numbers, strict=True) if one != two]
        # "Invoice 1041" and "Invoice 1042" are not page numbers, nor are "Flat 1" and "Flat 2" at the top.
        if changed and self.inset > 0 and NUMBERED_THING.fullmatch(self.form):
            return False
        is_folio = all(two - one == pages and (len(self.form) < 4 or one < self.page + 50) for one, two in changed)
        return is_folio and abs(self.size - other.size) < 0.2 * self.size


class Edges:
    """The first and last lines of a page's text, if they are near its edges."""

    def __init__(self, lines: list[Line], height: float, page: int) -> None:
        self._lines, self._height, self._page = lines, height, page
        self.marks = [self._mark(run, line) for line in self._outer(1) + self._outer(-1) for run in line.runs]

    def _outer(self, way: int) -> list[Line]:
        """From the edge inwards. A page number is often set well above the edge of the paper."""
        lines = self._lines[::way][:MOST_LINES]
        near = [line for line in lines if (line.base if way > 0 else self._height - line.base) < EDGE * self._height]
        return near or [line for line in lines[:1] if any(FOLIO.fullmatch(run.text) for run in line.runs)]

    def _mark(self, run: Run, line: Line) -> Mark:
        text = run.text[:300].casefold()
        numbers = tuple(map(_value, NUMBER.findall(text)))
        inset = line.base if line.base < self._height / 2 else line.base - self._height
        alone = len(line.runs) == 1 and line is self._lines[-1] and FOLIO.fullmatch(text)  # wherever the text ends
        return Mark(NUMBER.sub("\n", text), numbers, self._page, -1 if alone else inset, run.size)

    def running(self, nearby: Iterable[Mark], body_size: float) -> list[Line]:
        others = list(nearby)
        found: list[Line] = []
        for way in (1, -1):
            inwards, count = self._lines[::way], 0
            for at, line in enumerate(self._outer(way)):
                if line.size > 1.25 * body_size or not self._repeats(line, others):
                    break
                # A table's heading repeats too, but its rows follow closely.
                inner = inwards[at + 1] if at + 1 < len(inwards) else None
                gap = abs(inner.base - line.base) / max(line.size, min(inner.size, body_size)) if inner else 9
                is_row = inner and len(line.runs) > 1 and len(inner.runs) >= len(line.runs) and gap < 2.6
                if gap > 1.7 and not is_row or FOLIO.fullmatch(line.text):
                    count = at + 1
            found += [line for line in inwards[:count] if line not in found]
        return found

    def _repeats(self, line: Line, others: list[Mark]) -> bool:
        marks = [self._mark(run, line) for run in line.runs]
        twins = [[other for other in others if mark.repeats(other)] for mark in marks]
        counts_pages = any(
            FOLIO.fullmatch(run.text) and any(twin.numbers != mark.numbers for twin in some)
            for run, mark, some in zip(line.runs, marks, twins, strict=True)
        )
        is_own_number = len(marks) == 1 and marks[0].form == "\n" and marks[0].numbers == (self._page,)
        return all(twins) or counts_pages and len(marks) <= 3 or is_own_number and len(self._lines) > 1


def printed_number(lines: list[Line]) -> str:
    return next((match[1] for line in lines[::-1] for run in line.runs if (match := FOLIO.fullmatch(run.text))), "")


def _value(number: str) -> int:
    if number.isdecimal():
        return int(number)
    digits = [ROMAN[letter] for letter in number]
    return sum(-one if one < two else one for one, two in zip(digits, [*digits[1:], 0], strict=True))
