"""What crosses the wire to the model server. Its client imports this, so it must stay free of torch."""

import socket
import time
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from inference.options import JsonSchema, Options, Strict, Text
from inference.priority import Priority

PRECISIONS = ("auto", "int8", "int4", "half", "fp32")
KV_PRECISIONS = ("auto", "int8")
DEFAULT_MAX_TOKENS = 1024
RECENT_REPLIES = 200
DELIVERY_S = 0.04  # of a deadline, for the last token to be stored and to reach the caller
# A reply may be long in coming, so reads have no time limit. These end the wait within 30 s if its host has gone.
KEEP_ALIVE = [(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)] + [
    (socket.IPPROTO_TCP, getattr(socket, name), value)
    for name, value in {"TCP_KEEPIDLE": 15, "TCP_KEEPINTVL": 5, "TCP_KEEPCNT": 3}.items()
    if hasattr(socket, name)
]
DocumentId = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]  # it names a folder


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

    def deadline(self, arrived: float) -> float | None:
        """On the clock of `arrived`, in seconds."""
        return self.deadline_ms and arrived + (self.deadline_ms - self.spent_ms) / 1000 - DELIVERY_S


def usage_of(prompt_tokens: int, cached_tokens: int, completion_tokens: int) -> dict[str, Any]:
    """OpenAI's object."""
    return {
        "prompt_tokens": prompt_tokens,
        "completion_tokens": completion_tokens,
        "total_tokens": prompt_tokens + completion_tokens,
        "prompt_tokens_details": {"cached_tokens": cached_tokens},
    }


class CacheRequest(Strict):
    messages: list[Message]
    section: SectionScope
    wanted_at: float  # when the document was last uploaded, opened or asked, in seconds since the epoch


class ForgetRequest(Strict):
    documents: list[DocumentId]


class EmbeddingRequest(Strict):
    input: list[Text]
    embedder: str | None = None  # the one that must make them, if they are to be stored
    priority: Priority = Priority.QUESTION


class RerankRequest(Strict):
    query: Text
    documents: list[Text] = Field(min_length=1)
    priority: Priority = Priority.QUESTION


class ModelInfo(BaseModel):
    model: str
    device: str
    precision: str
    english_only: bool  # by its model card
    embedder: str
    vector_size: int
    context: int
    section_bytes: int


class TierUse(BaseModel):
    name: Literal["gpu", "memory", "disk"]
    bytes: int
    budget: int


class RecentReply(BaseModel):
    ended_at: float = Field(default_factory=time.time, description="In seconds since the epoch.")
    first_token_ms: float = Field(description="From the question's arrival.")
    prompt_tokens: int
    cached_tokens: int


class Activity(BaseModel):
    running: int = Field(description="Requests that the model is working on, background ones too.")
    waiting: int
    tiers: list[TierUse]
    recent: list[RecentReply] = Field(description="The latest replies since the model server started, oldest first.")
