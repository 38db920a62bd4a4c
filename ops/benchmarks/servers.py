"""Starts other projects' servers on loopback, each with nothing in it. `ops/install-programs` installs them."""

import json
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import boto3
import psycopg
from botocore.exceptions import BotoCoreError, ClientError

from docqa.bench.scratch import free_port, wait_for
from docqa.orphans import end_with_parent

ROOT = Path(__file__).parents[2]
LONGEST_START_S = 300


def program(name: str) -> str:
    """Debian keeps PostgreSQL's off the path."""
    folders = [ROOT / ".programs/bin", os.environ["PATH"], "/usr/sbin"]
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if not (found := shutil.which(name, path=os.pathsep.join(map(str, folders)))):
        raise FileNotFoundError(f"{name} is not installed.")
    return found


class Process:
    """It has started once it listens on `port`, if it has one. It can be started again."""

    def __init__(self, log: Path, port: int | None, *command: object, **options: Any) -> None:
        self.log, self.port, self.url = log, port, f"http://127.0.0.1:{port}"
        self._command, self._options = list(map(str, command)), options

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                stdout=log,
                stderr=log,
                start_new_session=True,
                preexec_fn=end_with_parent,
                **self._options,
            )

    def start(self) -> None:
        self.launch()
        self.wait()

    def wait(self) -> None:
        wait_for(self._listens, LONGEST_START_S, self.log.name)

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def _listens(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"{self._command[0]} ended: {self.log.read_text()[-2000:]}")
        with socket.socket() as probe:
            return not self.port or probe.connect_ex(("127.0.0.1", self.port)) == 0


class PostgreSQL(Process):
    def new_database(self) -> str:
        """Gives its address."""
        name, server = f"docqa_{secrets.token_hex(4)}", f"postgresql://docqa@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def kill(self) -> None:
        """Its children have sessions of their own, so it must end them itself."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def _listens(self) -> bool:
        asking = [program("pg_isready"), "--quiet", "--host=127.0.0.1", f"--port={self.port}"]
        return super()._listens() and subprocess.call(asking) == 0


@contextmanager
def postgresql() -> Iterator[PostgreSQL]:
    with tempfile.TemporaryDirectory() as name:
        data, port, how = Path(name, "data"), free_port(), dict[str, Any](cwd=name)
        if os.geteuid() == 0:  # which it refuses
            shutil.chown(name, "nobody")
            how["user"] = "nobody"
        making = [program("initdb"), "--username=docqa", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync", str(data)]
        subprocess.run(making, check=True, capture_output=True, **how)
        command = [program("postgres"), "-D", data, "-h", "127.0.0.1", "-p", port, "-k", "", "-F"]
        with PostgreSQL(Path(name, "postgresql.log"), port, *command, **how) as server:
            yield server


def redis(folder: Path) -> Process:
    """It saves nothing, so a restart loses every message."""
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", port := free_port(), "--save", ""]
    return Process(folder / "redis.log", port, *command, cwd=folder)


class S3(Process):
    """SeaweedFS, with one bucket."""

    def __init__(self, folder: Path) -> None:
        (data := folder / "s3").mkdir()
        port, self._secret = free_port(), secrets.token_hex(16)
        user = {"name": "docqa", "credentials": [{"accessKey": "docqa", "secretKey": self._secret}]}
        (users := data / "users.json").write_text(json.dumps({"identities": [user | {"actions": ["Admin"]}]}))
        ports = [
            f"-{part}.port{kind}={free_port()}" for part in ("master", "volume", "filer") for kind in ("", ".grpc")
        ]
        ports += [f"-s3.port={port}", f"-s3.port.grpc={free_port()}", "-s3.port.iceberg=0"]
        options = ["-ip=127.0.0.1", "-master.telemetry=false", "-master.volumeSizeLimitMB=64", "-volume.max=40"]
        options += ["-volume.minFreeSpace=0", "-master.peers=none", f"-dir={data}", "-s3", f"-s3.config={users}"]
        super().__init__(folder / "s3.log", port, program("weed"), "server", *ports, *options, cwd=data)
        self.client = boto3.client(
            "s3", endpoint_url=self.url, aws_access_key_id="docqa", aws_secret_access_key=self._secret
        )

    def settings(self, folder: str) -> dict[str, str]:
        keys = {"AWS_ACCESS_KEY_ID": "docqa", "AWS_SECRET_ACCESS_KEY": self._secret}
        return keys | {"DOCQA_S3_ENDPOINT": self.url, "DOCQA_S3_BUCKET": f"docqa/{folder}"}

    def names(self) -> list[str]:
        return [found["Key"] for found in self.client.list_objects_v2(Bucket="docqa").get("Contents", [])]

    def _listens(self) -> bool:
        with suppress(BotoCoreError, ClientError):
            return super()._listens() and bool(
                self.client.list_buckets()["Buckets"] or self.client.create_bucket(Bucket="docqa")
            )
        return False


def nginx(folder: Path, public: int, private: int, web: list[int], model: list[int]) -> Process:
    """With `ops/nginx.conf`, in which only addresses and paths are replaced."""
    text = (ROOT / "ops/nginx.conf").read_text().replace("/tmp/", f"{folder}/")
    text = text.replace("listen 8000", f"listen 127.0.0.1:{public}").replace(
        "listen 8100", f"listen 127.0.0.1:{private}"
    )
    for name, ports in {"web:8000": web, "model:8100": model}.items():
        text = re.sub(f"server {name}(.*)", "\n".join(rf"server 127.0.0.1:{port}\1" for port in ports), text)
    (file := folder / "nginx.conf").write_text(text)
    as_us = "user root;" * (os.geteuid() == 0)  # or its worker could not enter the folder
    return Process(
        folder / "nginx.log", public, program("nginx"), "-c", file, "-e", "stderr", "-g", f"daemon off; {as_us}"
    )
