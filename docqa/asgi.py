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

from docqa import data_folder, metrics, multipart, urls  # noqa: E402, F401  (so that no request waits for them)
from docqa.faults import refusal_for  # noqa: E402
from docqa.ingest.uploads import MOST_BYTES, TOO_LARGE  # noqa: E402

django_application.request_class = multipart.Request
settings.FILE_UPLOAD_TEMP_DIR = data_folder.spool()

UPLOAD_PATHS = ("/api/v1/documents", "/v1/files")
CHAT_PATH = "/v1/chat/completions"  # its messages may hold PDFs
MOST_BODY_BYTES = 4 * 2**20


async def limited(scope: Any, receive: Any, send: Any) -> None:
    """Bound each request's body. Django spools all of it to disk before any view, or authentication, runs."""
    clock.start()
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if scope["path"] == CHAT_PATH else MOST_BODY_BYTES
    message = f"The request is larger than {limit // 2**20} MB."
    if is_upload := scope["path"] in UPLOAD_PATHS and scope["method"] == "POST":
        limit, message = MOST_BYTES + 2**16, TOO_LARGE  # the form around the file takes a little
    received = 0

    def check(size: int) -> None:
        if size > limit:
            raise Refusal(413, message)

    async def counted() -> Any:
        nonlocal received
        event = await receive()
        check(received := received + len(event.get("body", b"")))
        return event

    try:
        data_folder.spend_reserve_if_full()
        check(declared := int(dict(scope["headers"]).get(b"content-length", 0)))
        if is_upload:
            data_folder.require_room(declared)
        await django_application(scope, counted, send)
    except (Refusal, OSError) as error:
        if (refusal := refusal_for(error)).status not in (413, 507):  # only these come before a response has begun
            return
        route = scope["path"] if is_upload else "other"
        metrics.note_response(route, scope["method"], refusal.status, clock.elapsed_ms() / 1000)
        headers = [(b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
        await send({"type": "http.response.body", "body": json.dumps(refusal.body).encode()})


application = ServeStaticASGI(limited)
for storage in AppDirectoriesFinder().storages.values():
    application.add_files(storage.location, prefix=settings.STATIC_URL)
