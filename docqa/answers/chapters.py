"""Finds the passages of a chapter, by its number or its title, from the outline or else the headings."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from docqa.answers.extents import DIVISION, NUMBER, number_of
from docqa.library.excerpts import Excerpt
from docqa.library.models import Bond
from docqa.search.terms import terms

NUMBERED = re.compile(
    rf"(?:({DIVISION})\s+({NUMBER})\b|第\s*(\w{{1,3}}?)\s*[章节]|(\d{{1,2}}(?:\.\d{{1,3}}){{0,4}}|(?-i:[IVX]+(?=\.)))\.?\s)",
    re.IGNORECASE,
)

BACK_MATTER = re.compile(
    r"(?:references|bibliography|acknowledge?ments?|index|glossary)\W*|appendix\b.*", re.IGNORECASE
)


@dataclass(frozen=True)
class Heading:
    place: int  # of its passage
    title: str
    level: int | None = None  # in the outline

    @property
    def numbering(self) -> tuple[str, str] | None:
        """Such as ("chapter", "3"), or ("", "3.1")."""
        found = NUMBERED.match(self.title)
        return ((found[1] or "").casefold(), number_of(found[2] or found[3] or found[4])) if found else None


class Chapters:
    def __init__(self, passages: Sequence[Excerpt], bookmarks: list[dict[str, Any]]) -> None:
        """The passages are one document's, in the order of their pages."""
        self._passages = passages
        self._printed = [
            Heading(place, passage.text.partition("\n")[0])
            for place, passage in enumerate(passages)
            if passage.bond == Bond.HEADING
        ]
        on_page: dict[int, list[int]] = {}
        for place, passage in enumerate(passages):
            on_page.setdefault(passage.page, []).append(place)
        self._marked = [
            Heading(self._place(on_page[mark["page"]], mark["title"]), mark["title"], mark["level"])
            for mark in bookmarks
            if mark["page"] in on_page
        ]

    def numbered(self, kind: str, number: str) -> Sequence[Excerpt]:
        def has(word: str) -> Callable[[Heading], bool]:
            return lambda heading: bool(it := heading.numbering) and (it[0][:4], it[1]) == (word[:4], number)  # type: ignore[index]

        return self._longest(has(kind)) or self._longest(has(""))

    def titled(self, subject: str) -> Sequence[Excerpt]:
        wanted = set(terms(subject))

        def is_it(heading: Heading) -> bool:
            words = set(terms(NUMBERED.sub("", heading.title, 1)))
            return bool(wanted) and wanted <= words and len(words) <= 2 * len(wanted) + 1

        return self._longest(is_it)

    def _place(self, places: list[int], title: str) -> int:
        words = set(terms(title))
        opens = (place for place in places if words <= set(terms(self._passages[place].text[: 2 * len(title) + 20])))
        return next(opens, places[0])

    def _longest(self, is_it: Callable[[Heading], bool]) -> Sequence[Excerpt]:
        """A table of contents has the same headings, with little under them."""
        for headings in (self._marked, self._printed):
            spans = [
                range(one.place, self._end(one, headings[at + 1 :])) for at, one in enumerate(headings) if is_it(one)
            ]
            if longest := max(spans, key=len, default=None):
                return self._passages[longest.start : longest.stop]
        return []

    def _end(self, heading: Heading, later: list[Heading]) -> int:
        ends = (other.place for other in later if other.place > heading.place and self._closes(other, heading))
        return next(ends, len(self._passages))

    def _closes(self, other: Heading, heading: Heading) -> bool:
        if heading.level is not None and other.level is not None:
            return other.level <= heading.level
        if not (ours := heading.numbering):
            return heading.title[:40] not in self._passages[other.place].heading
        if BACK_MATTER.fullmatch(other.title):
            return True
        theirs = other.numbering
        return (
            theirs is not None and theirs[0] == ours[0] and theirs != ours and not theirs[1].startswith(f"{ours[1]}.")
        )
