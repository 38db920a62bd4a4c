"""The part of OpenAI's chat request that is supported. Any other field is refused by name."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from inference.options import JsonSchema, Options, Strict, Text, TextPart
from inference.protocol import Message

MOST_PARTS = 1000


class AttachedFile(Strict):
    file_id: Text | None = Field(None, description="A document's id.")
    file_data: Text | None = Field(None, description="A PDF in base64, bare or as a data URL. It joins the library.")
    filename: Text = Field("Untitled", max_length=255)

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.file_id is None) == (self.file_data is None):
            raise ValueError("Give either file_id or file_data")
        return self


class FilePart(Strict):
    type: Literal["file"]
    file: AttachedFile


Parts = list[Annotated[TextPart | FilePart, Field(discriminator="type")]]


def _as_parts(content: Any) -> Any:
    if not isinstance(content, str | list):
        raise ValueError("It must be a string or a list of parts")
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


class ChatMessage(Strict):
    role: Literal["system", "developer", "user", "assistant"]
    content: Annotated[Parts, Field(max_length=MOST_PARTS), BeforeValidator(_as_parts, str | Parts)]
    # Clients send our replies back whole.
    annotations: list[Any] = []
    parsed: Any = None
    tool_calls: list[Any] = Field([], max_length=0)

    @property
    def files(self) -> list[AttachedFile]:
        return [part.file for part in self.content if isinstance(part, FilePart)]

    @property
    def plain(self) -> Message:
        text = "\n".join(part.text for part in self.content if isinstance(part, TextPart))
        return Message(role="system" if self.role == "developer" else self.role, content=text)


class NamedSchema(Strict):
    json_schema: JsonSchema = Field({}, alias="schema")
    name: Text = ""
    description: Text = Field("", max_length=10_000)
    strict: bool = Field(True, description="The schema is always enforced.")


class ResponseFormat(Strict):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: NamedSchema | None = None

    @model_validator(mode="after")
    def _schema_with_its_type(self) -> Self:
        if (self.type == "json_schema") != bool(self.json_schema):
            raise ValueError("The type json_schema and the field json_schema go together")
        return self


class StreamOptions(Strict):
    include_usage: bool = False


class ChatRequest(Options):
    model: Text | None = Field(None, description="The one loaded model answers, whatever is named here.")
    messages: list[ChatMessage] = Field(min_length=1, max_length=2000)
    max_completion_tokens: int | None = Field(None, ge=1)
    response_format: ResponseFormat = ResponseFormat(type="text")
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    # Many clients send these at the values that change nothing.
    n: Literal[1] = 1
    store: Literal[False] = False
    user: Text | None = None

    @property
    def json_schema(self) -> dict[str, Any] | None:
        if named := self.response_format.json_schema:
            return ({"description": named.description} if named.description else {}) | named.json_schema
        return {"type": "object"} if self.response_format.type == "json_object" else None

    def options(self) -> dict[str, Any]:
        limits = filter(None, (self.max_completion_tokens, self.max_tokens))
        return super().options() | {"max_tokens": min(limits, default=None)}
