"""The command line's side of the REST API."""

import json
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import httpx

from docqa.cli.outcomes import Exit, Failure

Item = dict[str, Any]

EXITS = {401: Exit.NOT_ALLOWED, 403: Exit.NOT_ALLOWED, 404: Exit.NOT_FOUND, 429: Exit.UNAVAILABLE, 507: Exit.REFUSED}
PAGE = 1000
SHORT_ID = 8


def events(response: httpx.Response) -> Iterator[tuple[str, Item]]:
    """The (name, data) pairs of a server-sent event stream."""
    name, rest = "", b""
    for data in response.iter_bytes():  # iter_lines would also split at U+2028 inside a JSON string
        *lines, rest = (rest + data).split(b"\n")
        for line in lines:
            if line.startswith(b"event:"):
                name = line[6:].strip().decode()
            elif line.startswith(b"data:") and line[5:].strip() != b"[DONE]":
                yield name, json.loads(line[5:])


def failure_of(body: Item) -> Failure:
    status, message = body["error"]["status"], body["error"]["message"]
    message = "The server does not know this API key." if status == 401 else message
    ending = EXITS.get(status, Exit.UNAVAILABLE if status > 500 else Exit.REFUSED)
    return Failure(message, ending, body["error"]["code"])


@contextmanager
def connect(arguments: Namespace) -> Iterator[Client]:
    url, key = arguments.url.strip(), arguments.key.strip()
    if not key or not key.isascii() or not key.isprintable():
        reason = "Set DOCQA_KEY to an API key. Make one on the Account page, or with `docqa createkey NAME`."
        raise Failure(reason, Exit.NOT_ALLOWED)
    url = url if "://" in url else f"http://{url}"
    try:
        with httpx.Client(
            base_url=f"{url.rstrip('/')}/api/v1",
            headers={"Authorization": f"Bearer {key}"},
            timeout=httpx.Timeout(None, connect=10),
            verify=url.startswith("https"),  # certificates are slow to load
            trust_env=url.startswith("https"),  # a proxy would see the key in plain HTTP
        ) as http:
            yield Client(http, arguments.workspace)
    except (httpx.TransportError, httpx.InvalidURL) as error:
        reason = f"The server at {url} cannot be reached: {str(error).rstrip('.')}. Start it, or set DOCQA_URL."
        raise Failure(reason, Exit.UNAVAILABLE) from error


class Client:
    def __init__(self, http: httpx.Client, workspace: str | None) -> None:
        self._http, self._workspace = http, workspace

    @contextmanager
    def stream(self, method: str, path: str, **request: Any) -> Iterator[httpx.Response]:
        with self._http.stream(method, path, **request) as response:
            is_ours = response.headers.get("Content-Type", "").startswith(("application/json", "text/event-stream"))
            if response.status_code == 204 or response.is_success and is_ours:
                yield response
                return
            if is_ours and response.read().startswith(b'{"error": {"message"'):
                raise failure_of(response.json())
            reason = (
                f"{response.url.copy_with(query=None)} gave status {response.status_code}, and no reply from docqa."
            )
            raise Failure(reason, Exit.REFUSED if response.status_code == 413 else Exit.UNAVAILABLE)

    def call(self, method: str, path: str, **request: Any) -> Item:
        with self.stream(method, path, **request) as response:
            return json.loads(response.read() or "{}")

    def every(self, path: str, **query: str) -> list[Item]:
        items: list[Item] = []
        while True:
            page = self.call("GET", path, params=query | {"limit": PAGE, "offset": len(items)})
            items += page["items"]
            if len(page["items"]) < PAGE:
                return items

    @cached_property
    def workspace(self) -> dict[str, str]:
        """The field that names it in a request."""
        if self._workspace is None:
            return {}
        return {"workspace_id": _the_one(self.every("/workspaces"), self._workspace, "workspace")["id"]}

    def collection(self, name: str) -> Item:
        return _the_one(self.every("/collections", **self.workspace), name, "collection")

    def documents(self, names: list[str]) -> list[Item]:
        every = self.every("/documents", **self.workspace)
        found = (_the_one(every, name, "document") for name in names)
        return list({item["id"]: item for item in found}.values())


def _the_one(items: list[Item], name: str, what: str) -> Item:
    wanted = unicodedata.normalize("NFC", name)  # macOS stores accents apart from their letters
    found = [item for item in items if unicodedata.normalize("NFC", item["name"]) == wanted]
    found = found or [item for item in items if len(name) >= SHORT_ID and item["id"].startswith(name.lower())]
    if not found:
        raise Failure(f"There is no {what} {name}.", Exit.NOT_FOUND)
    if found[1:]:
        ids = ", ".join(item["id"][:SHORT_ID] for item in found)
        raise Failure(f"{len(found)} {what}s are called {name}. Give an id: {ids}.", Exit.USAGE)
    return found[0]
