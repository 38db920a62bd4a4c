"""The prompt: an opening that holds one section, then recent turns, then the question.

It depends only on the documents and the stored conversation, so cold and warm build the same one.
"""

import hashlib
from collections.abc import Callable
from uuid import UUID

from docqa.answers.models import Turn
from docqa.library.sections import Section
from inference.protocol import Message, SectionScope

INSTRUCTION = "Answer the question using only the document excerpt. Be brief."

MOST_TURNS = 6
DROPPED_TOGETHER = 3
QUESTION_BYTES = 300
ANSWER_BYTES = 400


def _opening(text: str) -> list[Message]:
    return [Message(role="system", content=f"{INSTRUCTION}\n\n{text}")]


def _question(text: str) -> Message:
    return Message(role="user", content=text)


def cache_scope(workspace_id: UUID) -> str:
    """Names the wording too, so that state cached under another release's prompt is not counted as ours."""
    return f"{workspace_id}-{hashlib.sha256(repr(_opening('')).encode()).hexdigest()[:8]}"


def opening(section: Section, workspace_id: UUID) -> tuple[list[Message], SectionScope]:
    messages = _opening(section.text)
    scope = SectionScope(workspace=cache_scope(workspace_id), document=str(section.document_id), messages=len(messages))
    return messages, scope


def _clip(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")


def _exchange(turn: Turn) -> list[Message]:
    return [
        _question(_clip(turn.question, QUESTION_BYTES)),
        Message(role="assistant", content=_clip(turn.answer, ANSWER_BYTES)),
    ]


def recent_turns(turns: list[Turn], in_section: Callable[[Turn], bool], most_bytes: int) -> list[Turn]:
    """The turns since the conversation came to this section, and the one before them.

    Old turns go several at a time, so that most follow-ups extend the prompt that is already cached.
    """
    arrival = len(turns)
    while arrival and in_section(turns[arrival - 1]):
        arrival -= 1
    recent = turns[max(0, arrival - 1) :]

    def too_long() -> bool:
        return sum(len(message.text.encode()) for turn in recent for message in _exchange(turn)) > most_bytes

    while len(recent) > MOST_TURNS or too_long():
        recent = recent[DROPPED_TOGETHER:]
    return recent


def dialogue(turns: list[Turn], question: str) -> list[Message]:
    return [*(message for turn in turns for message in _exchange(turn)), _question(question)]
