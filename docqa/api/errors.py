"""Every error has one shape: OpenAI's."""

import logging
import re
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, JsonResponse
from django.http.multipartparser import MultiPartParserError
from ninja import Schema
from ninja.errors import AuthenticationError, HttpError, ValidationError

from inference.protocol import Refusal

log = logging.getLogger(__name__)


class ErrorDetail(Schema):
    message: str
    type: str
    status: int


class Error(Schema):
    error: ErrorDetail


def or_error(responses: dict[int, Any]) -> dict[Any, Any]:
    return {**responses, frozenset({400, 401, 404, 409, 413, 503}): Error}


def refuse(request: HttpRequest, error: Any) -> JsonResponse:
    refusal = _as_refusal(error)
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
    return JsonResponse(refusal.body, status=refusal.status, headers=headers)


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case AuthenticationError():
            return Refusal(401, "Send a valid API key, as 'Authorization: Bearer KEY'.")
        case HttpError():
            return Refusal(error.status_code, str(error))
        case ValidationError():
            return Refusal(400, " ".join(map(_describe, error.errors[:5])))
        case MultiPartParserError() | SuspiciousOperation():
            return Refusal(400, f"The request cannot be read. {error}")
    log.error("A request failed", exc_info=error)
    return Refusal(500, "docqa failed. The server's log has the cause.")


def _describe(fault: dict[str, Any]) -> str:
    # Pydantic also puts a union's members in the path, as in "list[TextPart]".
    field = ".".join(part for part in map(str, fault["loc"][1:]) if part != "body" and re.fullmatch(r"\w+", part))
    field = field or "body"
    if fault["type"] == "extra_forbidden":
        return f"{field}: This field is not supported."
    return f"{field}: {fault['msg'].removeprefix('Value error, ').rstrip('.')}."
