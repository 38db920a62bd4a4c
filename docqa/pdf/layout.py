"""Turns pages of words into pages of text. A page is finished only once the next few have been seen."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from docqa.pdf.bidi import RIGHT_TO_LEFT
from docqa.pdf.boxes import Box
from docqa.pdf.columns import flows
from docqa.pdf.content import PageText
from docqa.pdf.lines import Line, lines_of, runs_of
from docqa.pdf.margins import FOLIO, NEARBY, Edges, Mark, printed_number
from docqa.pdf.paragraphs import parts_of
from docqa.pdf.words import HYPHEN, Frame, Word, clean
from docqa.pdf.writing import Spelling, Writer

FULL_PAGE = 600  # characters; with fewer, a page's commonest type may be a heading's


@dataclass
class PageWords:
    number: int
    bounds: Box
    words: list[Word]
    needs_ocr: bool = False
    unread: bool = False


class _Sheet:
    """A page's lines, apart for each direction that its text runs in. The commonest is first."""

    def __init__(self, page: PageWords) -> None:
        self.page = page
        self.sizes: Counter[float] = Counter()
        by_angle: dict[int, list[Word]] = defaultdict(list)
        for word in page.words:
            text = word.text
            word.text = clean(text) + HYPHEN * (text[-1] in f"{HYPHEN}\xad")
            if word.text.strip():
                by_angle[word.angle].append(word)
                self.sizes[round(word.size, 1)] += len(text)
        self.directions: list[tuple[list[Line], Edges]] = []
        for angle, words in sorted(by_angle.items(), key=lambda item: -len(item[1])):
            lines = lines_of(runs_of(_rightward(words)))
            self.directions.append((lines, Edges(lines, Frame(page.bounds, angle).height, page.number)))


def _rightward(words: list[Word]) -> list[Word]:
    """A page that is read from right to left is mirrored, so that its columns and cells come in order."""
    leftward = sum(1 for word in words if word.bidi and RIGHT_TO_LEFT.search(word.text))
    if 2 * leftward <= sum(word.text[0].isalpha() for word in words if leftward):
        return words
    return [replace(word, left=-word.right, right=-word.left, bidi=True) for word in words]


def lay_out(pages: Iterable[PageWords], turn_to: Callable[[int], None] = lambda number: None) -> Iterator[PageText]:
    """`turn_to` hears of each page that is about to be finished."""
    spelling = Spelling()
    sizes: Counter[float] = Counter()
    waiting: deque[_Sheet] = deque()
    marks: deque[list[Mark]] = deque(maxlen=2 * NEARBY + 1)

    def finish() -> PageText:
        turn_to(waiting[0].page.number)
        return _finish(waiting.popleft(), [mark for some in marks for mark in some], sizes, spelling)

    for page in pages:
        waiting.append(sheet := _Sheet(page))
        marks.append([mark for _, edges in sheet.directions for mark in edges.marks])
        sizes.update(sheet.sizes)
        spelling.learn([word for word in page.words if word.text])
        if len(waiting) > NEARBY:
            yield finish()
    while waiting:
        yield finish()


def _finish(sheet: _Sheet, marks: list[Mark], sizes: Counter[float], spelling: Spelling) -> PageText:
    counted = [sizes, sheet.sizes] if sheet.sizes.total() >= FULL_PAGE else [sizes]
    body_size = max((size for count in counted for size, _ in count.most_common(1)), default=0)
    running = [line for _, edges in sheet.directions for line in edges.running(marks, body_size)]
    # Pages that have nothing else are alike, not empty.
    if len(running) == sum(len(lines) for lines, _ in sheet.directions) and not printed_number(running):
        running = []
    parts = [
        part
        for lines, _ in sheet.directions
        for part in parts_of(flows([line for line in lines if line not in running]), body_size)
    ]
    page = Writer(spelling).page(sheet.page.number, parts)
    page.label, page.needs_ocr, page.unread = printed_number(running), sheet.page.needs_ocr, sheet.page.unread
    page.margins = " ".join(run.text for line in running for run in line.runs if not FOLIO.fullmatch(run.text))
    page.margins = page.margins.replace(HYPHEN, "-")[:200]
    return page
