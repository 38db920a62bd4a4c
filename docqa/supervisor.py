"""Keeps a set of child processes running, and stops them all together."""

import ctypes
import signal
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from types import TracebackType

import psutil

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
PR_SET_PDEATHSIG = 1
GRACE_S = 10
MOST_DEATHS = 3
DEATH_WINDOW_S = 300


def end_with_parent() -> None:
    """Even if the parent is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)


class KeepsDying(Exception):
    pass


@dataclass
class Child:
    name: str
    command: list[str]
    process: subprocess.Popen[bytes] = field(init=False)
    deaths: list[float] = field(default_factory=list)

    def start(self) -> None:
        # Children log to standard error. On standard output there is only Celery's chatter about stopping.
        self.process = subprocess.Popen(
            self.command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, preexec_fn=end_with_parent
        )

    def revive(self) -> None:
        now = time.monotonic()
        self.deaths = [now, *(death for death in self.deaths if now - death < DEATH_WINDOW_S)]
        news = f"The {self.name} ended with status {self.process.returncode}"
        if len(self.deaths) > MOST_DEATHS:
            raise KeepsDying(f"{news}, {len(self.deaths)} times in a row.")
        print(f"{news}. Starting it again.", flush=True)
        self.start()


class Supervisor:
    def __init__(self, children: list[Child]) -> None:
        self._children = children
        self._stopping = False

    def __enter__(self) -> "Supervisor":
        for number in STOP_SIGNALS:
            signal.signal(number, lambda *_: setattr(self, "_stopping", True))
        for child in self._children:
            child.start()
        return self

    def watch(self) -> bool:
        """Wait a moment, and restart what has died. False once it is time to stop."""
        time.sleep(0.2)
        for child in self._children:
            if child.process.poll() is not None and not self._stopping:
                child.revive()
        return not self._stopping

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        processes = psutil.Process().children(recursive=True)
        for stop in (psutil.Process.terminate, psutil.Process.kill):
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    stop(process)
            _, processes = psutil.wait_procs(processes, GRACE_S)
