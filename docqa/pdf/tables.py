"""Finds tables among lines, from the white space between their cells. Ruled lines play no part."""

import re
from collections.abc import Iterator
from itertools import chain

from docqa.pdf.cells import Table, table_of
from docqa.pdf.lines import Line, Run
from docqa.pdf.stacks import glue, stacked, unstacked

BULLET = re.compile(r"[•◦▪▫■□●○◆◇►▶➢➤✓✔·‣⁃*]")
NUMBERING = re.compile(r"[-–]|\(?(?:\d{1,2}|[a-zA-Z]|[ivxIVX]{1,4})[.)]|\[\d{1,3}\]|\d{1,2}(?:\.\d{1,2})+\.?")
CURRENCY = ("$", "US$", "€", "£", "¥", "₹")
CLOSERS = (")", "%", ")%", "%)")
MOST_PITCH = 3.6  # from one line to the next, in sizes of the type
MOST_LONE_LINES = 10  # in a row: a label may wrap


def with_tables(lines: list[Line]) -> Iterator[Line | Table]:
    lines = [_glued(line) for line in stacked(lines)]
    done = at = 0
    while at < len(lines):
        end = _end(lines, at)
        if _is_table(lines[at:end]):
            start = _start(lines, done, at, end)
            yield from chain.from_iterable(map(unstacked, lines[done:start]))
            yield table_of(lines[start:end])
            done = at = end
        else:
            at += 1
    yield from chain.from_iterable(map(unstacked, lines[done:]))


def _glued(line: Line) -> Line:
    """A bullet, a currency sign or a closing bracket is no cell of its own."""
    if len(line.runs) == 1:
        return line
    runs = line.runs[:1]
    for run in line.runs[1:]:
        before = runs[-1]
        if before.words[-1].text == "$" and len(before.words) > 1 and run.is_amount:
            runs[-1:] = Run(before.words[:-1]), Run([before.words[-1], *run.words])
        elif _is_one_figure(before, run) or _marks(before, run, len(line.runs)):
            runs[-1] = glue(before, run)
        else:
            runs.append(run)
    return type(line)(runs)


def _is_one_figure(before: Run, run: Run) -> bool:
    return before.text in CURRENCY and run.is_amount or run.text in CLOSERS and before.text[-1] in "0123456789)"


def _marks(mark: Run, item: Run, count: int) -> bool:
    if BULLET.fullmatch(item.text) or item.is_amount or item.left - mark.right > 4 * item.size:
        return False
    return bool(BULLET.fullmatch(mark.text) or count == 2 and NUMBERING.fullmatch(mark.text))


def _has_amounts(line: Line) -> bool:
    return any(run.is_amount for run in line.runs[1:])


def _share_a_gap(one: Line, other: Line) -> bool:
    free = [(-1e9, other.left), *other.gaps, (other.right, 1e9)] if len(other.runs) == 1 else other.gaps
    return any(min(b, d) - max(a, c) > 0.3 * one.size for a, b in one.gaps for c, d in free)


def _end(lines: list[Line], start: int) -> int:
    """Where a table that has cells at `start` would end."""
    if len(lines[start].runs) == 1:
        return start
    row, end, left = lines[start], start + 1, lines[start].left  # the last line with several cells
    has_amounts = _has_amounts(row)
    for at in range(start + 1, len(lines)):
        line, pitch = lines[at], (lines[at].base - lines[at - 1].bottom) / min(lines[at].size, row.size)
        in_heading = not has_amounts and at - start < 6 and line.left < row.left
        if pitch > MOST_PITCH or not (_share_a_gap(row, line) or in_heading):
            break
        if len(line.runs) > 1:
            if has_amounts and (at > end or pitch > 2) and _heads_another(line, left):
                break
            if (
                pitch > 2
                and line.bold
                and not row.bold
                and row.bottom > lines[start].base
                and _heads_amounts(lines, at)
            ):
                break
            row, end, left = line, at + 1, min(left, line.left)
            has_amounts |= _has_amounts(line)
        elif at == end and pitch < 1.45 and _wraps(line, row):
            end += 1
        elif at - end >= MOST_LONE_LINES or line.size > 1.12 * row.size or _is_prose(line, row):
            break
    return end


def _heads_another(line: Line, left: float) -> bool:
    has_years = sum(bool(re.search(r"\b(19|20)\d\d\b", run.text)) for run in line.runs) > 1
    return not any(run.is_amount for run in line.runs) and (line.bold or has_years or line.left > left + 8 * line.size)


def _heads_amounts(lines: list[Line], at: int) -> bool:
    """As an invoice's headings do, below its block of addresses."""
    return not _has_amounts(lines[at]) and any(map(_has_amounts, lines[at + 1 : at + 2]))


def _is_prose(line: Line, row: Line) -> bool:
    """It begins among the labels, and runs on under the values."""
    return line.left < row.runs[0].right and line.right > row.runs[1].right and len(line.words) > 5


def _wraps(line: Line, row: Line) -> bool:
    return line.left > row.runs[0].right or line.right < row.runs[1].left and line.text[0].islower()


def _is_table(lines: list[Line]) -> bool:
    """The wide spaces of justified prose also line up now and then."""
    rows = [line for line in lines if len(line.runs) > 1]
    clear = [row for row in rows if _has_amounts(row) or max(b - a for a, b in row.gaps) > 1.8 * row.size]
    return len(clear) >= 2 or len(rows) >= 4 and len(rows) == len(lines) and len({len(row.runs) for row in rows}) == 1


def _start(lines: list[Line], least: int, start: int, end: int) -> int:
    """Takes in the lone lines above that stand over the values: they are headings."""
    rows = [line for line in lines[start:end] if len(line.runs) > 1]
    labels_end = min(row.runs[0].right for row in rows)
    values_start = min(row.runs[1].left for row in rows if row.left < labels_end)
    right = max(row.right for row in rows)
    for at in range(start - 1, max(least, start - 6) - 1, -1):
        line = lines[at]
        is_over_values = line.runs[-1].left > max(labels_end, values_start - 5 * line.size) and line.left < right
        is_label = len(line.runs) == 1 and line.right < values_start and _has_amounts(lines[start])
        is_prose = len(line.runs[-1].words) > (5 if line.text[0].islower() else 14)
        if lines[at + 1].base - line.bottom > 2.6 * line.size or is_prose or not (is_over_values or is_label):
            break
        if is_over_values:
            start = at
    return start
