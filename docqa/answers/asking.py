"""Answers a question. Every interface comes through here."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from asgiref.sync import sync_to_async

from docqa import model_server
from docqa.accounts.models import User
from docqa.answers import prompt
from docqa.answers.citations import closest_sentence, declines
from docqa.answers.conversations import find_conversation, store_answer, store_question
from docqa.answers.evidence import Evidence, find_evidence
from docqa.answers.models import Conversation, Turn
from docqa.answers.schemas import Question
from docqa.library.lookup import find_documents, require_ready
from docqa.library.models import Document
from docqa.library.sections import Excerpt
from docqa.search.index import index_for
from inference.protocol import GenerateRequest, Refusal

MOST_TOKENS = 256
LONGEST_WAIT_S = 1800


@dataclass
class Reply:
    """A question that has been checked, searched for and stored. `turn` fills as `stream` runs."""

    turn: Turn
    evidence: Evidence
    request: GenerateRequest
    started: float

    async def stream(self) -> AsyncGenerator[str, None]:
        """The model's text. However it ends, what has been said is kept."""
        turn, timings = self.turn, {"search_ms": self._elapsed_ms()}
        try:
            async with aclosing(model_server.chat(self.request)) as chunks:
                async for chunk in chunks:
                    timings.setdefault("first_token_ms", self._elapsed_ms())
                    if text := self._record(chunk):
                        yield text
            turn.citations = self._citations()
            turn.timings = timings | {"total_ms": self._elapsed_ms()}
        finally:
            turn.answered = not declines(turn.answer)
            await asyncio.shield(store_answer(turn))

    def _record(self, chunk: dict[str, Any]) -> str:
        if usage := chunk.get("usage"):
            self.turn.usage = {
                "prompt_tokens": usage["prompt_tokens"],
                "cached_tokens": usage["prompt_tokens_details"]["cached_tokens"],
                "completion_tokens": usage["completion_tokens"],
            }
            return ""
        choice = chunk["choices"][0]
        text = choice["delta"].get("content", "").replace("\x00", "")
        self.turn.answer += text
        self.turn.finish_reason = choice["finish_reason"] or Turn.Finish.INTERRUPTED
        return text

    def _citations(self) -> list[dict[str, Any]]:
        passages = [*self.evidence.sources, *self.evidence.section.passages]
        quote = closest_sentence(passages, self.turn.question, self.turn.answer)
        return [_stored(quote, "quote")] if quote and not declines(self.turn.answer) else []

    def _elapsed_ms(self) -> float:
        return round(1000 * (time.perf_counter() - self.started), 1)


async def ask(user: User, question: Question) -> Reply:
    """All that can be refused is refused here, before a stream has started."""
    started = time.perf_counter()
    conversation, turns, ids = Conversation(user=user), [], question.document_ids
    if question.conversation_id is not None:
        conversation = await find_conversation(user, question.conversation_id)
        turns = [turn async for turn in conversation.turns.exclude(answer="")]
        ids = ids or [str(document.id) async for document in conversation.documents.all()]
    if not ids:
        raise Refusal(400, "Name at least one document in document_ids.")
    documents = await (_wait_until_indexed if question.wait else find_documents)(user, ids)
    for document in documents:
        require_ready(document)

    model = await model_server.info()
    index = await sync_to_async(index_for)(documents, model.section_bytes)
    evidence = await find_evidence(index, question.question, turns)
    document = next(document for document in documents if document.id == evidence.section.document_id)
    turn = Turn(
        conversation=conversation,
        document=document,
        question=question.question,
        sources=[_stored(source, "text") for source in evidence.sources],
        unread=[
            {"document_id": str(asked.id), "indexed": asked.indexed, "pages": asked.unread_pages}
            for asked in documents
            if asked.indexed < 1 or asked.unread_pages
        ],
    )
    opening, scope = prompt.opening(evidence.section, document.workspace_id)
    request = GenerateRequest(
        messages=opening + prompt.dialogue(evidence.section, turns, turn, model.context // 3),
        temperature=0,
        max_tokens=MOST_TOKENS,
        owner=str(user.id),
        documents=[scope.document],
        section=scope,
    )
    await sync_to_async(store_question)(turn, documents)
    return Reply(turn, evidence, request, started)


def _stored(excerpt: Excerpt, text_key: str) -> dict[str, Any]:
    return {"document_id": str(excerpt.document_id), "page": excerpt.page, text_key: excerpt.text}


async def _wait_until_indexed(user: User, ids: list[str]) -> list[Document]:
    deadline = time.monotonic() + LONGEST_WAIT_S
    while time.monotonic() < deadline:
        documents = await find_documents(user, ids)
        if all(document.indexed == 1 or document.error for document in documents):
            return documents
        await model_server.info()  # without the model server, the wait would never end
        await asyncio.sleep(0.1)
    raise Refusal(504, f"The documents were still not indexed after {LONGEST_WAIT_S // 60} minutes.")
