"""What crosses the wire to the model server. Its client imports this, so it must stay free of torch."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from inference.options import JsonSchema, Options, Strict, Text
from inference.priority import Priority

PRECISIONS = ("auto", "int8", "int4", "half", "fp32")
KV_PRECISIONS = ("auto", "int8")
DOCUMENT_PATTERN = r"^[\w-]{1,64}$"  # it names a folder
DocumentId = Annotated[str, Field(pattern=DOCUMENT_PATTERN)]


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
    priority: Priority = Priority.QUESTION


class ModelInfo(BaseModel):
    model: str
    device: str
    precision: str
    english_only: bool  # by its model card
    embedder: str
    context: int
    section_bytes: int


class TierUse(BaseModel):
    name: Literal["gpu", "memory", "disk"]
    bytes: int
    budget: int


class RecentReply(BaseModel):
    first_token_ms: float = Field(description="From the question's arrival.")
    prompt_tokens: int
    cached_tokens: int


class Activity(BaseModel):
    running: int = Field(description="Requests that the model is working on, background ones too.")
    waiting: int
    tiers: list[TierUse]
    recent: list[RecentReply] = Field(description="The latest replies since the model server started, oldest first.")
