"""A table's columns and cells, as callers see them and as they are stored."""

import hashlib
import re
from typing import Literal

from pydantic import BaseModel, Field

from docqa.answers.schemas import Citation
from docqa.names import Name
from inference.options import Strict

MOST_COLUMNS = 50

Kind = Literal["text", "number", "date"]

STATED = re.compile(r",?\s*(?:\bas an? (text|number|date)|\((text|number|date)\))\W*$", re.IGNORECASE)
IMPLIED: dict[Kind, re.Pattern[str]] = {
    "date": re.compile(r"^when\b|^date\b|^(?!days\b).*(?<!\bto )\b(?:date|deadline)\W*$", re.IGNORECASE),
    "number": re.compile(
        r"^(?:how many|how much|number of|total|amount|days)\b|\b(?:total|amount|price|cost)\W*$", re.IGNORECASE
    ),
}
ASKS = re.compile(r"^(?:wh(?:at|o|om|en|ere|y|ich)|how|is|are|does|do|can)\b|[?？]$", re.IGNORECASE)


class Column(Strict):
    name: Name = Field(description='What to find: a phrase such as "renewal date", or a question.')
    type: Kind | Literal["auto"] = Field("auto", description='auto goes by the name, as in "total, as a number".')

    @property
    def kind(self) -> Kind:
        if self.type != "auto":
            return self.type
        if stated := STATED.search(self.name):
            return (stated[1] or stated[2]).lower()  # type: ignore[return-value]
        return next((kind for kind, pattern in IMPLIED.items() if pattern.search(self.heading)), "text")

    @property
    def heading(self) -> str:
        return STATED.sub("", self.name) or self.name

    @property
    def question(self) -> str:
        return self.heading if ASKS.search(self.heading) else f"What is the {self.heading}?"

    @property
    def key(self) -> str:
        """Columns with the same key have the same cells."""
        return f"{self.kind}-{hashlib.sha256(self.question.casefold().encode()).hexdigest()[:16]}"


class Cell(BaseModel):
    """All of its fields are null if the document does not say."""

    value: str | int | float | None = Field(None, description="A date is YYYY-MM-DD.")
    text: str | None = Field(None, description="As the document writes it.")
    note: str | None = Field(None, description="Why there is text but no value, or what else bears on the value.")
    citation: Citation | None = None
