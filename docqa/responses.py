"""What every response has in common."""

import time
from collections.abc import Awaitable, Callable

from asgiref.sync import markcoroutinefunction
from django.http import HttpRequest, HttpResponseBase

from docqa import metrics
from docqa.api.errors import refuse as refuse_in_json
from docqa.web.refusals import refuse as refuse_on_page
from inference.refusal import Refusal

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cache-Control": "no-store",  # or a browser would show a document after its reader has signed out
}


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponseBase:
    is_api = request.path.startswith(("/api/", "/v1/", "/healthz", "/metrics"))
    return (refuse_in_json if is_api else refuse_on_page)(request, refusal)


def finish(respond: Handler) -> Handler:
    @markcoroutinefunction
    async def middleware(request: HttpRequest) -> HttpResponseBase:
        began = time.perf_counter()
        response = await respond(request)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = refuse(request, Refusal(405, f"This address takes {allowed}."))
            response["Allow"] = allowed
        for name, value in HEADERS.items():
            response.setdefault(name, value)
        for cookie in response.cookies.values():
            cookie["secure"] = request.is_secure()
        metrics.note_request(request, response.status_code, time.perf_counter() - began)
        return response

    return middleware


finish.async_capable, finish.sync_capable = True, False  # type: ignore[attr-defined]
