"""Which documents are cached before anyone asks. Caching costs minutes of computing and gigabytes of disk."""

from datetime import timedelta

import psutil

from docqa.library.models import Document

BULK_DOCUMENTS = 5  # more than this many, uploaded around the same time, are a bulk upload
BULK_WINDOW = timedelta(minutes=1)


def caches_ahead(document: Document) -> bool:
    if document.cache != Document.Cache.AUTO:
        return document.cache == Document.Cache.NOW
    return not _on_battery() and (document.opened_at is not None or not _came_in_bulk(document))


def _on_battery() -> bool:
    battery = psutil.sensors_battery()
    return battery is not None and battery.power_plugged is False


def _came_in_bulk(document: Document) -> bool:
    around = (document.created_at - BULK_WINDOW, document.created_at + BULK_WINDOW)
    uploads = Document.objects.filter(workspace=document.workspace_id, created_at__range=around)
    return uploads.exclude(status=Document.Status.FAILED).count() > BULK_DOCUMENTS
