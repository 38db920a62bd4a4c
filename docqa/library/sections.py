"""Groups passages into sections: the pieces of a document whose KV state is kept.

A section's size follows the model and the device, so sections are worked out when needed and never stored.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from docqa.library.excerpts import FIELDS, Excerpt
from docqa.library.models import Bond, Document

LEAST_SHARE = 0.35  # of the limit; a section ends sooner only to keep a sentence whole


@dataclass(frozen=True)
class Section:
    passages: tuple[Excerpt, ...]
    title: str = ""  # the document's

    @property
    def document_id(self) -> UUID:
        return self.passages[0].document_id

    @property
    def text(self) -> str:
        pairs = zip([None, *self.passages], self.passages, strict=False)
        text = self.title
        for before, passage in pairs:
            if before and passage.bond == Bond.SENTENCE and text.endswith("-") and passage.text[0].islower():
                text = text[:-1] + passage.body
            else:
                text += _addition(before, passage)
        return text.lstrip()


def _addition(before: Excerpt | None, passage: Excerpt) -> str:
    """A section opens with the headings that it stands under, and a table's caption comes once in each."""
    if before is None:
        return f"\n\n{passage.in_context}"
    if passage.caption and passage.caption != before.caption:
        return f"\n{passage.caption}\n{passage.body}"
    return (" " if passage.bond in (Bond.PROSE, Bond.SENTENCE) else "\n") + passage.body


def group_sections(passages: Iterable[Excerpt], most_bytes: int, title: str = "") -> list[Section]:
    """Takes one document's. Each section is as long as it can be while it ends at the weakest bond in reach."""
    ordered = sorted(passages, key=lambda passage: passage.page)  # what OCR finds is stored last
    sections, start = [], 0
    while start < len(ordered):
        size = len(title.encode())
        ends: list[tuple[bool, bool, int, int]] = []
        for end in range(start + 1, len(ordered) + 1):
            size += len(_addition(ordered[end - 2] if end > start + 1 else None, ordered[end - 1]).encode())
            if size > most_bytes and ends:
                break
            bond = ordered[end].bond if end < len(ordered) else -1
            ends.append((bond == Bond.SENTENCE, bond >= 0 and size < LEAST_SHARE * most_bytes, bond, -end))
        end = -min(ends)[-1]
        sections.append(Section(tuple(ordered[start:end]), title))
        start = end
    return sections


def document_sections(document: Document, most_bytes: int) -> list[Section]:
    rows = document.passages.order_by("position").values_list(*FIELDS)
    return group_sections((Excerpt(*row) for row in rows), most_bytes, document.dated_title)
