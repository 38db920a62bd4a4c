"""What crosses the wire to the model server. Its client imports this, so it must stay free of torch."""

from enum import IntEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from inference.options import JsonSchema, Options, Strict, Text

PRECISIONS = ("auto", "int8", "int4", "half", "fp32")
KV_PRECISIONS = ("auto", "int8")
DOCUMENT_PATTERN = r"^[\w-]{1,64}$"  # it names a folder
DocumentId = Annotated[str, Field(pattern=DOCUMENT_PATTERN)]


class Refusal(Exception):
    """A request that cannot be served, with its HTTP status and a sentence for the user."""

    def __init__(self, status: int, message: str, param: str | None = None, code: str | None = None) -> None:
        super().__init__(message)
        self.status, self.param, self.code = status, param, code

    @classmethod
    def of(cls, param: str, reason: str) -> "Refusal":
        """For one field of a request."""
        return cls(400, f"{param}: {reason}", param)

    @classmethod
    def too_late(cls, reason: str) -> "Refusal":
        return cls(400, f"deadline_ms: {reason}", "deadline_ms", "deadline_too_short")

    @classmethod
    def from_body(cls, body: dict[str, Any]) -> "Refusal":
        return cls(*(body["error"][key] for key in ("status", "message", "param", "code")))

    @property
    def body(self) -> dict[str, Any]:
        """OpenAI's error object, which every interface uses."""
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        return {
            "error": {"message": str(self), "type": kind, "param": self.param, "code": self.code, "status": self.status}
        }


class Priority(IntEnum):
    QUESTION = 0
    INDEX = 1
    SURVEY = 2  # a request that reads many sections
    CACHE = 3


class Message(Strict):
    role: Literal["system", "user", "assistant"]
    content: Text


class SectionScope(Strict):
    """The first `messages` messages hold one section of `document`, and the whole workspace may reuse them."""

    workspace: str
    document: DocumentId
    messages: int = Field(ge=1)
    left_out: list[Message] = []  # those that follow them in the cache, and not in this prompt


class GenerateRequest(Options):
    messages: list[Message] = Field(min_length=1)
    json_schema: JsonSchema | None = None
    one_of: list[Text] = []  # the reply is one of these
    text_bias: list[tuple[Text, float]] = []  # a `logit_bias` for each token of a text; the last one stands
    spent_ms: float = 0  # of the deadline, before this was sent
    owner: str  # the only one who may reuse what follows the section
    documents: list[DocumentId] = []  # all that the prompt may draw on; deleting one drops the state
    section: SectionScope | None = None
    priority: Priority = Priority.QUESTION


class CacheRequest(Strict):
    messages: list[Message]
    section: SectionScope
    wanted_at: float  # when the document was last uploaded, opened or asked, in seconds since the epoch


class EmbeddingRequest(Strict):
    input: list[Text]
    priority: Priority = Priority.QUESTION


class RerankRequest(Strict):
    query: Text
    documents: list[Text] = Field(min_length=1)


class ModelInfo(BaseModel):
    model: str
    device: str
    precision: str
    english_only: bool  # by its model card
    embedder: str
    context: int
    section_bytes: int
