"""The defaults that follow from the machine."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

import psutil
import torch

GB = 10**9
LARGE = "Qwen/Qwen3-4B-Instruct-2507"
MEDIUM = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
SMALL = "HuggingFaceTB/SmolLM2-360M-Instruct"

ROOM_FOR_LARGE = 11 * GB  # 8 GB of weights, and KV state for a few sections
MOST_CPU_TOKENS = 65_000  # about a hundred pages
CGROUP = Path("/sys/fs/cgroup")


def _container_limit(name: str) -> list[int]:
    """Inside a container, psutil reports the host's cores and memory. Empty where there is no limit."""
    words = (CGROUP / name).read_text().split() if (CGROUP / name).exists() else []
    return [] if "max" in words else list(map(int, words))


@dataclass(frozen=True)
class Hardware:
    cores: int
    memory: int
    gpu_free: int | None = None

    @classmethod
    def detect(cls) -> "Hardware":
        cores, memory = psutil.cpu_count(logical=False) or 1, psutil.virtual_memory().total
        if limit := _container_limit("memory.max"):
            memory = min(memory, limit[0])
        if limit := _container_limit("cpu.max"):
            cores = min(cores, ceil(limit[0] / limit[1]))
        gpu_free = torch.cuda.mem_get_info()[0] if torch.cuda.is_available() else None
        return cls(cores, memory, gpu_free)

    @property
    def device(self) -> torch.device:
        return torch.device("cpu" if self.gpu_free is None else "cuda")

    @property
    def default_model(self) -> str:
        if self.gpu_free is not None:
            return LARGE if self.gpu_free >= ROOM_FOR_LARGE else SMALL
        # A machine sold with 16 GB reports less: firmware and graphics take their share first.
        return MEDIUM if self.cores >= 8 and self.memory >= 15 * GB else SMALL

    @property
    def step_tokens(self) -> int:
        return 256 if self.gpu_free is None else 2048

    @property
    def embed_batch(self) -> int:
        """A question waits for at most one batch."""
        return 4 if self.gpu_free is None else 32

    @property
    def host_bytes(self) -> int:
        """The budget for KV state in main memory, behind a GPU."""
        return 0 if self.gpu_free is None else self.memory // 5

    def cache_bytes(self, token_bytes: int) -> int:
        """The memory tier's budget. Detect the hardware again after loading the weights."""
        if self.gpu_free is None:
            return min(self.memory // 5, MOST_CPU_TOKENS * token_bytes)
        return int(self.gpu_free * 0.7)

    def section_bytes(self, context: int, elsewhere: bool = False) -> int:
        """The most UTF-8 bytes in a section. A token is at least a byte, so half the context is always left."""
        return min(context // 2, 2500 if self.gpu_free is None and not elsewhere else 24_000)
