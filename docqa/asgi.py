"""The web process's entry point."""

import json
import os
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import AppDirectoriesFinder
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

from docqa import clock
from inference.refusal import Refusal

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "docqa.settings")
django_application = get_asgi_application()

from docqa import multipart, urls  # noqa: E402, F401  (now, so that the first request does not wait for them)
from docqa.ingest.uploads import MOST_BYTES, TOO_LARGE  # noqa: E402

django_application.request_class = multipart.Request

UPLOAD_PATHS = ("/api/v1/documents", "/v1/files")
CHAT_PATH = "/v1/chat/completions"  # its messages may hold PDFs
MOST_BODY_BYTES = 4 * 2**20


async def limited(scope: Any, receive: Any, send: Any) -> None:
    """Bound each request's body. Django spools all of it to disk before any view, or authentication, runs."""
    clock.start()
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if scope["path"] == CHAT_PATH else MOST_BODY_BYTES
    message = f"The request is larger than {limit // 2**20} MB."
    if scope["path"] in UPLOAD_PATHS:
        limit, message = MOST_BYTES + 2**16, TOO_LARGE  # the form around the file takes a little
    received = 0

    async def refuse() -> None:
        await send({"type": "http.response.start", "status": 413, "headers": [(b"content-type", b"application/json")]})
        await send({"type": "http.response.body", "body": json.dumps(Refusal(413, message).body).encode()})

    async def counted() -> Any:
        nonlocal received
        event = await receive()
        received += len(event.get("body", b""))
        if received <= limit:
            return event
        await refuse()
        return {"type": "http.disconnect"}

    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        await refuse()
    else:
        await django_application(scope, counted, send)


application = ServeStaticASGI(limited)
for storage in AppDirectoriesFinder().storages.values():
    application.add_files(storage.location, prefix=settings.STATIC_URL)
