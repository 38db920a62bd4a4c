"""Starts docqa on a scratch data folder and drives it through its public API. The tests use it too."""

import os
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from docqa.bench.scratch import ScratchServer, wait_for
from docqa.cli.client import events
from ops.benchmarks.reply import Reply


def squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split())


class Service(ScratchServer):
    command = [os.environ.get("DOCQA_COMMAND", ".venv/bin/docqa")]

    def __init__(self, model: str, data: Path, **settings: str) -> None:
        super().__init__(data, DOCQA_MODEL=model, **settings)
        self.model = model
        self.conversations: dict[str, str] = {}

    def upload(self, path: Path, **form: str) -> httpx.Response:
        return self.http.post("/api/v1/documents", files={"file": (path.name, path.read_bytes())}, data=form)

    def state(self, document: str) -> dict:
        state = self.http.get(f"/api/v1/documents/{document}").raise_for_status().json()
        if state["status"] == "failed":
            raise RuntimeError(f"document failed: {state['error']}")
        return state

    def add(self, path: Path, **form: str) -> str:
        """Upload a PDF and return its id as soon as it can be asked."""
        document = self.upload(path, **form).raise_for_status().json()["id"]
        wait_for(lambda: self.state(document)["status"] == "ready", 1800, f"{path.name} to be ready")
        return document

    def settle(self, document: str, cached: bool) -> None:
        wait_for(lambda: self.state(document)["indexed"] == 1, 1800, "the index")
        if cached:
            wait_for(lambda: not self.state(document)["busy"], 7200, "the cache")

    def remove(self, document: str) -> None:
        self.http.delete(f"/api/v1/documents/{document}").raise_for_status()

    def ask(self, document: str, question: str, conversation: str | None = None) -> Reply:
        body = {"question": question, "document_ids": [document], "stream": True}
        if conversation in self.conversations:
            body["conversation_id"] = self.conversations[conversation]
        data: dict = {}
        reply, name = Reply(), ""
        with self.http.stream("POST", "/api/v1/ask", json=body) as response:
            if response.is_error:
                return Reply(error=f"HTTP {response.status_code}: {response.read().decode()[:300]}")
            for name, data in events(response):
                reply.add(data["text"] if name == "token" else None)
        if name != "done":
            return Reply(error=f"the stream ended with {name or 'nothing'}: {data}")
        reply.answered, reply.pages = data["answered"], [c["page"] for c in data["citations"]]
        reply.prompt_tokens, reply.cached_tokens = (data["usage"][key] for key in ("prompt_tokens", "cached_tokens"))
        reply.quotes_hold = all(
            squeezed(c["quote"]) and squeezed(c["quote"]) in squeezed(self.page(c["document_id"], c["page"]))
            for c in data["citations"]
        )
        if conversation:
            self.conversations[conversation] = data["conversation_id"]
        return reply

    def page(self, document: str, number: int) -> str:
        return self.http.get(f"/api/v1/documents/{document}/pages/{number}").raise_for_status().json()["text"]

    def chat(self, messages: list[dict], max_tokens: int, **options: object) -> Reply:
        body = {
            "model": self.model,
            "messages": messages,
            "max_tokens": max_tokens,
            "temperature": 0,
            "stream": True,
            "stream_options": {"include_usage": True},
            **options,
        }
        reply = Reply()
        with self.http.stream("POST", "/v1/chat/completions", json=body) as response:
            for _, chunk in events(response.raise_for_status()):
                if usage := chunk.get("usage"):
                    reply.prompt_tokens = usage["prompt_tokens"]
                    reply.cached_tokens = usage["prompt_tokens_details"]["cached_tokens"]
                for choice in chunk["choices"]:
                    reply.add(choice["delta"].get("content"))
        return reply


@contextmanager
def running(model: str, **settings: str) -> Iterator[Service]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data,
        Service(model, Path(data), **settings) as service,
    ):
        yield service
