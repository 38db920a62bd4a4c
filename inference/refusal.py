"""The one kind of error that callers see."""

from typing import Any


class Refusal(Exception):
    """A request that cannot be served, with its HTTP status and a sentence for the user."""

    def __init__(self, status: int, message: str, param: str | None = None, code: str | None = None) -> None:
        super().__init__(message)
        self.status, self.param, self.code = status, param, code
        self.headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}

    @classmethod
    def of(cls, param: str, reason: str) -> "Refusal":
        """For one field of a request."""
        return cls(400, f"{param}: {reason}", param)

    @classmethod
    def too_many(cls, message: str, seconds: int, code: str) -> "Refusal":
        refusal = cls(429, message, code=code)
        refusal.headers["Retry-After"] = str(seconds)
        return refusal

    @classmethod
    def too_late(cls, reason: str) -> "Refusal":
        return cls(400, f"deadline_ms: {reason}", "deadline_ms", "deadline_too_short")

    @classmethod
    def deleted(cls) -> "Refusal":
        return cls(404, "The document has been deleted.")

    @classmethod
    def fault(cls) -> "Refusal":
        return cls(500, "docqa failed. The server's log has the cause.")

    @classmethod
    def from_body(cls, body: dict[str, Any]) -> "Refusal":
        return cls(*(body["error"][key] for key in ("status", "message", "param", "code")))

    @property
    def is_passing(self) -> bool:
        """A server is away or full, or the document has just gone. That says nothing against the request."""
        return self.status in (404, 503, 507)

    @property
    def body(self) -> dict[str, Any]:
        """OpenAI's error object, which every interface uses."""
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        return {
            "error": {"message": str(self), "type": kind, "param": self.param, "code": self.code, "status": self.status}
        }
