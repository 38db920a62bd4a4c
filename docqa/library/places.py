"""Finds a quote on its page."""

import re
from typing import Any

from docqa.library.excerpts import Excerpt
from docqa.library.models import Page
from docqa.pdf import boxes

LOOSE = r"[\s-]*"


def span_of(quote: str, text: str, near: int = 0) -> tuple[int, int] | None:
    """A stored quote outlives the reading that it was cut from, so its spaces and hyphens may differ."""
    for start in (text.find(quote, near), text.find(quote)):
        if start >= 0:
            return start, start + len(quote)
    for part in (quote, max(quote.split("\n"), key=len)):  # a footer may have stood inside it
        match = re.search(LOOSE.join(map(re.escape, re.sub(LOOSE, "", part))), text)
        if match and match[0]:
            return match.span()
    return None


def boxes_of(quote: str, page: Page, near: int = 0) -> list[boxes.Box]:
    span = span_of(quote, page.text, near)
    return boxes.covering(bytes(page.boxes), *span) if span else []


async def citation_of(quote: Excerpt) -> dict[str, Any]:
    """As it is stored."""
    page = await Page.objects.filter(document=quote.document_id, number=quote.page).afirst() or Page()  # or just gone
    place = {"document_id": str(quote.document_id), "page": quote.page, "label": page.label or None}
    return place | {"quote": quote.text, "boxes": [list(box) for box in boxes_of(quote.text, page, quote.start)]}
