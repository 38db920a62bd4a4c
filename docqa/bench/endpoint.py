"""Times whole replies from any server that speaks OpenAI's chat protocol."""

import time
from dataclasses import dataclass
from typing import Any

import httpx

PATIENCE_S = 600
NEW_LIMIT = "max_completion_tokens"


class Failure(RuntimeError):
    pass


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
        self.model, self.is_docqa, self.precision = model, False, ""
        try:
            listed = self._call("GET", "models")["data"][0]
            self.model, self.precision = model or listed["id"], listed.get("precision", "")
            self.is_docqa = listed.get("owned_by") == "docqa"
        except (Failure, LookupError, TypeError, AttributeError) as error:
            if not model:
                cause = error if isinstance(error, Failure) else "The server lists none, so name one with --model."
                raise Failure(f"No model was found. {cause}") from error
        self._limit = "max_tokens"

    def run(self, prompt: str, max_tokens: int, **options: Any) -> Run:
        messages = [{"role": "user", "content": prompt}]
        body = {"model": self.model, "messages": messages, self._limit: max_tokens, "temperature": 0} | options
        started = time.perf_counter()
        try:
            reply = self._call("POST", "chat/completions", body)
        except Failure as failure:
            # Some servers know only the old name, and some take only the new.
            if self._limit == NEW_LIMIT or NEW_LIMIT not in str(failure):
                raise
            self._limit = NEW_LIMIT
            return self.run(prompt, max_tokens, **options)
        seconds = time.perf_counter() - started
        try:
            usage = reply["usage"]
            cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
            return Run(seconds, usage["prompt_tokens"] - cached, int(usage["completion_tokens"]), reply)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise Failure("The server's reply does not count its tokens in `usage`.") from error

    def _call(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        try:
            response = self._http.request(method, path, json=body)
            if not response.is_success:
                said = ascii(response.text[:300])
                raise Failure(f"{response.url} answered {response.status_code}: {said}")
            return response.json()
        except httpx.HTTPError as error:
            raise Failure(f"{self._http.base_url} cannot be reached: {error}") from error
        except ValueError as error:
            raise Failure(f"{self._http.base_url}{path} did not answer in JSON.") from error
