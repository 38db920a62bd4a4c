"""A question and its answer, as callers see them."""

from typing import Any, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, field_validator

from inference.options import JsonSchema, Options

MOST_TOKENS = 256
LONGEST_QUESTION = 2000
MOST_DOCUMENTS = 1000


class Question(Options):
    question: str = Field(min_length=0, json_schema_extra={"minLength": 1, "maxLength": LONGEST_QUESTION})
    document_ids: list[str] = Field([], max_length=MOST_DOCUMENTS, description="A follow-up may leave them out.")
    conversation_id: str | None = Field(None, description="From an earlier answer, to ask a follow-up.")
    stream: bool = Field(False, description="Answer in server-sent events: sources, token, then done or error.")
    wait: bool = Field(False, description="Wait until the documents are read and indexed.")
    json_schema: JsonSchema | None = Field(None, alias="schema", description="The answer is JSON that follows it.")

    def options(self) -> dict[str, Any]:
        """An answer is short and greedy, unless the caller asks for what only a longer or a sampled one can give."""
        options = super().options()
        if self.temperature is None and not self.truncates and not self.mirostat:
            options["temperature"] = 0
        if self.max_tokens is None and self.json_schema is None and not self.prediction:
            options["max_tokens"] = MOST_TOKENS
        return options

    @field_validator("question")
    @classmethod
    def _askable(cls, text: str) -> str:
        text = text.replace("\x00", "").replace("\r\n", "\n").strip()
        if not text:
            raise ValueError("The question is empty.")
        if len(text) > LONGEST_QUESTION:
            raise ValueError(f"The question has {len(text):,} characters, and the limit is {LONGEST_QUESTION:,}.")
        return text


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


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    question: str
    answer: str
    answered: bool = Field(description="False when docqa declines.")
    citations: list[Citation] = Field(description="The main one is first.")
    sources: list[Source]
    conversation_id: UUID
    finish_reason: Literal["stop", "length", "interrupted"]
    unread: list[Unread] = Field(description="Empty when the documents were searched in full.")
    usage: Usage | None
    timings: Timings | None
    logprobs: list[dict[str, Any]] | None = Field(description="OpenAI's entries, if asked for. They are not stored.")
