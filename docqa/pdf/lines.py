"""Groups words into runs, which have no wide gap inside, and runs into lines."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate

from docqa.pdf.words import CJK, Word

WIDE = 0.75  # of the type's size: more than a space, and less than the gutter between columns
BETWEEN_FIGURES = 0.45

FIGURE = re.compile(r"[-–—−+±~<>(\[$€£¥₹ ]*\d[\d.,'’ ]*[-)\]%*†€£$x×¹²³⁴ ]*(?:\(\w\))*|[$€£¥ ]*[-–—]+[ %]*")
YEAR = re.compile(r"(?:19|20)\d\d[ *¹²³⁴]*(?:\(\w\))*|\(\d\)")
UNSPACED = re.compile(f"[{CJK}\u0e00-\u0e7f]")


class Run:
    def __init__(self, words: list[Word]) -> None:
        self.words = sorted(words, key=lambda word: word.order) if any(word.bidi for word in words) else words
        self.left, self.right = min([word.left for word in words]), max([word.right for word in words])
        longest = max(words, key=lambda word: len(word.text))
        self.base, self.size = longest.base, longest.size
        self.order, self.bottom = self.words[0].order, self.base

    @property
    def lines(self) -> list[Line]:
        return [Line([self])]

    @cached_property
    def text(self) -> str:
        return " ".join([word.text for word in self.words])

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def length(self) -> float:
        """In words, of which a script without spaces has one in about two characters."""
        return len(self.words) + len(UNSPACED.findall(self.text)) / 2

    @cached_property
    def is_amount(self) -> bool:
        """A figure that is not a year, or the dash that stands for none."""
        return len(self.text) < 40 and bool(FIGURE.fullmatch(self.text)) and not YEAR.fullmatch(self.text)


class Line:
    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        self.left, self.right = runs[0].left, max(run.right for run in runs)
        widest = max(runs, key=lambda run: run.right - run.left)
        self.base, self.size, self.bottom = widest.base, widest.size, widest.base

    @cached_property
    def words(self) -> list[Word]:
        return [word for run in self.runs for word in run.words]

    @cached_property
    def text(self) -> str:
        return " ".join([run.text for run in self.runs])

    @cached_property
    def bold(self) -> bool:
        return all(word.bold or not word.text[-1].isalpha() for word in self.words) and any(
            word.bold for word in self.words
        )

    @property
    def gaps(self) -> list[tuple[float, float]]:
        return [(one.right, other.left) for one, other in zip(self.runs, self.runs[1:], strict=False)]


def joined(runs: Iterable[Run]) -> Run:
    return Run([word for run in runs for word in run.words])


def runs_of(words: Sequence[Word]) -> list[Run]:
    """It follows the order of drawing, from each word to the next, so a scan's sloping line stays whole."""
    groups: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.order):
        if groups and _adjoins(groups[-1][-1], word):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [Run(group) for group in groups]


def _adjoins(before: Word, word: Word) -> bool:
    size = max(before.size, word.size)
    gap = max(word.left - before.right, before.left - word.right) if word.bidi else word.left - before.right
    if abs(word.base - before.base) > 0.55 * size or not -size < gap < WIDE * size:
        return False
    return gap < BETWEEN_FIGURES * size or not (before.text[-1] in "0123456789)%" and word.text[0] in "0123456789($")


def lines_of(runs: Iterable[Run]) -> list[Line]:
    """From the top down. Pieces of a run that were drawn at different times are put together."""
    rows: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.base):
        if rows and run.base - rows[-1][0].base < 0.45 * min(run.size, 1.6 * rows[-1][0].size):
            rows[-1].append(run)
        else:
            rows.append([run])
    return [Line(_mended(sorted(row, key=lambda run: run.left))) for row in rows]


def _mended(row: list[Run]) -> list[Run]:
    groups = [[row[0]]]
    for before, run in zip(row, row[1:], strict=False):
        if run.left - before.right < BETWEEN_FIGURES * min(run.size, before.size):
            groups[-1].append(run)
        else:
            groups.append([run])
    return [group[0] if len(group) == 1 else joined(group) for group in groups]


def least_onward(orders: list[float]) -> list[float]:
    return list(accumulate(reversed(orders), min))[::-1]


def drawn_together(lines: Sequence[Line]) -> list[list[Line]]:
    """Cuts wherever the file draws all that is above before all that is below: between a table's rows, say."""
    latest = accumulate((max(run.order for run in line.runs) for line in lines), max)
    earliest = least_onward([min(run.order for run in line.runs) for line in lines])
    groups: list[list[Line]] = []
    for line, above, below in zip(lines, [None, *latest], earliest, strict=False):
        if above is None or above < below:
            groups.append([])
        groups[-1].append(line)
    return groups
