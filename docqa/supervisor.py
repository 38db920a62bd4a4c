"""Keeps a set of child processes running, and stops them all together."""

import logging
import signal
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass, field
from types import TracebackType

import psutil

from docqa.orphans import end_with_parent

log = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
CRASHES = (signal.SIGSEGV, signal.SIGILL, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE)
GRACE_S = 10
MOST_FAILURES = 3
SHORT_LIFE_S = 60
LONGEST_PAUSE_S = 10


class KeepsDying(Exception):
    pass


@dataclass
class Child:
    name: str
    command: list[str]
    process: subprocess.Popen[bytes] = field(init=False)
    started: float = 0
    endings: list[int] = field(default_factory=list)  # the statuses of its latest short lives
    due: float | None = None  # its restart

    def start(self) -> None:
        self.started, self.due = time.monotonic(), None
        # Children log to standard error. On standard output there is only Celery's chatter about stopping.
        self.process = subprocess.Popen(
            self.command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: end_with_parent(signal.SIGKILL),  # nobody would be left to end one that hangs
        )

    def revive(self) -> None:
        """One that dies young waits longer each time. Only one that keeps failing by itself is given up."""
        now, status = time.monotonic(), self.process.returncode
        if self.due is None:
            self.endings = [*self.endings[-LONGEST_PAUSE_S:], status] if now - self.started < SHORT_LIFE_S else [status]
            news = f"The {self.name} ended with status {status}"
            if sum(ending > 0 or -ending in CRASHES for ending in self.endings) > MOST_FAILURES:
                raise KeepsDying(f"{news}, and keeps failing.")
            log.warning("%s. Starting it again.", news)
            self.due = now + len(self.endings) - 1
        if now >= self.due:
            self.start()


class Supervisor:
    def __init__(self, children: list[Child]) -> None:
        self._children = children
        self._stopping = False

    def __enter__(self) -> Supervisor:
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
