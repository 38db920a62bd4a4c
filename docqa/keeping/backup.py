"""A backup is a zip file: `manifest.json`, `rows/TABLE.jsonl` and `documents/FILE`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.conf import settings
from django.db import connection
from django.utils import timezone
from pydantic import BaseModel, Field

from docqa import database
from docqa.keeping import rows
from docqa.keeping.files import is_intact
from docqa.storage import originals
from inference.refusal import Refusal

FORMAT = 1
MANIFEST = "manifest.json"


class Manifest(BaseModel):
    format: int = FORMAT
    release: str = Field(default_factory=lambda: version("docqa"))
    made_at: datetime = Field(default_factory=timezone.now)
    migrations: rows.Migrations
    files: list[str] = []
    missing: list[UUID] = []  # documents whose files had been lost
    damaged: list[UUID] = []  # their files are kept as they were found
    deleted: list[UUID] = []  # after their rows were written

    @property
    def faults(self) -> str:
        kinds = {"missing": self.missing, "damaged": self.damaged}
        return " ".join(
            f"These documents' files were {kind}: {', '.join(map(str, keys))}." for kind, keys in kinds.items() if keys
        )


def stored_migrations() -> rows.Migrations:
    """It makes no database where there is none."""
    is_absent = database.IS_SQLITE and not connection.connection and not Path(connection.settings_dict["NAME"]).exists()
    if is_absent or not (migrations := rows.applied_migrations()):
        raise Refusal(
            404, f"There is no docqa database for {settings.DATA_DIR}. Check DOCQA_DATA_DIR and DOCQA_DATABASE_URL."
        )
    if not rows.are_known(migrations):
        raise Refusal(409, "The database is a later release's. Use that release.")
    return migrations


def back_up(path: Path) -> Manifest:
    """The rows are those of one moment. A file never changes, so each can be copied afterwards."""
    manifest = Manifest(migrations=stored_migrations())
    models = rows.models_at(manifest.migrations)
    documents = models["library.document"]._base_manager
    with _whole(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        with database.snapshot():
            for label, model in models.items():
                with archive.open(f"rows/{label}.jsonl", "w", force_zip64=True) as member:
                    member.writelines(rows.dump(model))
            stored = list(documents.values())
        for document in stored:
            key, name = document["id"], document["file"]
            try:
                original = originals.read_from(name)
            except FileNotFoundError:
                (manifest.missing if documents.filter(pk=key).exists() else manifest.deleted).append(key)
                continue
            with original, archive.open(ZipInfo(f"documents/{name}"), "w") as member:  # PDFs are packed already
                if not is_intact(document, original, member.write):
                    manifest.damaged.append(key)
            manifest.files.append(name)
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


@contextmanager
def _whole(path: Path) -> Iterator[IO[bytes]]:
    """The file gets its name only once all of it is on the disk."""
    if path.exists():
        raise Refusal(409, f"{path} exists already. Name a new file.")
    if not path.parent.is_dir():
        raise Refusal(404, f"There is no folder {path.parent}.")
    with tempfile.TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=path.parent) as folder:
        with (partial := Path(folder, "partial")).open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.rename(path)
