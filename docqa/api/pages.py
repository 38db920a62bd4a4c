"""What is in a document."""

from asgiref.sync import sync_to_async
from django.http import HttpResponse, StreamingHttpResponse
from ninja import Router, Schema
from pydantic import Field

from docqa.answers.schemas import LONGEST_SELECTION
from docqa.api.attachments import gives
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.library import models
from docqa.library.download import download
from docqa.library.lookup import find_document, find_page, require_ready
from docqa.library.places import boxes_of
from docqa.library.thumbnails import thumbnail
from docqa.pdf.boxes import Box, words
from inference.options import Strict
from inference.refusal import Refusal

router = Router()

A_PDF = gives("application/pdf", statuses=(200, 206))


class PageText(Schema):
    text: str = Field(description="A paragraph or a table's row is a line, with tabs between cells.")
    label: str | None = Field(description="The printed number.")


class Word(Schema):
    text: str = Field(description="With the white space that follows it.")
    box: Box


class Words(Schema):
    words: list[Word]


class Quote(Strict):
    quote: str = Field(min_length=1, max_length=LONGEST_SELECTION)


class Boxes(Schema):
    boxes: list[Box] = Field(description="As a citation's. Empty if the page lacks the quote.")


class Bookmark(Schema):
    title: str
    page: int | None
    level: int = Field(description="0 at the top.")


class Outline(Schema):
    items: list[Bookmark]


@router.get("/documents/{id}/file", response=or_error({}), openapi_extra=A_PDF)
async def get_file(request: Request, id: str) -> StreamingHttpResponse:
    """A Range header may ask for one part of it."""
    return await download(request, await find_document(request.auth, id))


@router.get("/documents/{id}/thumbnail", response=or_error({}), openapi_extra=gives("image/webp"))
async def get_thumbnail(request: Request, id: str) -> HttpResponse:
    if not (picture := await sync_to_async(thumbnail)(await find_document(request.auth, id))):
        raise Refusal(409, "The first page cannot be drawn.")
    return HttpResponse(picture, "image/webp", headers={"Cache-Control": "private, max-age=600"})


@router.get("/documents/{id}/pages/{n}", response=or_error({200: PageText}))
async def get_page(request: Request, id: str, n: int) -> PageText:
    """Pages are physical, and count from 1."""
    page = await find_page(await find_document(request.auth, id), n)
    return PageText(text=page.text, label=page.label or None)


@router.get("/documents/{id}/pages/{n}/words", response=or_error({200: Words}))
async def get_words(request: Request, id: str, n: int) -> Words:
    """In reading order, those from OCR too."""
    page = await find_page(await find_document(request.auth, id), n)
    return Words(words=[Word(text=text, box=box) for text, box in words(bytes(page.boxes), page.text)])


@router.post("/documents/{id}/pages/{n}/locate", response=or_error({200: Boxes}))
async def locate(request: Request, id: str, n: int, body: Quote) -> Boxes:
    """Where a piece of the page's text is, such as a source."""
    return Boxes(boxes=boxes_of(body.quote, await find_page(await find_document(request.auth, id), n)))


@router.get("/documents/{id}/outline", response=or_error({200: Outline}))
async def get_outline(request: Request, id: str) -> Outline:
    """The file's bookmarks, in order."""
    require_ready(document := await find_document(request.auth, id))
    outline = await models.Outline.objects.filter(document=document).afirst()
    return Outline(items=outline.bookmarks if outline else [])
