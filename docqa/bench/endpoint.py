"""Times whole replies from any server that speaks OpenAI's chat protocol."""

import time
from dataclasses import dataclass
from typing import Any

import httpx

PATIENCE_S = 600


class Failure(RuntimeError):
    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Run:
    seconds: float
    uncached_tokens: int
    output_tokens: int
    reply: dict[str, Any]


class Endpoint:
    def __init__(self, url: str, key: str = "", model: str = "") -> None:
        try:
            base = httpx.URL(url.rstrip("/").removesuffix("/chat/completions"))
        except httpx.InvalidURL as error:
            raise Failure(f"{url} is not an address: {error}") from error
        self._http = httpx.Client(
            base_url=base.join("/v1") if base.path == "/" else base,
            headers={b"Authorization": f"Bearer {key}".encode()} if key else {},
            timeout=httpx.Timeout(PATIENCE_S, connect=10),
            trust_env=base.host not in ("127.0.0.1", "localhost", "::1"),  # a proxy cannot reach this machine
        )
        try:
            listed = self._call("GET", "models")["data"][0]
        except (Failure, LookupError, TypeError) as error:
            if not model:
                raise Failure(f"No model could be listed. {error}") from error
            listed = {}
        self.model, self.is_docqa = model or listed.get("id", ""), listed.get("owned_by") == "docqa"
        self.precision = listed.get("precision", "")

    def run(self, prompt: str, max_tokens: int, **options: Any) -> Run:
        messages = [{"role": "user", "content": prompt}]
        body = {"model": self.model, "messages": messages, "max_tokens": max_tokens, "temperature": 0} | options
        started = time.perf_counter()
        reply = self._call("POST", "chat/completions", body)
        seconds = time.perf_counter() - started
        try:
            usage = reply["usage"]
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
            return Run(seconds, usage["prompt_tokens"] - cached, usage["completion_tokens"], reply)
        except (LookupError, TypeError, AttributeError) as error:
            raise Failure("The server's reply does not count its tokens in `usage`.") from error

    def _call(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        try:
            response = self._http.request(method, path, json=body)
            if not response.is_success:
                said = ascii(response.text[:300])
                raise Failure(f"{response.url} answered {response.status_code}: {said}", response.status_code)
            return response.json()
        except httpx.HTTPError as error:
            raise Failure(f"{self._http.base_url} cannot be reached: {error}") from error
        except ValueError as error:
            raise Failure(f"{self._http.base_url}{path} did not answer in JSON.") from error
