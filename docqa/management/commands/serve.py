import ipaddress
import os
import secrets
import socket
from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync
from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse

from docqa import model_server
from docqa.accounts import first_account
from docqa.database import migrate
from docqa.ingest.tasks import QUEUES
from docqa.management.base import ServerCommand, alone
from docqa.management.commands.model import PYTHON, command_line
from docqa.supervisor import Child, KeepsDying, Supervisor
from inference.refusal import Refusal

LONGEST_SOCKET_PATH = 100  # bytes; a limit of the operating system


class Command(ServerCommand):
    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            with alone():
                self._serve(host, port)
        except KeepsDying as error:
            raise CommandError(str(error)) from error

    def _serve(self, host: str, port: int) -> None:
        bound, port = _free_address(host, port)
        address = ipaddress.ip_address(bound)
        if not address.is_loopback:  # we cannot know every name by which others reach this machine
            os.environ.setdefault("DOCQA_ALLOWED_HOSTS", "*")
        name = "localhost" if address.is_unspecified else f"[{host}]" if ":" in host else host
        os.environ.setdefault("DOCQA_ALLOWED_HOSTS", name)
        url = f"http://{name}:{port}"
        migrate()
        self._token = first_account.make_token()
        children = [
            *_model_server(),
            Child("web server", [*PYTHON, "docqa", "web", "--host", host, "--port", str(port)]),
            *(Child(f"{queue} worker", [*PYTHON, "docqa", "worker", queue]) for queue in QUEUES),
        ]
        with Supervisor(children) as supervisor:
            self.say(f"Starting docqa, with its data in {settings.DATA_DIR}. Ctrl-C stops it.")
            while supervisor.watch() and not _listening("localhost" if address.is_unspecified else bound, port):
                pass
            self._invite(url, "Listening at")
            while supervisor.watch() and not _model_is_ready():
                pass
            if supervisor.watch():
                self._invite(url, "docqa is ready at")
            while supervisor.watch():
                pass

    def _invite(self, url: str, news: str) -> None:
        self.say(f"{news} {url}")
        if first_account.is_needed():
            self.say(f"Create the first account: {url}{reverse('first-account', args=[self._token])}")


def _free_address(host: str, port: int) -> tuple[str, int]:
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return probe.getsockname()[:2]
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Try another --port or --host.") from error


def _listening(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False


def _model_is_ready() -> bool:
    with suppress(Refusal):
        return bool(async_to_sync(model_server.info)())
    return False


def _model_server() -> list[Child]:
    if settings.MODEL_SERVER_URL:  # it runs elsewhere
        return []
    if len(bytes(settings.MODEL_SERVER_SOCKET)) <= LONGEST_SOCKET_PATH:
        return [Child("model server", command_line(socket=settings.MODEL_SERVER_SOCKET))]
    port = _free_address("127.0.0.1", 0)[1]
    settings.MODEL_SERVER_URL = os.environ["DOCQA_MODEL_SERVER_URL"] = f"http://127.0.0.1:{port}"
    settings.MODEL_SERVER_SECRET = os.environ["DOCQA_MODEL_SERVER_SECRET"] = secrets.token_urlsafe(32)
    return [Child("model server", command_line(port=port))]
