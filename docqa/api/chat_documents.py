"""Answers a chat that has files attached, from those documents. Its history is the caller's, and is not stored."""

import base64
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from asgiref.sync import sync_to_async
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from docqa.accounts.models import User
from docqa.answers import asking
from docqa.answers.reply import Reply
from docqa.answers.schemas import Question
from docqa.api.auth import Request
from docqa.api.chat_request import AttachedFile, ChatMessage, ChatRequest
from docqa.ingest.progress import note_use
from docqa.ingest.uploads import find_or_add_document, plain_name
from docqa.library.selection import MOST_DOCUMENTS
from docqa.model_server import Chunk
from inference.protocol import Message
from inference.refusal import Refusal

ANSWER_FIELDS = ("answered", "citations", "sentences", "sources", "coverage", "unread")


async def answer(request: Request, body: ChatRequest) -> AsyncGenerator[Chunk]:
    chat, text = _chat([message.plain for message in body.messages])
    files, turned = _files_meant(body.messages)
    if turned:  # what was said of the other files would mislead
        chat.exchanges = []
    question = Question.checked("messages", question=text, schema=body.json_schema, **body.options())
    question.document_ids = [await _document_id(request.auth, file) for file in files]
    reply = await asking.ask(request.auth, question, chat)
    await note_use(reply.turn.document)
    return _with_citations(request, reply)


def _chat(messages: list[Message]) -> tuple[asking.Chat, str]:
    """What came before the question, and the question. A question may be spread over several messages."""
    chat, asked = asking.Chat(), ""
    for message in messages:
        if message.role == "system":
            chat.instructions = f"{chat.instructions}\n\n{message.content}".strip()
        elif message.role == "user":
            asked = f"{asked}\n\n{message.content}".strip()
        else:
            chat.exchanges.append((asked, message.content))
            asked = ""
    if not asked:
        raise Refusal.of("messages", "A chat with files must end with a question from the user.")
    return chat, asked


def _files_meant(messages: list[ChatMessage]) -> tuple[list[AttachedFile], bool]:
    """Those that are new with the question, else those that come with it, else all. And whether any is left out."""
    cut = max((place for place, message in enumerate(messages) if message.role == "assistant"), default=0)
    earlier, latest = (
        {file.file_id or file.file_data: file for message in some for file in message.files}
        for some in (messages[:cut], messages[cut:])
    )
    meant = {key: file for key, file in latest.items() if key not in earlier} or latest or earlier
    if len(meant) > MOST_DOCUMENTS:
        raise Refusal.of("messages", f"A question may be asked of up to {MOST_DOCUMENTS:,} files.")
    return list(meant.values()), len(meant) < len(earlier | latest)


async def _document_id(user: User, file: AttachedFile) -> str:
    def add(data: str) -> str:
        try:
            pdf = base64.b64decode("".join(data.rpartition(",")[2].split()), b"-_", validate=True)
        except ValueError as error:
            raise Refusal.of("file_data", "It is not base64.") from error
        document, _ = find_or_add_document(user.workspace(), SimpleUploadedFile(plain_name(file.filename), pdf))
        return str(document.id)

    return file.file_id if file.file_id is not None else await sync_to_async(add)(file.file_data or "")


async def _with_citations(request: Request, reply: Reply) -> AsyncGenerator[Chunk]:
    def link(sentence: dict[str, Any], cited: dict[str, Any]) -> dict[str, Any]:
        return {
            "start_index": sentence["start"],
            "end_index": sentence["end"],
            "title": f"{reply.names[cited['document_id']]}, page {cited['page']}",
            "url": request.build_absolute_uri(reverse("page", args=[cited["document_id"], cited["page"]])),
        }

    turn = reply.turn
    async with aclosing(reply.chunks()) as chunks:
        async for chunk in chunks:
            if chunk["choices"] and chunk["choices"][0]["finish_reason"]:
                chunk |= {name: getattr(turn, name) for name in ANSWER_FIELDS}
                chunk["choices"][0]["delta"]["annotations"] = [
                    {"type": "url_citation", "url_citation": link(sentence, turn.citations[place])}
                    for sentence in turn.sentences
                    for place in sentence["citations"]
                ]
            yield chunk
