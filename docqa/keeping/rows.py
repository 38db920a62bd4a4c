"""Writes and reads the database's rows as JSON lines, which suit SQLite and PostgreSQL alike.

It uses the models as they were at given migrations. So any release can load a backup, and then migrate it.
"""

import base64
import json
from collections.abc import Iterable, Iterator
from itertools import batched
from typing import Any

from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

APPS = ("accounts", "library", "answers", "tables", "ingest")
LEFT_OUT = ("library.thumbnail", "accounts.guess")
BATCH = 200

Migrations = list[tuple[str, str]]


def applied_migrations() -> Migrations:
    """The latest of each app."""
    return list(dict(sorted(key for key in MigrationLoader(connection).applied_migrations if key[0] in APPS)).items())


def are_known(migrations: Migrations) -> bool:
    return set(migrations) <= set(MigrationLoader(None).graph.nodes)


def models_at(migrations: Migrations) -> dict[str, type[Model]]:
    every = MigrationLoader(None).project_state(migrations).apps.get_models(include_auto_created=True)
    ours = {model._meta.label_lower: model for model in every if model._meta.app_label in APPS}
    return {label: model for label, model in ours.items() if label not in LEFT_OUT}


def dump(model: type[Model]) -> Iterator[bytes]:
    for row in model._base_manager.order_by("pk").values().iterator(BATCH):
        yield json.dumps(row, default=_as_text).encode() + b"\n"


def _as_text(value: Any) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def load(model: type[Model], lines: Iterable[bytes]) -> None:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    for field in fields.values():
        field.auto_now_add = False  # type: ignore[attr-defined]
    rows = (
        model(**{name: fields[name].to_python(value) for name, value in json.loads(line).items()}) for line in lines
    )
    for batch in batched(rows, BATCH, strict=False):
        model._base_manager.bulk_create(batch)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
            cursor.execute(statement)
