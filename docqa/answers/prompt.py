"""The prompt: an opening that holds one section, then recent turns, then the question.

It depends only on the documents and the stored conversation, so cold and warm build the same one.
"""

import hashlib
import re
from uuid import UUID

from docqa.answers.citations import closest_sentence
from docqa.answers.models import Turn
from docqa.library.sections import Section
from inference.protocol import Message, SectionScope

INSTRUCTION = "Answer the question using only the text. Be brief."
FORM = 2  # of a section's text

REMINDER_SHARE = 1 / 7  # of the section, at most: the reminder is computed afresh for each question
MOST_TURNS = 6
DROPPED_TOGETHER = 3
QUESTION_BYTES = 300
ANSWER_BYTES = 300


def _opening(text: str) -> list[Message]:
    return [Message(role="system", content=f"{INSTRUCTION}\n\n{text}")]


def cache_scope(workspace_id: UUID) -> str:
    """Names the wording too, so that state cached under another release's prompt is not counted as ours."""
    return f"{workspace_id}-{hashlib.sha256(f'{FORM}{INSTRUCTION}'.encode()).hexdigest()[:8]}"


def opening(section: Section, workspace_id: UUID) -> tuple[list[Message], SectionScope]:
    messages = _opening(section.text)
    scope = SectionScope(workspace=cache_scope(workspace_id), document=str(section.document_id), messages=len(messages))
    return messages, scope


def dialogue(
    section: Section, earlier: list[Turn], turn: Turn, most_bytes: int, instructions: str = ""
) -> list[Message]:
    """The turns since the conversation came to this section, the one before them, and the new question.

    Old turns go several at a time, so that most follow-ups extend the prompt that is already cached.
    """
    arrival = len(earlier)
    while arrival and earlier[arrival - 1].best_source in section.passages:
        arrival -= 1
    # Another document's answer stays out, so that deleting a document finds every turn with its text.
    recent = [old for old in earlier[max(0, arrival - 1) :] if old.best_source.document_id == section.document_id]
    while True:
        if len(recent) <= MOST_TURNS:
            history = [message for old in recent for message in _exchange(section, old)]
            if sum(len(message.content.encode()) for message in history) <= most_bytes:
                return [*history, _question(section, turn, f"{turn.question}\n\n{instructions}".strip())]
        recent = recent[DROPPED_TOGETHER:]


def _exchange(section: Section, turn: Turn) -> list[Message]:
    return [
        _question(section, turn, _clip(turn.question, QUESTION_BYTES)),
        Message(role="assistant", content=_clip(turn.answer, ANSWER_BYTES)),
    ]


def _question(section: Section, turn: Turn, text: str) -> Message:
    return Message(role="user", content=f"{_reminder(section, turn)}\n\nQuestion: {text}".lstrip())


def _reminder(section: Section, turn: Turn) -> str:
    """The section's likeliest sentence or row, said again: a small model often misses it in a whole page."""
    best = [passage for passage in section.passages if passage == turn.best_source]
    if not (closest := closest_sentence(best, turn.question)):
        return ""
    sentence = " ".join(closest.body.split())
    is_whole = closest.wording or re.search(r"[.!?。！？]\W{0,3}(\[\d+\])*$", sentence)
    is_short = len(sentence) <= REMINDER_SHARE * len(section.text)
    return sentence if is_whole and is_short else ""


def _clip(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")
