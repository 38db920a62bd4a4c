"""Answers a question. Every interface comes through here."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from asgiref.sync import sync_to_async

from docqa import clock, model_server
from docqa.accounts.models import User
from docqa.answers import prompt
from docqa.answers.citations import closest_sentence, declines
from docqa.answers.conversations import find_conversation, store_answer, store_question
from docqa.answers.evidence import Evidence, find_evidence
from docqa.answers.models import Conversation, Turn
from docqa.answers.schemas import Question, Usage
from docqa.library.excerpts import Excerpt
from docqa.library.lookup import find_documents, require_ready
from docqa.library.models import Document, Page
from docqa.library.places import boxes_of
from docqa.model_server import Chunk
from docqa.search.index import Index, index_for
from inference.protocol import GenerateRequest, Refusal

RECALLED = 60  # of a caller's exchanges; far more than a prompt holds, so that it trims them in steady blocks
RECALLED_CHARACTERS = 4000
LONGEST_WAIT_S = 1800


@dataclass
class Chat:
    """A conversation that the caller keeps, and sends whole with each question."""

    exchanges: list[tuple[str, str]] = field(default_factory=list)  # questions and their answers
    instructions: str = ""


@dataclass
class Reply:
    """A question that the model has taken on. `turn` fills as `chunks` or `stream` runs."""

    turn: Turn
    evidence: Evidence
    from_model: AsyncGenerator[Chunk, None]
    search_ms: float

    async def chunks(self) -> AsyncGenerator[Chunk, None]:
        """OpenAI's stream chunks. However it ends, what has been said is kept."""
        try:
            async with aclosing(self.from_model):
                async for chunk in self.from_model:
                    await self._record(chunk)
                    yield chunk
        finally:
            if self.turn.id:
                await asyncio.shield(store_answer(self.turn))

    async def stream(self) -> AsyncGenerator[str, None]:
        """The model's text."""
        async with aclosing(self.chunks()) as chunks:
            async for chunk in chunks:
                if text := _text(chunk):
                    yield text

    async def _record(self, chunk: Chunk) -> None:
        turn = self.turn
        if usage := chunk.get("usage"):
            counts = usage | usage["prompt_tokens_details"] | usage.get("completion_tokens_details", {})
            turn.usage = {name: counts[name] for name in Usage.model_fields if name in counts}
            turn.timings = chunk["timings"] = chunk["timings"] | {"search_ms": self.search_ms}
            return
        choice = chunk["choices"][0]
        turn.answer += _text(chunk)
        turn.answered = not declines(turn.answer)
        if choice["logprobs"]:
            turn.logprobs = [*(turn.logprobs or []), *choice["logprobs"]["content"]]
        if choice["finish_reason"]:
            turn.finish_reason, turn.citations = choice["finish_reason"], await self._citations()

    async def _citations(self) -> list[dict[str, Any]]:
        passages = [*self.evidence.sources, *self.evidence.section.passages]
        quote = closest_sentence(passages, self.turn.question, self.turn.answer)
        if not quote or not self.turn.answered:
            return []
        page = await self.turn.document.pages.filter(number=quote.page).afirst() or Page()  # it may just have gone
        boxes = [list(box) for box in boxes_of(quote.text, page, quote.start)]
        return [_stored(quote, "quote") | {"label": page.label or None, "boxes": boxes}]


async def ask(user: User, question: Question, chat: Chat | None = None) -> Reply:
    """All that can be refused is refused here, before a stream has started. With `chat`, nothing is stored."""
    conversation, turns, ids = Conversation(user=user), [], question.document_ids
    if question.conversation_id is not None:
        conversation = await find_conversation(user, question.conversation_id)
        turns = [turn async for turn in conversation.turns.exclude(answer="")]
        ids = ids or [str(document.id) async for document in conversation.documents.all()]
    if not ids:
        raise Refusal.of("document_ids", "Name at least one document.")

    async with clock.within(question.deadline_ms, "the documents had been searched"):
        documents = await _ready_documents(user, ids, indexed=question.wait, patient=question.wait or bool(chat))
        model = await model_server.info()
        index = await sync_to_async(index_for)(documents, model.section_bytes)
        if chat:
            turns = await asyncio.to_thread(_recall, index, chat)
        evidence = await find_evidence(index, question.question, turns)
    search_ms = clock.elapsed_ms()

    document = next(document for document in documents if document.id == evidence.section.document_id)
    turn = Turn(
        conversation=conversation,
        document=document,
        question=question.question,
        sources=[_stored(source, "text") for source in evidence.sources],
        unread=[
            {
                "document_id": str(asked.id),
                "indexed": asked.indexed,
                "pages": asked.unread_pages,
                "ocr_pages": asked.ocr_pages,
            }
            for asked in documents
            if asked.indexed < 1 or asked.unread_pages
        ],
    )
    opening, scope = prompt.opening(evidence.section, document.workspace_id)
    dialogue = prompt.dialogue(evidence.section, turns, turn, model.context // 3, chat.instructions if chat else "")
    request = GenerateRequest(
        messages=opening + dialogue,
        json_schema=question.json_schema,
        owner=str(user.id),
        documents=[scope.document],
        section=scope,
        **question.options(),
    )
    reply = Reply(turn, evidence, await model_server.chat(request), search_ms)
    if not chat:
        await sync_to_async(store_question)(turn, documents)
    return reply


def _recall(index: Index, chat: Chat) -> list[Turn]:
    """Turns for a caller's history. An answer mostly copies its passage, so keywords find that passage again."""
    return [
        Turn(question=question, answer=answer, sources=[_stored(source, "text")])
        for question, answer in chat.exchanges[-RECALLED:]
        for source in index.by_keywords(f"{question} {answer}"[:RECALLED_CHARACTERS], 1) or index.passages[:1]
        if question and answer
    ]


def _text(chunk: Chunk) -> str:
    return "".join(choice["delta"].get("content", "") for choice in chunk["choices"]).replace("\x00", "")


def _stored(excerpt: Excerpt, text_key: str) -> dict[str, Any]:
    return {"document_id": str(excerpt.document_id), "page": excerpt.page, text_key: excerpt.text}


async def _ready_documents(user: User, ids: list[str], indexed: bool, patient: bool) -> list[Document]:
    def awaited(document: Document) -> bool:
        is_read = document.status == Document.Status.READY and not document.ocr_pages
        return not document.error and (document.indexed < 1 if indexed else not is_read)

    documents = await find_documents(user, ids)
    while patient and any(map(awaited, documents)):
        if clock.elapsed_ms() > 1000 * LONGEST_WAIT_S:
            raise Refusal(504, f"The documents were still not ready after {LONGEST_WAIT_S // 60} minutes.")
        await model_server.info()  # without the model server, the wait would never end
        await asyncio.sleep(0.1)
        documents = await find_documents(user, ids)
    for document in documents:
        require_ready(document)
    return documents
