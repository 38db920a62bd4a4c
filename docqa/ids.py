"""Finds a row by an id that a caller gave, which may be any text."""

from contextlib import suppress
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet

from inference.refusal import Refusal


def parse_id(text: str | UUID) -> UUID | None:
    with suppress(ValueError):
        return UUID(str(text))
    return None


async def find[Row: Model](rows: QuerySet[Row], id: object, what: str, by: str = "pk") -> Row:
    """`rows` are those that the caller may see, so someone else's is reported just as a missing one is."""
    with suppress(ValueError, ValidationError, OverflowError):
        if (row := await rows.filter(**{by: id}).afirst()) is not None:
            return row
    raise Refusal(404, f"There is no such {what}.")
