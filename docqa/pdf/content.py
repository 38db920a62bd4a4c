"""What reading a PDF gives. It crosses a process boundary as JSON."""

from dataclasses import dataclass, field
from typing import Literal


class Unreadable(Exception):
    """The file is at fault. The message tells the user why."""

    def __init__(self, message: str, code: str | None = None, page: int | None = None) -> None:
        super().__init__(message)
        self.code, self.page = code, page


@dataclass
class Block:
    """A stretch of a page's text. A note is in small type. A table has a line a row, and tabs between cells."""

    kind: Literal["heading", "paragraph", "note", "table"]
    start: int
    end: int
    size: float = 0  # of a heading's type
    columns: list[str] = field(default_factory=list)  # a table's column headings, each of which may be empty
    rows_start: int = 0  # where a table's headings end
    scope: str = ""  # a heading over all of a table's columns, such as its unit
    spans: list[tuple[float, float]] = field(default_factory=list)  # each column's left and right edge
    foot: float = 0  # where a table ends, as a share of the page's height


@dataclass
class PageText:
    number: int
    text: str = ""
    blocks: list[Block] = field(default_factory=list)
    boxes: str = ""  # as `boxes.pack` makes them, in base64
    label: str = ""  # the printed page number
    margins: str = ""  # the running header and footer
    needs_ocr: bool = False
    unread: bool = False  # it shows something, and none of it could be read


@dataclass
class Bookmark:
    title: str
    page: int | None
    level: int  # from 0


@dataclass
class Reading:
    pages: list[PageText]
    stated_title: str  # in the file's properties
    outline: list[Bookmark]
