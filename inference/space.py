"""The order in which things give way as a disk fills. The service imports this, so it must stay free of torch."""

import shutil
from dataclasses import dataclass
from pathlib import Path

MARGIN = 2 * 10**9


@dataclass(frozen=True)
class Space:
    """Each `for_` figure is the bytes that such writing may still take, and is negative once it must stop."""

    free: int
    margin: int

    @classmethod
    def of(cls, folder: Path) -> "Space":
        usage = shutil.disk_usage(folder)
        return cls(usage.free, min(MARGIN, usage.total // 4))

    @property
    def for_cache(self) -> int:
        return self.free - self.margin

    @property
    def for_uploads(self) -> int:
        return self.free - self.margin // 4

    @property
    def for_jobs(self) -> int:
        return self.free - self.margin // 8

    @property
    def reserve(self) -> int:
        """The size of a file that is held back, and given up when the disk has less than this left."""
        return self.margin // 16
