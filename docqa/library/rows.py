"""Words a table's rows so that each can be read alone: every value comes with its row's label and its heading."""

import re

LONGEST_GROUP = 40
TOTAL = re.compile(r"(?:sub)?total|net\b|summe|gesamt", re.IGNORECASE)


def word_rows(columns: list[str], rows: list[str]) -> list[str]:
    """One wording for each row. It is empty for a label that only heads a group, and goes with the rows below."""
    table = [row.split("\t") for row in rows]
    wordings, group, label = [], "", ""
    for cells, below in zip(table, [*table[1:], []], strict=True):
        if len(cells) == 1:
            heads = len(cells[0]) <= LONGEST_GROUP and len(below) > 1 and not TOTAL.match(below[0])
            group = cells[0].rstrip(":") if heads else ""
            wordings.append("" if heads else cells[0])
            continue
        # A label that stands for several rows is printed once. Under figures alone, no label means a total.
        label = cells[0] or (label if _names_a_row(cells[1]) else "")
        group = "" if TOTAL.match(label) else group
        wordings.append(_row(columns, ", ".join(filter(None, [group, label.rstrip(":")])), cells))
    return wordings


def _names_a_row(cell: str) -> bool:
    return bool(re.fullmatch(r"(?:19|20)\d\d|[\d/.-]{6,10}(?<=[/.-]\d\d)|.*[^\W\d_]{2}.*|\d+/\d+/\d+", cell))


def _row(columns: list[str], label: str, cells: list[str]) -> str:
    if label and not any(map(str.isalpha, label)):  # a date or a code says nothing without its heading
        label = f"{columns[0]} {label}".strip()
    values = [f"{name} = {cell}" if name else cell for name, cell in zip(columns[1:], cells[1:], strict=False) if cell]
    return ": ".join(filter(None, [label, "; ".join(values)]))
