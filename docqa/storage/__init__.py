"""Where the PDFs are kept: a folder, or a bucket. A missing file is a `FileNotFoundError` in both."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Protocol, cast

from django.core.files import File
from django.core.files.storage import default_storage


class Originals(Protocol):
    def save(self, name: str, content: File) -> str:
        """The file outlives a power cut once this returns."""

    def delete(self, name: str) -> None: ...

    def size(self, name: str) -> int: ...

    def names(self) -> list[str]: ...

    def read_from(self, name: str, start: int = 0, stop: int | None = None) -> IO[bytes]:
        """It may go on past `stop`."""

    def on_disk(self, name: str) -> AbstractContextManager[Path]: ...


originals = cast(Originals, default_storage)
