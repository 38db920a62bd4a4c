"""Every error has one shape: OpenAI's."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, JsonResponse
from django.http.multipartparser import MultiPartParserError
from ninja import Schema
from ninja.errors import AuthenticationError, HttpError, ValidationError

from docqa.faults import refusal_for
from docqa.names import PATTERN
from inference.refusal import Refusal


class ErrorDetail(Schema):
    message: str
    type: str
    param: str | None
    code: str | None
    status: int


class Error(Schema):
    error: ErrorDetail


def or_error(responses: dict[int, Any]) -> dict[Any, Any]:
    return {**responses, frozenset({400, 401, 403, 404, 409, 413, 429, 503, 504, 507}): Error}


def refuse(request: HttpRequest, error: Any) -> JsonResponse:
    refusal = _as_refusal(error)
    return JsonResponse(refusal.body, status=refusal.status, headers=refusal.headers)


def refuse_others(given: Iterable[str], *known: str) -> None:
    """For forms and queries, whose unknown fields ninja would ignore."""
    for name in given:
        if name not in known:
            raise _unsupported(name)


def _unsupported(field: str) -> Refusal:
    return Refusal(400, f"{field}: This field is not supported.", field, "unsupported_parameter")


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case AuthenticationError():
            return Refusal(401, "Send a valid API key, as 'Authorization: Bearer KEY'.", code="invalid_api_key")
        case HttpError():
            return Refusal(error.status_code, str(error))
        case ValidationError():
            # Where a field may have several types, only the one that it does have is worth hearing about.
            found = [(_describe(fault), fault["type"].endswith("_type")) for fault in error.errors[:100]]
            typed = [f"{fault.param}." for fault, is_mistyped in found if not is_mistyped]
            first, *_ = faults = [
                fault
                for fault, is_mistyped in found
                if not (is_mistyped and any(other.startswith(f"{fault.param}.") for other in typed))
            ][:5]
            return Refusal(400, " ".join(map(str, faults)), first.param, first.code)
        case MultiPartParserError() | SuspiciousOperation():
            return Refusal(400, f"The request cannot be read. {error}")
    return refusal_for(error)


def _describe(fault: dict[str, Any]) -> Refusal:
    *path, last = [str(part) for part, _ in groupby(fault["loc"])]
    unknown = fault["type"] == "extra_forbidden"
    # Pydantic also puts a union's members in the path, as in "list[TextPart]".
    names = [part for part in [*path[1:], last] if re.fullmatch(r"\w+", part) or (unknown and part is last)]
    field, reason = ".".join(names)[:200], fault["msg"].removeprefix("Value error, ").rstrip(".")
    if fault["type"] == "string_pattern_mismatch" and PATTERN in reason:
        reason = "It must be one line of text, and not blank"
    if unknown:
        return _unsupported(field)
    if field == "body" and (named := re.fullmatch(r"(\w+): (.*)", reason)):  # from a check across fields
        field, reason = named.groups()
    return Refusal.of(field, f"{reason}.")
