"""Sorts a table's lines into rows and columns, and gives each column its heading."""

import re
import statistics
from dataclasses import dataclass, field

from docqa.pdf.lines import Line, Run

MOST_HEADING_LINES = 10
QUALIFIER = re.compile(r"\(.*\)|.*\b(?:19|20)\d\d\b.*|[$€£%]")
PERIOD = re.compile(r"\(.{4,}\)|.*\b(?:[Ee]nded|[Ee]nding|[Aa]s [Oo]f|[Yy]ears?|\d\d?,)(?: .*)?")

Cell = list[Run]  # its lines


@dataclass
class Table:
    heading_lines: list[Line]
    headings: list[Cell]  # one for each column
    scope: Cell  # what stands over all the values
    rows: list[list[Cell]]
    spans: list[tuple[float, float]]


@dataclass
class Column:
    left: float
    right: float
    lines: set[int] = field(default_factory=set)
    has_amounts: bool = False

    def overlap(self, run: Run) -> float:
        """Less than 0 is a distance."""
        return min(self.right, run.right) - max(self.left, run.left)

    def widen(self, run: Run) -> None:
        self.left, self.right = min(self.left, run.left), max(self.right, run.right)


def table_of(lines: list[Line]) -> Table:
    full = [line for line in lines if len(line.runs) > 1]
    edge = min(line.left for line in full)
    labels_end = statistics.median(line.runs[0].right for line in full if line.left < edge + 4 * line.size)
    count = _heading_count(lines, labels_end)
    columns = _columns([line for line in lines[count:] if len(line.runs) > 1] or full)
    if count:
        columns = _with_empty(columns, lines[count - 1].runs)
    headings, scope = _headings(lines[:count], columns)
    spans = [(round(column.left, 1), round(column.right, 1)) for column in columns]
    return Table(lines[:count], headings, scope, _rows(lines[count:], columns), spans)


def _with_empty(columns: list[Column], headings: list[Run]) -> list[Column]:
    """With a column for each heading too many that has nothing below it."""

    def heading(column: Column) -> Run:
        """Figures are set flush right and words flush left, which may put them beside their heading."""
        if column.overlap(over := max(headings, key=column.overlap)) > 0:
            return over
        beside = [run for run in headings if (run.left < column.left) == column.has_amounts]
        return max(beside, key=column.overlap, default=over)

    used = set(map(heading, columns))
    empty = [Column(run.left, run.right) for run in headings if run not in used]
    is_clear = len(used) == len(columns) and all(
        column.overlap(run) < 0 for column in columns for run in set(headings) - used
    )
    return sorted(columns + empty, key=lambda column: column.left) if is_clear else columns


def _is_like_the_rest(first: Line, rows: list[Line]) -> bool:
    """Headings have no ticks, no label and value side by side, and no word that stands again below them."""
    weights = [[run.words[0].bold for run in line.runs] for line in (first, *rows[:1])]
    below = {(run.text, round(run.left)) for line in rows for run in line.runs}
    recurs = not first.bold and any((run.text, round(run.left)) in below for run in first.runs[1:])
    return (
        recurs or "[x]" in first.text or "[ ]" in first.text or weights[0][:3] == [True, False, True] == weights[-1][:3]
    )


def _heading_count(lines: list[Line], labels_end: float) -> int:
    def has_amounts(line: Line) -> bool:
        return any(run.is_amount and run.left >= labels_end for run in line.runs)

    full = [line for line in lines if len(line.runs) > 1]
    of_amounts = sum(map(has_amounts, full)) >= 0.5 * (len(full) - 1)
    all_bold = all(line.bold for line in full)
    count, labelled = 0, False  # whether the labels' column has had its heading
    for at, line in enumerate(lines[: min(MOST_HEADING_LINES, len(lines) - 1)]):
        has_label, stands_out = line.left < labels_end, line.bold and not all_bold
        are_names = at == 0 and (stands_out or not has_label) and not re.search(r"[$€£(]|\d,\d", line.text)
        if has_amounts(line) and (not are_names or has_label and line.runs[0].is_amount):
            break
        if len(line.runs) == 1 and has_label:
            continue
        is_close = at > 0 and line.base - lines[at - 1].bottom < 1.5 * line.size
        if not count:
            is_data = any(run.is_amount or run.text[-1] == ":" or run.length > 14 for run in line.runs)
            heads = not has_label or stands_out or (of_amounts or len(line.runs) > 2) and not is_data
            heads &= not (has_label and _is_like_the_rest(line, [row for row in full if row.base > line.base]))
        elif not labelled:
            heads = not has_label or stands_out or of_amounts or is_close and len(line.runs) > len(full[0].runs) + 1
        else:
            qualifies = all(QUALIFIER.fullmatch(run.text) for run in line.runs[has_label:])
            heads = stands_out and is_close or of_amounts and (qualifies or not has_label)
        if not heads:
            break
        count, labelled = at + 1, labelled or has_label
    return count


def _columns(lines: list[Line]) -> list[Column]:
    """Narrow cells come first. A cell that reaches over two columns with cells side by side belongs to neither."""
    columns: list[Column] = []
    cells = [(run, at) for at, line in enumerate(lines) for run in line.runs]
    for run, at in sorted(cells, key=lambda cell: cell[0].right - cell[0].left):
        met = [column for column in columns if column.overlap(run) > 0]
        if len(met) == 1:
            met[0].widen(run)
            met[0].lines.add(at)
        elif len(used := set().union(*(column.lines for column in met))) == sum(len(column.lines) for column in met):
            edges = [run.left, run.right, *(edge for column in met for edge in (column.left, column.right))]
            columns = [
                *(column for column in columns if column not in met),
                Column(min(edges), max(edges), used | {at}, run.is_amount),
            ]
    return sorted(columns, key=lambda column: column.left)


