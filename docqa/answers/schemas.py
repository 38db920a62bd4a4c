"""A question and its answer, as callers see them."""

from typing import Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, field_validator

LONGEST_QUESTION = 2000
MOST_DOCUMENTS = 1000


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: str = Field(min_length=0, json_schema_extra={"minLength": 1, "maxLength": LONGEST_QUESTION})
    document_ids: list[str] = Field([], max_length=MOST_DOCUMENTS, description="A follow-up may leave them out.")
    conversation_id: str | None = Field(None, description="From an earlier answer, to ask a follow-up.")
    stream: bool = Field(False, description="Answer in server-sent events: sources, token, then done or error.")
    wait: bool = Field(False, description="Wait until the documents are read and indexed.")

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


class Unread(BaseModel):
    document_id: UUID
    indexed: float = Field(description="Below 1, part of the document was searched by keyword only.")
    pages: list[int] = Field(description="Pages with no readable text, which were not searched at all.")


class Usage(BaseModel):
    prompt_tokens: int
    cached_tokens: int
    completion_tokens: int


class Timings(BaseModel):
    """Milliseconds from when the question arrived until each point."""

    search_ms: float
    first_token_ms: float
    total_ms: float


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
