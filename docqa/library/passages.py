"""Cuts pages into passages. A passage is an exact piece of one page's text, and knows what it stands under."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from docqa.library.models import Bond, Passage
from docqa.library.rows import word_rows
from docqa.library.sentences import MOST_BYTES, sentence_spans
from docqa.pdf.content import Block, PageText
from docqa.pdf.paragraphs import CAPTION, cut_sentence

FEWEST_BYTES = 200  # a passage with less takes in the start of a paragraph that does not fit it whole
LONGEST_CONTEXT = 160
LONGEST_ROW = 2 * MOST_BYTES
PAGE_FOOT = 0.6  # of its height; a table that ends higher up was not cut by the page's end
HEADINGS_KEPT = 2
LONGEST_CHAPTER = 25  # pages; an older heading in large type is more likely a cover's


@dataclass
class _Part:
    page: PageText
    block: Block
    goes_on: bool = False  # with a sentence from the page before

    @property
    def text(self) -> str:
        return self.page.text[self.block.start : self.block.end]


def passages(pages: list[PageText], heading: str = "") -> list[Passage]:
    """They are not saved, and have no document yet. `heading` is the one in force before the first page."""
    cutter, parts = _Cutter(heading), _in_order(pages)
    for before, part, after in zip([None, *parts], parts, [*parts[1:], None], strict=False):
        if part.block.kind == "table":
            cutter.table(part, _lead_in(part, before, after))
        else:
            cutter.prose(part)
    return cutter.passages


def _in_order(pages: list[PageText]) -> list[_Part]:
    """The two halves of a sentence that a page break cuts are put side by side, with footnotes and tables aside."""
    parts = [[_Part(page, block) for block in page.blocks] for page in pages]
    for one, other in zip(parts, parts[1:], strict=False):
        if one and other and other[0].page.number == one[0].page.number + 1:
            before, after = ([(part.block.kind, part.text) for part in some] for some in (one, other))
            if cut := cut_sentence(before, after):
                if not one[cut[0]].goes_on:
                    one.append(one.pop(cut[0]))
                if one[-1].block.kind == "paragraph":
                    other.insert(0, replace(other.pop(cut[1]), goes_on=True))
    return [part for some in parts for part in some]


def _lead_in(table: _Part, before: _Part | None, after: _Part | None) -> str:
    """The caption, or the sentence that announces the table."""
    above, below = (part.text if part and part.block.kind in ("paragraph", "note") else "" for part in (before, after))
    for text in (above, below):
        if CAPTION.match(text):
            return text[:LONGEST_CONTEXT]
    if not above or not before or before.page is not table.page:
        return ""
    last = above[slice(*sentence_spans(above)[-1])]
    return last[:LONGEST_CONTEXT] if last.endswith(":") or len(above) < LONGEST_CONTEXT or "table" in last else ""


class _Cutter:
    def __init__(self, heading: str) -> None:
        self.passages: list[Passage] = []
        self._headings: list[tuple[float, str, int]] = [(0, heading, 0)] if heading else []  # size, text and page
        self._last: _Part | None = None
        self._table: tuple[Block, str, int] | None = None  # the last with headings, its lead-in, and its latest page

    def _heading(self, *more: str) -> str:
        return " / ".join(filter(None, [text for _, text, _ in self._headings[-HEADINGS_KEPT:]] + list(more)))

    def _bond(self, part: _Part) -> Bond:
        last = self._last
        if part.goes_on:
            return Bond.SENTENCE
        if last and last.block.kind == "heading":
            return Bond.TABLE
        if part.block.kind == "heading":
            return Bond.HEADING
        return Bond.PARAGRAPH if last and last.page is part.page else Bond.PAGE

    def prose(self, part: _Part) -> None:
        page, block, bond = part.page, part.block, self._bond(part)
        if block.kind == "heading":
            least = block.size if bond == Bond.TABLE else block.size + 0.05  # a subtitle may be as large as its title
            self._headings = [
                old for old in self._headings if old[0] >= least and page.number - old[2] < LONGEST_CHAPTER
            ]
        last = self.passages[-1] if self.passages else None
        follows = last and self._last and self._last.page is page and 0 < block.start - self._last.block.end <= 2
        if last and follows and not last.wording and bond != Bond.HEADING:
            fits = _bytes(page.text[last.start : block.end]) <= MOST_BYTES
            last = last if fits or _bytes(last.text) < FEWEST_BYTES else None
        else:
            last = None
        for start, end in sentence_spans(page.text, block.start, block.end):
            if last and last.bond != Bond.SENTENCE and _bytes(page.text[last.start : end]) <= MOST_BYTES:
                last.text = page.text[last.start : end]
            else:
                heading = self._heading(self._first_half() if bond == Bond.SENTENCE else "")
                last = Passage(page=page.number, start=start, text=page.text[start:end], heading=heading, bond=bond)
                self.passages.append(last)
            bond = Bond.PROSE
        if block.kind == "heading":
            self._headings.append((block.size, part.text[:LONGEST_CONTEXT], page.number))
        self._last = part

    def _first_half(self) -> str:
        text = self.passages[-1].text
        return text[slice(*sentence_spans(text)[-1])][-LONGEST_CONTEXT:]

    def table(self, part: _Part, lead_in: str) -> None:
        page, block = part.page, part.block
        headed, lead_in = self._headed(part, lead_in)
        caption = " ".join(filter(None, [headed.columns[0], headed.scope]))
        rows = page.text[block.rows_start : block.end].split("\n")
        bond = Bond.TABLE if lead_in and self._last and self._last.page is page else self._bond(part)
        for start, end, wording in _row_groups(page.text, block.rows_start, rows, word_rows(headed.columns, rows)):
            passage = Passage(page=page.number, start=start, text=page.text[start:end], wording=wording, bond=bond)
            passage.heading, passage.caption, bond = self._heading(lead_in), caption, Bond.TABLE
            self.passages.append(passage)
        self._last = part

    def _headed(self, part: _Part, lead_in: str) -> tuple[Block, str]:
        """A table with no headings is the rest of the one just before, if it has that one's columns."""
        block, number = part.block, part.page.number
        if not any(block.columns) and self._table:
            earlier, its_lead_in, page = self._table
            is_next = self._last is not None and (self._last.block.kind in ("table", "note") or not block.start)
            goes_on = number == page or number == page + 1 and earlier.foot > PAGE_FOOT
            if is_next and goes_on and (columns := _inherited(earlier, block)):
                self._table = replace(earlier, foot=block.foot), its_lead_in, number
                return replace(earlier, columns=columns), its_lead_in
        self._table = block, lead_in, number
        return block, lead_in


