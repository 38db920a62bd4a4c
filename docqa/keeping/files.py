import hashlib
from collections.abc import Callable
from typing import IO, Any


def is_intact(document: dict[str, Any], file: IO[bytes], copy: Callable[[bytes], object] = len) -> bool:
    """Reads all of the file, and gives each block to `copy`. The row may be an earlier release's, with fewer fields."""
    digest, size = hashlib.sha256(), 0
    while block := file.read(2**20):
        digest.update(block)
        size += len(block)
        copy(block)
    if document.get("digest") and not document["unlocked"]:  # the digest is the upload's
        return digest.hexdigest() == document["digest"]
    return size == document.get("size", size)
