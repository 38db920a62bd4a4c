"""What crosses the wire to the model server. Its client imports this, so it must stay free of torch."""

from enum import IntEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

DOCUMENT_PATTERN = r"^[\w-]{1,64}$"  # it names a folder
DocumentId = Annotated[str, Field(pattern=DOCUMENT_PATTERN)]
Text = Annotated[str, Field(min_length=0)]  # any constraint makes pydantic refuse lone surrogates
Stop = Annotated[str, Field(min_length=1, max_length=200)]


class Refusal(Exception):
    """A request that cannot be served, with its HTTP status and a sentence for the user."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    @property
    def body(self) -> dict[str, Any]:
        """OpenAI's error object, which every interface uses."""
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        return {"error": {"message": str(self), "type": kind, "param": None, "code": None, "status": self.status}}


class Priority(IntEnum):
    QUESTION = 0
    INDEX = 1
    CACHE = 2


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class TextPart(Strict):
    type: Literal["text"]
    text: Text


class Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: Text | list[TextPart]

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else "\n".join(part.text for part in self.content)


class StreamOptions(Strict):
    include_usage: bool = False


class ChatRequest(Strict):
    """The part of OpenAI's request that is supported. Any other field is refused by name."""

    model: Text | None = Field(None, description="The one loaded model answers, whatever is named here.")
    messages: list[Message] = Field(min_length=1, max_length=2000)
    max_tokens: int | None = Field(None, ge=1)
    max_completion_tokens: int | None = Field(None, ge=1)
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, gt=0, le=1)
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)
    stop: Stop | Annotated[list[Stop], Field(max_length=4)] | None = None
    # Many clients send these at the values that change nothing.
    n: Literal[1] | None = None
    frequency_penalty: float | None = Field(None, ge=0, le=0)
    presence_penalty: float | None = Field(None, ge=0, le=0)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    user: Text | None = None


class SectionScope(Strict):
    """The first `messages` messages hold one section of `document`, and the whole workspace may reuse them."""

    workspace: str
    document: DocumentId
    messages: int = Field(ge=1)


class GenerateRequest(ChatRequest):
    owner: str  # the only one who may reuse what follows the section
    documents: list[DocumentId] = []  # all that the prompt may draw on; deleting one drops the state
    section: SectionScope | None = None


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
    context: int
    section_bytes: int
