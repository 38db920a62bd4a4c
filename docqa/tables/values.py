"""A number, a date or a piece of text that a document states."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Value:
    text: str
    value: str | int | float | None
    note: str | None = None
