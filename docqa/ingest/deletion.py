"""Deletes a document with all that was made from it."""

from asgiref.sync import sync_to_async
from django.core.files.storage import default_storage
from django.db import transaction

from docqa import model_server
from docqa.answers.conversations import delete_turns_from
from docqa.database import clear_log
from docqa.ingest.models import Erasure, Job
from docqa.library import listing
from docqa.library.models import Document
from docqa.search.index import drop_indexes
from inference.refusal import Refusal


async def delete_document(document: Document) -> None:
    erasure = await sync_to_async(_delete_rows)(document)
    drop_indexes(erasure.document_id)
    listing.forget()
    await erase(erasure)


@transaction.atomic
def _delete_rows(document: Document) -> Erasure:
    Job.objects.filter(document=document).delete()  # first, as a worker locks it first: the other order can deadlock
    erasure, _ = Erasure.objects.get_or_create(document_id=document.id, file_name=document.file.name)
    delete_turns_from(document)
    document.delete()
    return erasure


async def erase(erasure: Erasure) -> bool:
    """Remove what lies outside the database. False if the model server is away; a sweep tries again."""
    await sync_to_async(default_storage.delete)(erasure.file_name)
    await sync_to_async(clear_log)()
    try:
        await model_server.forget(str(erasure.document_id))
    except Refusal:
        return False
    await erasure.adelete()
    return True
