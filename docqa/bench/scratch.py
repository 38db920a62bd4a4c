"""Runs `docqa serve` on a data folder of its own, with the user's model settings. It needs no Django."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

import httpx

from docqa.orphans import end_with_parent

SHARED_SERVICES = ("DOCQA_DATABASE_URL", "DOCQA_REDIS_URL", "DOCQA_MODEL_SERVER", "DOCQA_S3_")
LONGEST_START_S = 3600  # it may have models to download


def wait_for(condition: Callable[[], object], seconds: float, what: str) -> None:
    began = time.monotonic()
    while not condition():
        if (waited := time.monotonic() - began) > seconds:
            raise TimeoutError(f"waited {seconds:.0f} s for {what}")
        time.sleep(min(0.5, max(0.1, waited / 20)))  # asking takes time from the work that is awaited


def free_port() -> int:
    """A closed connection lingers on it. For a minute the system offers it to nobody else, yet a server may bind it."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return probe.getsockname()[1]


class ScratchServer:
    """As a context manager it is started, and `http` has a user's key."""

    command = [sys.executable, "-P", "-m", "docqa"]

    def __init__(self, data: Path, **settings: str) -> None:
        self.data, self.port = data, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(SHARED_SERVICES)}
        self.env = inherited | {"DOCQA_DATA_DIR": str(data)} | settings
        self.http = httpx.Client(base_url=self.url, timeout=900, trust_env=False)

    def __enter__(self) -> Self:
        try:
            self.start()
            self.key = self.create_key("tester")
        except BaseException:
            self.stop()
            raise
        self.http.headers["Authorization"] = f"Bearer {self.key}"
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def launch(self, *arguments: str, output: IO[str] | None = None) -> None:
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), *arguments],
            env=self.env,
            stdout=output or subprocess.DEVNULL,
            stderr=output,
            start_new_session=True,
            preexec_fn=end_with_parent,
        )

    def start(self) -> None:
        self.launch()
        wait_for(self.healthy, LONGEST_START_S, "docqa to start")

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, how)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def healthy(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError("docqa serve ended.")
        with suppress(httpx.TransportError):
            response = self.http.get("/healthz")
            if response.is_error and (error := response.json()["error"])["code"] == "model_failed":
                raise RuntimeError(error["message"])
            return response.is_success
        return False

    def create_key(self, user: str) -> str:
        return subprocess.check_output([*self.command, "createkey", user], env=self.env, text=True).removesuffix("\n")
