"""A question and its answer, as callers see them."""

from functools import partial
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from docqa.library.selection import Selection, given
from inference.options import JsonSchema, Options, Strict
from inference.refusal import Refusal

MOST_TOKENS = 256
LONGEST_QUESTION = 2000
LONGEST_SELECTION = 20_000
NOT_BLANK = r"[^\s\x00\x1c-\x1f\x85]"


def _askable(what: str, longest: int, text: str) -> str:
    text = text.replace("\x00", "").replace("\r\n", "\n").strip()
    if not text:
        raise ValueError(f"The {what} is empty.")
    if len(text) > longest:
        raise ValueError(f"The {what} has {len(text):,} characters, and the limit is {longest:,}.")
    return text


def _limits(longest: int) -> Any:
    return Field(min_length=0, json_schema_extra={"minLength": 1, "maxLength": longest, "pattern": NOT_BLANK})


Query = Annotated[str, _limits(LONGEST_QUESTION), AfterValidator(partial(_askable, "question", LONGEST_QUESTION))]


class Selected(Strict):
    document_id: UUID
    page: int = Field(ge=1, le=10**9)
    text: Annotated[str, _limits(LONGEST_SELECTION), AfterValidator(partial(_askable, "selection", LONGEST_SELECTION))]


class Question(Options, Selection):
    question: Query
    about: Selected | None = Field(None, description="A piece of one of the documents. The answer comes from there.")
    conversation_id: str | None = Field(None, description="From an earlier answer, to ask a follow-up.")
    retry_of: int | None = Field(None, description="The id of that conversation's last answer, to replace it.")
    keep_going: bool = Field(False, description="Go on if the connection closes. The conversation has the answer.")
    stream: bool = Field(False, description="Answer in server-sent events: sources, token, then done or error.")
    json_schema: JsonSchema | None = Field(None, alias="schema", description="The answer is JSON that follows it.")

    @classmethod
    def across_fields(cls) -> dict[str, Any]:
        ways = super().across_fields()["oneOf"]
        return {"oneOf": [*ways, given("conversation_id", type="string") | {"not": {"anyOf": ways}}]}

    def options(self) -> dict[str, Any]:
        """An answer is short and greedy, unless the caller asks for what only a longer or a sampled one can give."""
        options = super().options()
        if self.temperature is None and not self.truncates and not self.mirostat:
            options["temperature"] = 0
        if self.max_tokens is None and self.json_schema is None and not self.prediction:
            options["max_tokens"] = MOST_TOKENS
        return options

    @classmethod
    def checked(cls, param: str, **fields: Any) -> Question:
        """For an interface that builds one itself. `param` is what it calls the question's text."""
        try:
            return cls(**fields)
        except ValidationError as error:
            raise Refusal.of(param, _reason(error)) from error

    @classmethod
    def from_json(cls, body: bytes) -> Question:
        try:
            return cls.model_validate_json(body)
        except ValidationError as error:
            raise Refusal(400, _reason(error)) from error


def _reason(error: ValidationError) -> str:
    return error.errors()[0]["msg"].removeprefix("Value error, ")


class Source(BaseModel):
    document_id: UUID
    page: int
    text: str


class Citation(BaseModel):
    document_id: UUID
    page: int
    quote: str = Field(description="Cut from the page's text by the server, never written by the model.")
    label: str | None = Field(None, description="The page's printed number.")
    boxes: list[tuple[float, float, float, float]] = Field(
        [], description="Left, top, right and bottom of each of the quote's lines, as shares of the page as shown."
    )


class Sentence(BaseModel):
    start: int = Field(description="In the answer, in Unicode code points.")
    end: int
    supported: bool = Field(
        description="The documents bear out its words, names and figures. If not, it cites nothing."
    )
    citations: list[int] = Field(description="Places in the answer's citations.")
    unsupported: list[str] = Field(description="Its names and figures that the evidence lacks.")


class Coverage(BaseModel):
    documents_asked: int
    documents_searched: int = Field(description="Those of them that had been read.")
    documents_used: int = Field(description="Those that the model read from.")
    sections_read: int
    sections: int = Field(description="In all the documents that were searched.")


class Unread(BaseModel):
    document_id: UUID
    indexed: float = Field(description="Below 1, part of the document was searched by keyword only.")
    pages: list[int] = Field(description="Pages with no readable text, which were not searched at all.")
    ocr_pages: list[int] = Field([], description="Pages that were still waiting for OCR.")


class Usage(BaseModel):
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int
    accepted_prediction_tokens: int | None = Field(None, exclude_if=lambda count: count is None)
    rejected_prediction_tokens: int | None = Field(None, exclude_if=lambda count: count is None)


class Timings(BaseModel):
    """Where the time went, in order; then two totals. Answers stored by release 0.1 lack four of the parts."""

    search_ms: float
    queue_ms: float | None = None
    cache_load_ms: float | None = None
    prefill_ms: float | None = None
    decode_ms: float | None = None
    first_token_ms: float = Field(description="From the question's arrival.")
    total_ms: float = Field(description="From the question's arrival.")


class Progress(BaseModel):
    done: int
    total: int
    seconds_left: int | None


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    id: int
    question: str
    about: Source | None
    answer: str
    answered: bool = Field(description="False when docqa declines.")
    citations: list[Citation] = Field(description="The main one is first.")
    sentences: list[Sentence]
    sources: list[Source] = Field(description="If docqa declines, the nearest passages.")
    coverage: Coverage | None
    conversation_id: UUID
    finish_reason: Literal["stop", "length", "interrupted"]
    running: bool = Field(description="It was asked with keep_going, and is still being written.")
    progress: Progress | None = Field(description="Of a summary or a comparison that is running.")
    unread: list[Unread] = Field(description="Empty when the documents were searched in full.")
    usage: Usage | None
    timings: Timings | None
    logprobs: list[dict[str, Any]] | None = Field(description="OpenAI's entries, if asked for. They are not stored.")
