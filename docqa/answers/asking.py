"""Answers a question. Every interface comes through here."""

import asyncio
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from asgiref.sync import sync_to_async

from docqa import admission, clock, model_server
from docqa.accounts.models import User, Workspace
from docqa.answers import batches, planning
from docqa.answers.conversations import find_conversation, store_question
from docqa.answers.declines import declines
from docqa.answers.evidence import Evidence
from docqa.answers.models import Conversation, Turn
from docqa.answers.planning import Comparison, Decline, Overview, Plan
from docqa.answers.prompter import Prompter
from docqa.answers.reply import Part, Parts, Reply, stored
from docqa.answers.schemas import Progress, Question
from docqa.ids import find
from docqa.library.excerpts import Excerpt
from docqa.library.models import Document
from docqa.library.sections import Section
from docqa.library.selection import ready, select
from docqa.search.index import Index, index_for
from inference.priority import Priority
from inference.refusal import Refusal

RECALLED = 60  # of a caller's exchanges; far more than a prompt holds, so that it trims them in steady blocks
RECALLED_CHARACTERS = 4000
RETRY_TEMPERATURE = 0.7  # a greedy answer would only come again
AHEAD = Priority.INDEX  # work for a question that is being typed yields to those that have been sent


@dataclass
class Chat:
    """A conversation that the caller keeps, and sends whole with each question."""

    exchanges: list[tuple[str, str]] = field(default_factory=list)  # questions and their answers
    instructions: str = ""


@dataclass
class Search:
    """All that is settled before the model reads."""

    conversation: Conversation
    turns: list[Turn]
    index: Index
    plan: Plan
    prompter: Prompter
    replaced: Turn | None


async def _search(user: User, question: Question, chat: Chat | None) -> Search:
    conversation, turns, replaced = Conversation(user=user), [], None
    if question.conversation_id is not None:
        conversation = await find_conversation(user, question.conversation_id)
        turns = [turn async for turn in conversation.turns.filter(answered=True)]
    if question.retry_of is not None:
        replaced = await find(conversation.turns.all(), question.retry_of, "answer in that conversation")
        if await conversation.turns.filter(id__gt=replaced.id).aexists():
            raise Refusal(409, "Only a conversation's last answer can be retried.", "retry_of")
        turns = [turn for turn in turns if turn != replaced]
        if replaced.timings and question.temperature is None:
            question.temperature = RETRY_TEMPERATURE
    async with clock.within(question.deadline_ms, "the documents had been searched"):
        again = conversation.documents.all() if question.conversation_id and not question.ways else None
        documents = await select(user, question, bool(chat), again)
        model = await model_server.info()
        index = await sync_to_async(index_for)(ready(documents), model)
        if chat:
            turns = await asyncio.to_thread(_recall, index, chat)
        if question.about:
            plan = planning.plan_about(index, question.about)
        else:
            plan = await planning.plan(index, question.question, turns, question.json_schema is not None)
    by_id = {document.id: document for document in documents}
    prompter = Prompter(str(user.id), by_id, question, model, chat.instructions if chat else "")
    return Search(conversation, turns, index, plan, prompter, replaced)


async def prefill(user: User, question: Question) -> None:
    """Search, and have the model read the prompt, for a question that is still being typed. Nothing is stored."""
    admission.admit(user.id, is_hint=True)
    model_server.urgency.set(AHEAD)
    found = await _search(user, question, None)
    if isinstance(found.plan, Evidence):
        request = found.prompter.asking(found.plan, question.question, found.turns)
        request.max_tokens, request.priority = 1, AHEAD
        async with aclosing(await model_server.chat(request)) as chunks:
            async for _ in chunks:
                pass


async def ask(user: User, question: Question, chat: Chat | None = None) -> Reply:
    """All that can be refused is refused here, before a stream has started. With `chat`, nothing is stored."""
    admission.admit(user.id)
    found = await _search(user, question, chat)
    search_ms, prompter = clock.elapsed_ms(), found.prompter

    sources, sections = _read_by(found.plan)
    documents = list(prompter.documents.values())
    turn = Turn(
        conversation=found.conversation,
        document=prompter.documents[sources[0].document_id],
        question=question.question,
        about=question.about.model_dump(mode="json") if question.about and isinstance(found.plan, Evidence) else None,
        sources=list(map(stored, sources)),
        coverage=_coverage(found.index, documents, sections),
        unread=[_unread(one) for one in ready(documents) if one.indexed < 1 or one.unread_pages],
    )
    turn.replaces = found.replaced
    names = {str(document.id): document.name for document in documents}
    parts = await _parts(found.plan, prompter, question.question, found.turns, names)
    if not chat:
        await sync_to_async(store_question)(turn, documents, question.keep_going)
    parts = _while_allowed(parts, user, {document.workspace_id for document in documents})
    return Reply(turn, parts, names, prompter.model.model, search_ms, is_json=question.json_schema is not None)


async def _parts(plan: Plan, prompter: Prompter, question: str, turns: list[Turn], names: dict[str, str]) -> Parts:
    async def only(part: Part) -> Parts:
        yield part

    match plan:
        case Decline():
            return only(Part(plan.words))
        case Comparison():
            return batches.compare(plan, prompter, question, names)
        case Overview():
            return batches.survey(plan, prompter, names)
        case Evidence():
            grounds = plan.grounds(question) if plan.found else None
            return only(Part("", await model_server.chat(prompter.asking(plan, question, turns)), grounds))


async def _while_allowed(parts: Parts, user: User, workspaces: set[UUID]) -> Parts:
    """A summary can take minutes, and must not outlast the user's access."""
    kept = Workspace.objects.of(user).filter(id__in=workspaces)
    async with aclosing(parts):
        async for part in parts:
            if isinstance(part, Progress) and await kept.acount() < len(workspaces):
                raise Refusal(404, "You are no longer in that workspace.")
            yield part


def _read_by(plan: Plan) -> tuple[list[Excerpt], list[Section]]:
    """The passages to show, among them one from each document that is read or named. And the sections that are read."""
    match plan:
        case Decline():
            return plan.sources, []
        case Comparison():
            asked = sorted((evidence for _, evidence in plan.asked), key=lambda evidence: not evidence.found)
            return [evidence.sources[0] for evidence in asked], [one.section for one in asked if one.found]
        case Overview():
            return [some[0].passages[0] for some in plan.sections], [one for some in plan.sections for one in some]
        case Evidence():
            return plan.sources, [plan.section]


def _coverage(index: Index, documents: list[Document], sections: list[Section]) -> dict[str, int]:
    return {
        "documents_asked": len(documents),
        "documents_searched": len(index.sections),
        "documents_used": len({section.document_id for section in sections}),
        "sections_read": len(sections),
        "sections": sum(map(len, index.sections.values())),
    }


def _unread(document: Document) -> dict[str, Any]:
    pages = {"pages": document.unread_pages, "ocr_pages": document.ocr_pages}
    return {"document_id": str(document.id), "indexed": document.indexed, **pages}


def _recall(index: Index, chat: Chat) -> list[Turn]:
    """Turns for a caller's history. An answer mostly copies its passage, so keywords find that passage again."""
    return [
        Turn(question=question, answer=answer, sources=[stored(source)])
        for question, answer in chat.exchanges[-RECALLED:]
        for source in index.by_keywords(f"{question} {answer}"[:RECALLED_CHARACTERS], 1) or index.passages[:1]
        if question and not declines(answer)
    ]