def _nearest(run: Run, columns: list[Column]) -> int:
    return max(range(len(columns)), key=lambda at: columns[at].overlap(run))


def _headings(lines: list[Line], columns: list[Column]) -> tuple[list[Cell], Cell]:
    headings: list[Cell] = [[] for _ in columns]
    scope: Cell = []
    columns = [Column(column.left, column.right) for column in columns]
    for line in reversed(lines):
        for run, places in reversed(list(zip(line.runs, _spans(line.runs, columns, headings), strict=True))):
            over_all = len(places) >= max(2, len(columns) - 1) and any(headings[1:])
            for cell in [scope] if over_all else [headings[place] for place in places]:
                cell.insert(0, run)
            if len(places) == 1:  # a heading is often wider than its figures
                columns[places[0]].widen(run)
    return headings, scope


def _spans(runs: list[Run], columns: list[Column], below: list[Cell]) -> list[range]:
    """The columns that each heading of one line stands over."""
    if runs[0].left < columns[0].right and runs[0].middle < columns[min(1, len(columns) - 1)].left:
        label, runs = [range(1)], runs[1:]
    else:
        label = []
    values = len(columns) - 1
    if len(runs) == values or not runs:
        return label + [range(at, at + 1) for at in range(1, len(runs) + 1)]
    names = [" ".join(run.text for run in cell) for cell in below]
    for width in range(values // len(runs), 1, -1):
        shares = [range(at, at + width) for at in range(len(columns) - width * len(runs), len(columns), width)]
        off = max(_off_centre(run, columns, share) for run, share in zip(runs, shares, strict=True))
        repeats = len(runs) > 1 and names[-1] and names[-width:] == names[-2 * width : -width]
        are_periods = shares[0][0] == 1 and all(PERIOD.fullmatch(run.text) for run in runs)
        if repeats and off < 0.6 or are_periods and off < 0.25:
            return label + shares
    places = [_nearest(run, columns) for run in runs]
    bounds = zip([0, *places], [*places[1:], len(columns)], strict=False)
    return label + [_span(run, columns, place, *bound) for run, place, bound in zip(runs, places, bounds, strict=True)]


def _off_centre(run: Run, columns: list[Column], span: range) -> float:
    left, right = columns[span[0]].left, columns[span[-1]].right
    return abs(run.middle - (left + right) / 2) / max(right - left, 1)


def _span(run: Run, columns: list[Column], place: int, after: int, before: int) -> range:
    """Its own column if it is set in line with it; otherwise the columns that it is centred over."""
    own = columns[place]
    met = [at for at, column in enumerate(columns) if column.overlap(run) > 0]
    slip = min(abs(run.left - own.left), abs(run.right - own.right), abs(run.middle - (own.left + own.right) / 2))
    if len(met) < 2 and (
        slip < 1.2 * run.size or own.overlap(run) > 0.9 * min(own.right - own.left, run.right - run.left)
    ):
        return range(place, place + 1)
    first, last = min(met, default=place), max(met, default=place)
    spans = [
        range(start, end + 1)
        for start in range(min(first, max(after + 1, first - 8)), first + 1)
        for end in range(last, max(last + 1, min(before, last + 9)))
    ]
    return min(spans, key=lambda span: abs(2 * run.middle - columns[span[0]].left - columns[span[-1]].right))


def _rows(lines: list[Line], columns: list[Column]) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    pitches = [0, *(below.base - above.bottom for above, below in zip(lines, lines[1:], strict=False))]
    # Where rows are set apart, a cell's lines are closer than that.
    tight = 0.8 * sorted(pitches)[3 * len(pitches) // 4]
    are_apart = min(pitches[1:], default=tight) < tight
    for line, pitch in zip(lines, pitches, strict=True):
        row: list[Cell] = [[] for _ in columns]
        for run in line.runs:
            row[0 if run.left < columns[0].right else _nearest(run, columns)].append(run)
        is_close = pitch < 1.5 * line.size and (pitch < tight or not are_apart or bool(row[0]))
        if rows and is_close and _continues(rows[-1], row, columns[0], are_apart and pitch < tight):
            rows[-1] = [one + other for one, other in zip(rows[-1], row, strict=True)]
        else:
            rows.append(row)
    return rows


def _continues(above: list[Cell], row: list[Cell], labels: Column, is_tight: bool) -> bool:
    """Whether `row` is only the wrapped rest of the row above."""
    if any(one and other and (one[-1].is_amount or other[0].is_amount) for one, other in zip(above, row, strict=True)):
        return False
    if not row[0] or not above[0]:
        return not row[0] or is_tight
    if is_tight and not all(row) and all(above) and not any(run.is_amount for cell in above + row for run in cell):
        return True
    label = above[0][-1]
    runs_on = row[0][0].text[0].islower() and not above[0][0].text[0].islower()
    word = row[0][0].words[0]
    is_full = label.right + word.right - word.left + label.size > labels.right
    is_flush = abs(label.left - row[0][0].left) < 0.3 * label.size and label.words[-1].bold == word.bold
    is_full &= label.length > 5 or is_flush and (label.length > 1 or len(above[0]) > 1)
    return label.text[-1] != ":" and (runs_on and not all(row) or not any(above[1:]) and (runs_on or is_full))
