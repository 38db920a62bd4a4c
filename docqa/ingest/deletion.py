"""Deletes a document with all that was made from it."""

import logging
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import transaction
from django.utils import timezone

from docqa import model_server
from docqa.answers.conversations import delete_turns_from
from docqa.database import clear_log
from docqa.ingest.models import Erasure, Job
from docqa.library import listing
from docqa.library.models import Document
from docqa.search.index import drop_indexes
from docqa.storage import originals
from inference import logs
from inference.refusal import Refusal

log = logging.getLogger(__name__)

RETRY = timedelta(seconds=3)
TOGETHER = 500


async def delete_document(document: Document) -> None:
    erasures = await sync_to_async(delete_rows)(document.id)
    drop_indexes(document.id)
    listing.forget()
    await _erase(erasures)


@transaction.atomic
def delete_rows(document_id: UUID) -> list[Erasure]:
    Job.objects.filter(pk=document_id).delete()  # first, as a worker locks it first: the other order can deadlock
    if not (document := Document.objects.select_for_update().filter(id=document_id).first()):
        return []
    erasure = Erasure.objects.create(
        document_id=document_id, file_name=document.file_name, due_at=timezone.now() + RETRY
    )
    delete_turns_from(document)
    document.delete()
    return [erasure]


async def erase_due() -> None:
    """Finish what a crash, a long reader or an absent server has left."""
    due = Erasure.objects.filter(due_at__lte=timezone.now())
    if erasures := [erasure async for erasure in due.order_by("due_at")[:TOGETHER]]:
        await due.filter(pk__in=[one.pk for one in erasures]).aupdate(due_at=timezone.now() + RETRY)
        await _erase(erasures)


async def _erase(erasures: list[Erasure]) -> None:
    """Remove what lies outside the rows. Each part is tried, whatever becomes of the others."""
    cleared = await sync_to_async(_delete_files)(erasures)
    try:
        await model_server.forget([str(one.pk) for one in erasures])
    except Refusal:
        cleared = []
    if await sync_to_async(clear_log)() and cleared:
        await Erasure.objects.filter(pk__in=cleared).adelete()
        logs.event("erased", documents=cleared)


def _delete_files(erasures: list[Erasure]) -> list[UUID]:
    """Gives those that have no file any more."""
    gone = []
    with suppress(Refusal):  # the storage is away
        for erasure in erasures:
            try:
                if erasure.file_name:
                    originals.delete(erasure.file_name)
                gone.append(erasure.pk)
            except OSError as error:
                log.warning("A deleted document's file cannot be removed: %s", error)
    Erasure.objects.filter(pk__in=gone).exclude(file_name="").update(file_name="")
    return gone