def _inherited(earlier: Block, rest: Block) -> list[str]:
    """The headings of `rest`'s columns. It lacks a column that is empty on its page, so then their places tell."""
    if len(earlier.columns) == len(rest.columns):
        return earlier.columns
    above = [[at for at, (a, b) in enumerate(earlier.spans) if a < right and left < b] for left, right in rest.spans]
    places = [some[0] for some in above if len(some) == 1]
    return [earlier.columns[at] for at in places] if len(set(places)) == len(rest.spans) > 2 else []


def _row_groups(text: str, start: int, rows: list[str], wordings: list[str]) -> Iterator[tuple[int, int, str]]:
    """Where each passage of rows starts and ends, and its wording: a line for each row."""
    lines: list[str] = []
    at = start
    for row, wording in zip(rows, wordings, strict=True):
        is_huge = _bytes(wording) > LONGEST_ROW
        if lines and (is_huge or lines[-1] and _bytes("\n".join([*lines, wording or row * 8])) > MOST_BYTES):
            yield start, at - 1, "\n".join(lines)
            start, lines = at, []
        if is_huge:
            yield from ((first, last, "") for first, last in sentence_spans(text, at, at + len(row)))
            start = at + len(row) + 1
        else:
            lines.append(wording)
        at += len(row) + 1
    if lines:
        yield start, at - 1, "\n".join(lines)


def _bytes(text: str) -> int:
    return len(text.encode())
