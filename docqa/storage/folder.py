import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.core.files.storage import FileSystemStorage


class Folder(FileSystemStorage):
    def save(self, *arguments: Any, **named: Any) -> str:
        name = super().save(*arguments, **named)
        for path in (self.path(name), self.location):
            opened = os.open(path, os.O_RDONLY)
            try:
                os.fsync(opened)
            finally:
                os.close(opened)
        return name

    def names(self) -> list[str]:
        return self.listdir("")[1] if self.exists("") else []

    def read_from(self, name: str, start: int = 0, stop: int | None = None) -> IO[bytes]:
        file = Path(self.path(name)).open("rb")  # noqa: SIM115
        file.seek(start)
        return file

    @contextmanager
    def on_disk(self, name: str) -> Iterator[Path]:
        (path := Path(self.path(name))).stat()
        yield path
