"""A passage or a quote as search and answers hold it, apart from the database."""

from dataclasses import dataclass, field, replace
from uuid import UUID

from docqa.library.models import Bond, Passage
from docqa.library.sentences import sentence_spans


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A piece of one page's text. The other fields are as a `Passage` has them, and a stored turn lacks them."""

    document_id: UUID
    page: int
    text: str
    start: int = field(default=0, compare=False)
    heading: str = field(default="", compare=False)
    caption: str = field(default="", compare=False)
    wording: str = field(default="", compare=False)
    bond: int = field(default=Bond.PARAGRAPH, compare=False)

    @classmethod
    def of(cls, passage: Passage) -> Excerpt:
        return cls(*(getattr(passage, name) for name in FIELDS))

    @property
    def body(self) -> str:
        """As the model reads it."""
        return "\n".join(filter(None, (self.wording or self.text).split("\n")))

    @property
    def in_context(self) -> str:
        """As search reads it."""
        return "\n".join(filter(None, [self.heading, self.caption, self.body]))

    @property
    def under_its_heading(self) -> Excerpt:
        """Without the heading that it opens with, if any."""
        heading, _, rest = self.text.partition("\n\n")
        is_headed = self.bond == Bond.HEADING and rest and not self.wording
        return self._part(len(heading) + 2, len(self.text), "") if is_headed else self

    def quotes(self) -> list[Excerpt]:
        """Its sentences, or its rows."""
        if not self.wording:
            return [self._part(start, end, "") for start, end in sentence_spans(self.text)]
        quotes, start = [], 0
        for row, wording in zip(self.text.split("\n"), self.wording.split("\n"), strict=True):
            if wording:
                quotes.append(self._part(start + len(row) - len(row.lstrip()), start + len(row), wording))
            start += len(row) + 1
        return quotes

    def _part(self, start: int, end: int, wording: str) -> Excerpt:
        return replace(self, text=self.text[start:end], start=self.start + start, wording=wording)


FIELDS = tuple(Excerpt.__dataclass_fields__)
