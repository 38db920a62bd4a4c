"""Keeps a cell of several lines in one piece. Most programs draw a table cell by cell, which shows where each ends."""

from dataclasses import replace

from docqa.pdf.lines import Line, Run, drawn_together, least_onward, lines_of


class Stack(Run):
    def __init__(self, lines: list[Line]) -> None:
        super().__init__([word for line in lines for word in line.words])
        self._lines, self.base, self.bottom = lines, lines[0].base, lines[-1].base

    @property
    def lines(self) -> list[Line]:
        return self._lines


class Row(Line):
    def __init__(self, cells: list[Run]) -> None:
        super().__init__(cells)
        self.base, self.bottom = min(cell.base for cell in cells), max(cell.bottom for cell in cells)


def stacked(lines: list[Line]) -> list[Line]:
    """Each row of such cells becomes one line."""
    return [line for group in drawn_together(lines) for line in _as_row(group)]


def glue(one: Run, other: Run) -> Run:
    """`one` goes before `other`'s first line, wherever beside it it stands."""
    first, *rest = other.lines
    lines = [*one.lines[:-1], Line([Run(_moved(Run(one.lines[-1].words), first.base).words + first.words)]), *rest]
    return Stack(lines) if len(lines) > 1 else Run(one.words + other.words)


def unstacked(line: Line) -> list[Line]:
    """For a row that has turned out to be in no table: its cells, one after the other."""
    return [inner for run in line.runs for inner in run.lines] if isinstance(line, Row) else [line]


def _as_row(lines: list[Line]) -> list[Line]:
    if len(lines) == 1:
        return lines
    cells: list[list[Run]] = []
    right = latest = float("-inf")
    runs = sorted((run for line in lines for run in line.runs), key=lambda run: run.left)
    for run, earliest in zip(runs, least_onward([run.order for run in runs]), strict=True):
        if run.left > right and earliest > latest:
            cells.append([])
        cells[-1].append(run)
        right, latest = max(right, run.right), max(latest, run.order)
    stacks = [lines_of(cell) for cell in cells]
    if len(stacks) == 2 and len(cells[0]) == 1 and all(line.runs[-1].is_amount for line in stacks[1]):
        first, *rest = stacks[1]  # a label that stands beside several rows goes to the first of them
        if all(len(line.runs) > 1 for line in stacks[1]):
            return [Line([_moved(cells[0][0], first.base), *first.runs]), *rest]
    return lines if len(stacks) == 1 or _are_columns(stacks, len(lines)) else [Row([Stack(s) for s in stacks])]


def _moved(run: Run, base: float) -> Run:
    return Run([replace(word, base=base) for word in run.words])


def _are_columns(stacks: list[list[Line]], height: int) -> bool:
    """Whether this is a whole table that was drawn column by column."""
    for stack in stacks:
        figures = sum(
            not any(map(str.isalpha, run.text)) and run.text[-1] != "," for line in stack for run in line.runs
        )
        if figures >= max(2, len(stack) / 2) and any(len(other) > 1 for other in stacks if other is not stack):
            return True
    wraps = any(line.text[0].islower() for stack in stacks for line in stack[1:])
    return height > 2 and min(map(len, stacks)) >= 0.75 * height and not wraps
