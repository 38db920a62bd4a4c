"""Groups passages into sections: the pieces of a document whose KV state is kept.

A section's size follows the model and the device, so sections are worked out when needed and never stored.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from uuid import UUID

from docqa.library.models import Passage


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A piece of one page's text: a passage, or a quote."""

    document_id: UUID
    page: int
    text: str


@dataclass(frozen=True)
class Section:
    passages: tuple[Excerpt, ...]

    @property
    def document_id(self) -> UUID:
        return self.passages[0].document_id

    @property
    def text(self) -> str:
        return "\n".join(passage.text for passage in self.passages)


def _size(passages: Iterable[Excerpt]) -> int:
    return sum(len(passage.text.encode()) + 1 for passage in passages)


def group_sections(passages: Iterable[Excerpt], most_bytes: int) -> list[Section]:
    """Whole pages, as many as fit. A page that does not fit alone is cut into even parts."""
    groups: list[list[Excerpt]] = []
    for _, document in groupby(passages, lambda passage: passage.document_id):
        room = 0
        for _, on_page in groupby(document, lambda passage: passage.page):
            page = list(on_page)
            if (size := _size(page)) <= room:
                groups[-1] += page
                room -= size
            else:
                groups += _even_parts(page, most_bytes)
                room = most_bytes - size
    return [Section(tuple(group)) for group in groups]


def _even_parts(page: list[Excerpt], most_bytes: int) -> list[list[Excerpt]]:
    target = _size(page) / ceil(_size(page) / most_bytes)
    parts: list[list[Excerpt]] = []
    filled = 0
    for passage in page:
        size = _size([passage])
        if not parts or filled >= target or filled + size > most_bytes:
            parts.append([])
            filled = 0
        parts[-1].append(passage)
        filled += size
    return parts


def document_sections(document_id: UUID, most_bytes: int) -> list[Section]:
    rows = Passage.objects.filter(document_id=document_id).order_by("position").values_list("page", "text")
    return group_sections((Excerpt(document_id, page, text) for page, text in rows), most_bytes)
