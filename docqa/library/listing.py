"""Loads many documents for each question. Making a thousand objects takes longer than the search that follows."""

from functools import lru_cache
from typing import Any

from django.db.models import QuerySet

from docqa.accounts.models import User
from docqa.library.models import Document

USERS_KEPT = 16


@lru_cache(USERS_KEPT)
def _last_loaded(user_id: object) -> list[dict[tuple[Any, ...], Document]]:
    return [{}]


def load(user: User, documents: QuerySet[Document]) -> list[Document]:
    """Every row is read afresh. One that is just as it was at the user's last call gives the same object again."""
    compiler, last = documents.query.get_compiler(documents.db), _last_loaded(user.id)
    rows, known = [row for some in compiler.execute_sql() or () for row in some], last[0]
    names, changed = (
        [field.attname for field in Document._meta.concrete_fields],
        [row for row in rows if row not in known],
    )
    made = (Document.from_db(documents.db, names, values) for values in compiler.results_iter([changed]))
    last[0] = loaded = {row: known[row] if row in known else next(made) for row in rows}
    return list(loaded.values())


def forget() -> None:
    """So that a deleted document's name does not stay in memory."""
    _last_loaded.cache_clear()
