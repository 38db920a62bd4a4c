"""Responses that are files."""

import re
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def attachment(content: bytes | str, kind: str, name: str, suffix: str) -> HttpResponse:
    stem = re.sub(r'[\x00-\x1f\x7f/\\:*?"<>|]+', " ", name).strip(" .")[:100] or "docqa"
    headers = {"Content-Disposition": content_disposition_header(True, f"{stem}.{suffix}")}
    return HttpResponse(content, f"{kind}; charset=utf-8" if kind.startswith("text/") else kind, headers=headers)


def gives(*kinds: str, statuses: tuple[int, ...] = (200,)) -> dict[str, Any]:
    """For a route's `openapi_extra`."""
    return {"responses": {one: {"description": "OK", "content": {kind: {} for kind in kinds}} for one in statuses}}
