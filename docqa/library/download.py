"""Sends a document's file, or a range of it: a viewer fetches only the pages that it shows."""

import re
from collections.abc import AsyncIterator

from asgiref.sync import sync_to_async
from django.http import HttpRequest, StreamingHttpResponse
from django.utils.http import content_disposition_header

from docqa.database import arelease
from docqa.library.models import Document
from docqa.storage import originals
from inference.refusal import Refusal

RANGE = re.compile(r"bytes=(\d{1,18})-(\d{0,18})")  # HTTP lets a server answer any other with the whole file


def _range(header: str, size: int) -> range | None:
    found = RANGE.fullmatch(header)
    return found and range(int(found[1]), min(int(found[2] or size) + 1, size)) or None


async def download(request: HttpRequest, document: Document) -> StreamingHttpResponse:
    await arelease()
    try:
        size = await sync_to_async(originals.size)(document.file_name)
        part = _range(request.headers.get("Range", ""), size)
        sent = part or range(size)
        opened = await sync_to_async(originals.read_from)(document.file_name, sent.start, sent.stop)
    except FileNotFoundError as error:
        raise Refusal(404, f"The file of {document.name} is missing from the server.") from error

    async def blocks() -> AsyncIterator[bytes]:
        with opened:
            for start in sent[:: 2**20]:
                yield await sync_to_async(opened.read)(min(2**20, sent.stop - start))

    name = document.name if document.name.lower().endswith(".pdf") else f"{document.name}.pdf"
    headers = {
        "Content-Disposition": content_disposition_header(False, name),
        "Content-Length": len(sent),
        "Accept-Ranges": "bytes",
    } | ({"Content-Range": f"bytes {sent.start}-{sent.stop - 1}/{size}"} if part else {})
    return StreamingHttpResponse(blocks(), "application/pdf", 206 if part else 200, headers=headers)
