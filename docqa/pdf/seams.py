"""Finds cells that stand as close together as words do, as in a spreadsheet.

A file draws each cell by itself, with no space between. Such seams count only where they line up row after row.
"""

from collections.abc import Iterator
from itertools import groupby

from docqa.pdf.lines import UNSPACED, WIDE
from docqa.pdf.words import TOUCHING, Word

FEWEST_ROWS = 3
MOST_SEAMS = 60  # in a line
LEAST_SHARE = 0.6  # of a page's seams

Seam = tuple[Word, Word]


def widen_seams(words: list[Word]) -> None:
    """Makes the word before a seam narrower, so that the gap is a wide one. Its box stays as it is."""
    rows = _seams_by_line(words)
    found: list[Seam] = []
    start = 0
    for agree, pairs in groupby(map(_line_up, rows, rows[1:], strict=False)):
        end = start + len(list(pairs))
        if agree and end - start + 1 >= FEWEST_ROWS:
            found += _between_columns(rows[start : end + 1])
        start = end
    narrow = [(before, word) for row in rows for before, word in row if word.left - before.right < WIDE * word.size]
    edges, sure = {word.left for _, word in found}, {id(word) for _, word in found}
    cells = [(before, word) for before, word in narrow if id(word) in sure or word.left in edges]
    if len(cells) < LEAST_SHARE * len(narrow):  # this file draws every word by itself
        return
    for before, word in cells:
        before.right = min(before.right, word.left - 1.05 * WIDE * word.size)
        before.left = min(before.left, before.right - 0.1 * before.size)
        word.spaced = True


def _seams_by_line(words: list[Word]) -> list[list[Seam]]:
    rows: list[list[Seam]] = [[]]
    for before, word in zip(words, words[1:], strict=False):
        is_one_phrase = word.left - before.right <= TOUCHING * word.size and UNSPACED.match(word.text)
        if abs(word.base - before.base) > 0.55 * max(word.size, before.size) or word.angle != before.angle:
            rows.append([])
        elif word.drawn_apart and word.size == before.size and word.left > before.left and not is_one_phrase:
            rows[-1].append((before, word))
    return rows


def _meet(one: Seam, other: Seam) -> bool:
    """A cell's text may run on under the next cell."""
    return max(one[0].right, other[0].right) < min(one[1].left, other[1].left) or one[1].left == other[1].left


def _line_up(one: list[Seam], other: list[Seam]) -> bool:
    fewer, more = sorted((one, other), key=len)
    is_alike = len(more) < min(2 * len(fewer), MOST_SEAMS)
    return is_alike and all(any(_meet(seam, beside) for beside in more) for seam in fewer)


def _between_columns(rows: list[list[Seam]]) -> Iterator[Seam]:
    """Lines that begin with the same words line up too, and so do lines that differ only before a word."""
    stacks: list[list[Seam]] = []
    for seam in (seam for row in rows for seam in row):
        if stack := next((stack for stack in stacks if _meet(stack[-1], seam)), None):
            stack.append(seam)
        else:
            stacks.append([seam])
    for stack in stacks:
        varies = all(len({seam[side].text for seam in stack}) > 1 for side in (0, 1))
        if varies and len(stack) >= max(FEWEST_ROWS, 0.7 * len(rows)):
            yield from stack
