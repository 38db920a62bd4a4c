"""Keeps an upload's name as its owner wrote it. The name is only ever text: files are stored under their ids."""

from typing import Any

from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.core.handlers.asgi import ASGIRequest
from django.http.multipartparser import MultiPartParser

from docqa.ingest.uploads import plain_name

ESCAPES = {"%22": '"', "%0D": " ", "%0A": " "}  # all that browsers escape in a name


class _Parser(MultiPartParser):
    def sanitize_file_name(self, file_name: str) -> str:
        """Django's reads "&copy" as HTML, and drops no-break spaces and the joiners that some scripts need."""
        for escape, character in ESCAPES.items():
            file_name = file_name.replace(escape, character)
        return plain_name(file_name)


class SpooledUpload(TemporaryFileUploadHandler):
    def new_file(self, field_name: str, file_name: str, *others: Any, **named: Any) -> None:
        """Django would end the temporary file's name with all that follows the last dot, however long."""
        super().new_file(field_name, "upload", *others, **named)
        self.file.name = file_name


class Request(ASGIRequest):
    multipart_parser_class = _Parser
