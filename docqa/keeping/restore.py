"""Loads a backup into an empty database, and its files into whichever storage is set."""

import shutil
import tempfile
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.core.files import File
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from docqa import data_folder, database
from docqa.ingest.deletion import delete_rows
from docqa.keeping import rows
from docqa.keeping.backup import FORMAT, MANIFEST, Manifest
from docqa.storage import originals
from inference.refusal import Refusal


def restore(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            manifest = _checked(archive)
            _require_empty()
            database.migrate()
            MigrationExecutor(connection).migrate(manifest.migrations)
            _load(archive, manifest)
    except (BadZipFile, EOFError, zlib.error) as error:
        raise Refusal(400, f"{path} is damaged, or is not a docqa backup: {error}. Nothing was restored.") from error
    database.migrate()
    for document_id in manifest.deleted:
        delete_rows(document_id)
    return manifest


def _checked(archive: ZipFile) -> Manifest:
    if damaged := archive.testzip():
        raise BadZipFile(f"{damaged} fails its checksum")
    try:
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
    except (KeyError, ValueError) as error:
        raise BadZipFile(f"it has no valid {MANIFEST}") from error
    if manifest.format > FORMAT or not rows.are_known(manifest.migrations):
        raise Refusal(409, f"This backup is from docqa {manifest.release}. Upgrade to that release first.")
    members = [f"rows/{label}.jsonl" for label in rows.models_at(manifest.migrations)]
    if lacking := {*members, *(f"documents/{name}" for name in manifest.files)} - set(archive.namelist()):
        raise BadZipFile(f"it lacks {min(lacking)}")
    return manifest


def _require_empty() -> None:
    if any(model._base_manager.exists() for model in rows.models_at(rows.applied_migrations()).values()):
        raise Refusal(409, "This docqa has data already. Restore into a new data folder, or an empty database.")


def _load(archive: ZipFile, manifest: Manifest) -> None:
    """The rows come last and all at once, so a restore that is cut short can simply be run again."""
    for name in manifest.files:
        with tempfile.TemporaryFile(dir=data_folder.spool()) as copy, archive.open(f"documents/{name}") as member:
            shutil.copyfileobj(member, copy)
            originals.delete(name)  # or a folder would give the copy another name
            originals.save(name, File(copy))
    with transaction.atomic():
        for label, model in rows.models_at(manifest.migrations).items():
            with archive.open(f"rows/{label}.jsonl") as member:
                rows.load(model, member)
