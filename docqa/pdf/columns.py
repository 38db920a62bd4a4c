"""Finds the order of reading: it cuts a page along the gutters between columns, but never through a table."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from docqa.pdf.lines import Line, Run, drawn_together, lines_of

NARROWEST = 0.6  # gutter, as a share of the type's size
MOST_GUTTERS = 16
MOST_DEPTH = 12
FEWEST_LINES = 3
TALL = 12  # lines; more than a table's cell usually has
LONG_LIST = 20
WORDY = 4


@dataclass
class Gutter:
    left: float
    right: float
    start: int  # lines
    end: int = 0


def flows(lines: list[Line], depth: int = 0) -> list[list[Line]]:
    """Stretches of lines that are each read from the top down."""
    gutters = sorted(_gutters(lines), key=lambda gutter: gutter.start - gutter.end) if depth < MOST_DEPTH else []
    for gutter in gutters[:MOST_GUTTERS]:
        middle = (gutter.left + gutter.right) / 2
        if band := _in_columns(lines[gutter.start : gutter.end], middle):
            start, runs = lines.index(band[0]), [run for line in band for run in line.runs]
            left, right = (lines_of(run for run in runs if (run.left > middle) == side) for side in (False, True))
            parts = [lines[:start], left, right, lines[start + len(band) :]]
            return [flow for part in parts for flow in flows(part, depth + 1)]
    return [lines] if lines else []


def _gutters(lines: list[Line]) -> Iterator[Gutter]:
    """Tall white strips with text on both sides."""
    free = [[(-math.inf, line.left), *line.gaps, (line.right, math.inf)] for line in lines]
    passed: list[list[Gutter]] = [[] for _ in lines]
    for at, line in enumerate(lines):
        # The lines of two columns need not be level with each other.
        offset = [(line.right, below.left) for below in lines[at + 1 : at + 2]]
        for left, right in line.gaps + offset:
            least = NARROWEST * line.size
            if right - left < least or any(left < old.right and old.left < right for old in passed[at]):
                continue
            gutter = Gutter(left, right, at, at + 1)
            while gutter.end < len(lines) and _narrow(gutter, free[gutter.end], least):
                passed[gutter.end].append(gutter)
                gutter.end += 1
            while gutter.start and _narrow(gutter, free[gutter.start - 1], least):
                gutter.start -= 1
            if gutter.end - gutter.start >= FEWEST_LINES:
                yield gutter


def _narrow(gutter: Gutter, free: list[tuple[float, float]], least: float) -> bool:
    """Makes the gutter pass one more line, if it can. It keeps to the next column, whose edge is the straight one."""
    for left, right in reversed(free):
        if min(right, gutter.right) - max(left, gutter.left) >= least:
            gutter.left, gutter.right = max(left, gutter.left), min(right, gutter.right)
            return True
    return False


def _in_columns(band: list[Line], middle: float) -> list[Line]:
    """The lines that the gutter divides into columns, if there are any."""
    groups = drawn_together(band)
    tallest = max(groups, key=len)
    if len(tallest) >= min(TALL, 0.4 * len(band)) and (sides := Sides(tallest, middle)).drawn_apart:
        return _whole(tallest, band, middle) if sides.could_be_columns and not sides.look_like_cells else []
    # OCR, and a few programs, go straight across the page. Only the wording tells then.
    for is_table, pieces in groupby(_pieces(band), lambda piece: Sides(piece, middle).are_rows):
        sides = Sides(lines := [line for piece in pieces for line in piece], middle)
        if not is_table and sides.drawn_across and sides.could_be_columns and sides.are_prose:
            return lines
    return []


def _pieces(band: list[Line]) -> list[list[Line]]:
    """Cut where white space runs right across."""
    pieces = [band[:1]]
    for above, line in zip(band, band[1:], strict=False):
        if line.base - above.base > 2.4 * line.size:
            pieces.append([])
        pieces[-1].append(line)
    return pieces


def _whole(lines: list[Line], band: list[Line], middle: float) -> list[Line]:
    """With the last lines of the left column, where that is the longer and was drawn second."""
    start = band.index(lines[0])
    end = start + len(lines)
    while end < len(band) and band[end].right < middle and band[end].base - band[end - 1].base < 1.6 * band[end].size:
        end += 1
    return band[start:end]


class Sides:
    """The runs that stand next to a gutter."""

    def __init__(self, lines: list[Line], middle: float) -> None:
        lefts = [[run for run in line.runs if run.left <= middle][-1:] for line in lines]
        rights = [[run for run in line.runs if run.left > middle][:1] for line in lines]
        self.left, self.right = ([run for runs in side for run in runs] for side in (lefts, rights))
        level = sum(
            abs(one[0].base - other[0].base) < 0.15 * one[0].size
            for one, other in zip(lefts, rights, strict=True)
            if one and other
        )
        shorter = min(len(self.left), len(self.right))
        self.level = level >= 0.75 * shorter
        drawn = [run.left > middle for run in sorted(self.left + self.right, key=lambda run: run.order)]
        turns = sum(one != other for one, other in zip(drawn, drawn[1:], strict=False))
        self.drawn_apart, self.drawn_across = turns <= max(1, shorter / 3), turns > 1.3 * shorter
        self.height, self.width = len(lines), sum(len(line.runs) for line in lines) / len(lines)

    @property
    def could_be_columns(self) -> bool:
        are_bullets = all(len(run.text) < 5 for run in self.left)
        return len(self.left) >= FEWEST_LINES and bool(self.right) and not are_bullets

    @property
    def look_like_cells(self) -> bool:
        if _runs_on(self.left) and not _are_figures(self.right) or _runs_on(self.right):
            return False
        if not self.level:
            return not _wordy(self.left) and not _wordy(self.right) and self.height <= LONG_LIST
        if _are_figures(self.left) or _are_figures(self.right):
            return True
        return not _wordy(self.right) and (self.height <= LONG_LIST or self.width > 4 and not _wordy(self.left))

    @property
    def are_rows(self) -> bool:
        return min(len(self.left), len(self.right)) > 1 and self.level and not (_wordy(self.left) or _wordy(self.right))

    @property
    def are_prose(self) -> bool:
        if len(self.right) < FEWEST_LINES or not (_wordy(self.left) and _wordy(self.right)):
            return False
        return _runs_on(self.left) and _runs_on(self.right) or not self.level and self.height >= TALL


def _share(runs: Sequence[Run], test: Callable[[Run], bool]) -> float:
    return sum(map(test, runs)) / len(runs)


def _are_figures(runs: Sequence[Run]) -> bool:
    return _share(runs, lambda run: not any(map(str.isalpha, run.text))) > 0.5


def _wordy(runs: Sequence[Run]) -> bool:
    return _share(runs, lambda run: run.length >= WORDY) >= 0.5


def _runs_on(runs: Sequence[Run]) -> bool:
    """Whether many lines begin in the middle of a sentence."""
    return len(runs) > 1 and _share(runs, lambda run: run.length >= 3 and _begins_midway(run.text)) >= 0.25


def _begins_midway(text: str) -> bool:
    return text[0].isalpha() and not text[0].isupper()
