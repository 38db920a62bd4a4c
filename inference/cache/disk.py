"""The disk tier: one safetensors file a section, at `<model>/<document>/<scope>-<key>.safetensors`."""

import hashlib
import logging
import os
import shutil
import threading
import time
from array import array
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import torch
import xxhash
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from inference.cache.scope import Claim, Section
from inference.hardware import GB
from inference.space import Space

log = logging.getLogger(__name__)

FORMAT = 3
MOST_BYTES = 20 * GB
SHED_S = 0.5
HEADER_BYTES = 1024  # more than a file's header ever takes


@dataclass
class Entry:
    size: int
    used: float


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _checksum(state: torch.Tensor) -> str:
    return xxhash.xxh3_128_hexdigest(state.view(torch.uint8).numpy().data)


def _group(path: Path) -> tuple[str, str]:
    """The document and the scope that a file belongs to."""
    return path.parent.name, path.name.partition("-")[0]


def erase(folder: Path, document: str) -> None:
    """For a server that has no model, and so no `DiskCache`."""
    for files in folder.glob(f"*/{document}"):
        shutil.rmtree(files)


def drop_stale(folder: Path, current: Path | None = None) -> None:
    """Other models' files, which no deletion would reach."""
    for stale in set(folder.glob("[0-9a-f]" * 32)) - {current}:
        shutil.rmtree(stale, ignore_errors=True)


class DiskCache:
    """Safe to call from several threads; only one may `save`."""

    def __init__(self, folder: Path, fingerprint: str, budget: int | None = None) -> None:
        self.folder = folder / _digest(FORMAT, fingerprint)[:32]
        self.folder.mkdir(parents=True, exist_ok=True)
        drop_stale(folder, self.folder)
        self._partial = self.folder / "partial"
        for unfinished in self.folder.iterdir():
            if unfinished.is_file():
                unfinished.unlink()
        self._lock = threading.Lock()
        self._forgotten: set[str] = set()
        self._entries = {
            path: Entry(path.stat().st_size, path.stat().st_mtime) for path in self.folder.glob("*/*.safetensors")
        }
        # Our own files count as free space, or the budget would shrink at every start.
        self.budget = min(MOST_BYTES, (self._space().free + self.size) // 5) if budget is None else budget
        self.shed()

    @property
    def size(self) -> int:
        return sum(entry.size for entry in list(self._entries.values()))

    def __contains__(self, path: Path) -> bool:
        return path in self._entries

    def path(self, section: Section, tokens: list[int]) -> Path:
        key = _digest(
            self.folder.name, section.workspace, array("q", section.part_of or tokens[: section.length]).tobytes()
        )
        return self.folder / section.document / f"{_digest(section.workspace)[:16]}-{key}.safetensors"

    def touch(self, path: Path, when: float) -> bool:
        """Mark an entry as used, in a way that outlives a restart. False if there is none."""
        with self._lock:
            if (entry := self._entries.get(path)) is None:
                return False
            entry.used = max(entry.used, when)
            try:
                os.utime(path, (entry.used, entry.used))
            except OSError:
                self._evict([path])
            return path in self._entries

    def want(self, document: str) -> None:
        """Put all of a document's sections last in line for eviction."""
        now = time.time()
        for path in [path for path in list(self._entries) if path.parent.name == document]:
            self.touch(path, now)

    def load(self, path: Path) -> torch.Tensor | None:
        """The saved state. A damaged file is removed and reads as a miss."""
        if not self.touch(path, time.time()):
            return None
        with suppress(OSError, SafetensorError), safe_open(path, "pt") as file:
            state: torch.Tensor = file.get_tensor("state")
            if file.metadata() == {"checksum": _checksum(state), "name": path.name}:
                return state
        log.warning("A damaged KV file will be rebuilt: %s", path)
        with self._lock:
            self._evict([path])
        return None

    def has_room(self, path: Path, size: int, claim: Claim) -> bool:
        with self._lock:
            return self._victims(size + HEADER_BYTES, self._outranked(path, claim)) is not None

    def save(self, path: Path, state: torch.Tensor, claim: Claim) -> bool:
        """Store `state`, evicting other documents' least recently used sections. False if it cannot fit."""
        if self.touch(path, claim.wanted_at):
            return True
        with self._lock:
            victims = self._victims(state.nbytes + HEADER_BYTES, self._outranked(path, claim))
            if victims is None:
                return False
            self._evict(victims)
        try:
            save_file({"state": state}, self._partial, {"checksum": _checksum(state), "name": path.name})
            with self._lock:
                if path.parent.name in self._forgotten:  # deleted while it was being written
                    return False
                path.parent.mkdir(exist_ok=True)
                self._partial.replace(path)
                self._entries[path] = Entry(path.stat().st_size, 0)
            # An entry ranks by when it was wanted, not by when its turn to be computed came.
            return self.touch(path, claim.wanted_at)
        except (OSError, SafetensorError) as error:
            log.warning("A KV file could not be written: %s", error)
            return False
        finally:
            self._partial.unlink(missing_ok=True)

    def counts(self, workspace: str) -> Counter[str]:
        """How many sections of each of the workspace's documents are stored."""
        scope = _digest(workspace)[:16]
        with self._lock:
            return Counter(document for document, owner in map(_group, self._entries) if owner == scope)

    def forget(self, document: str) -> None:
        with self._lock:
            self._forgotten.add(document)
            self._evict([path for path in self._entries if path.parent.name == document])

    def clear(self) -> None:
        with self._lock:
            self._evict(list(self._entries))

    def shed(self) -> None:
        """Give up the least recently used files, if the budget is passed or the disk is filling."""
        with self._lock:
            if self._room() < 0:
                self._evict(self._victims(0, list(self._entries)) or [])

    def keep_shedding(self) -> None:
        while True:
            time.sleep(SHED_S)
            with suppress(OSError):
                self.shed()

    def _space(self) -> Space:
        self.folder.mkdir(parents=True, exist_ok=True)  # people delete caches to free space
        return Space.of(self.folder)

    def _room(self) -> int:
        return min(self.budget - self.size, self._space().for_cache)

    def _outranked(self, path: Path, claim: Claim) -> list[Path]:
        """All entries but those of this document, and of documents used since this one was wanted."""
        spared = {_group(path), *(_group(other) for other, e in self._entries.items() if e.used > claim.wanted_at)}
        return [other for other in self._entries if _group(other) not in spared]

    def _victims(self, size: int, candidates: list[Path]) -> list[Path] | None:
        """The candidates that must go for `size` more bytes to fit, or None if all of them are too few."""
        excess = size - self._room()
        victims = []
        for path in sorted(candidates, key=lambda path: self._entries[path].used):
            if excess <= 0:
                break
            victims.append(path)
            excess -= self._entries[path].size
        return victims if excess <= 0 or not size else None

    def _evict(self, paths: list[Path]) -> None:
        for path in paths:
            self._entries.pop(path, None)
            path.unlink(missing_ok=True)
            with suppress(OSError):  # the document has other sections
                path.parent.rmdir()
