"""Sends a document's file."""

from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from docqa.library.models import Document
from inference.refusal import Refusal


async def download(document: Document) -> StreamingHttpResponse:
    try:
        opened = await sync_to_async(document.file.open)("rb")
    except FileNotFoundError as error:
        raise Refusal(404, f"The file of {document.name} is missing from the data folder.") from error

    async def blocks() -> AsyncIterator[bytes]:
        with opened:
            while block := await sync_to_async(opened.read)(2**20):
                yield block

    headers = {
        "Content-Disposition": content_disposition_header(False, document.name),
        "Content-Length": document.file.size,
    }
    return StreamingHttpResponse(blocks(), content_type="application/pdf", headers=headers)
