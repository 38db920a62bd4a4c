"""Makes the requests to the model: a prompt, with its limits and biases."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from docqa.answers.evidence import Evidence
from docqa.answers.languages import is_foreign
from docqa.answers.models import Turn
from docqa.answers.prompt import INSTRUCTION, clip, dialogue, exchange, opening, reminder_for, without_examples
from docqa.answers.schemas import Question
from docqa.library.excerpts import Excerpt
from docqa.library.models import Document
from docqa.library.sections import Section
from inference.protocol import GenerateRequest, Message, ModelInfo, SectionScope

FAVOUR = 2.0  # added to the logits of what the reminder adds to the question, against making things up
# Each is one token, so that banning it at the start of a reply harms no other word.
OPENERS = re.compile(r"\b(?:wh(?:at|o|en|ere|y|ich)|how|did|does|do|is|are|was|has|have|can|about)\b", re.I)
NOTE_BYTES = 400
NOTE_TOKENS = 120
NOTE_FAVOUR = 1.0
FEW_POINTS = 3
SCRAP_BYTES = 30
LONGEST_SENTENCES = 8


def _sentences(passages: Sequence[Excerpt]) -> list[str]:
    """Without the scraps, such as headings, if there is anything else."""
    texts = [" ".join(quote.body.split()) for passage in passages for quote in passage.quotes()]
    return [text for text in texts if len(text.encode()) > SCRAP_BYTES] or texts


@dataclass
class Prompter:
    """Makes one question's requests. `share` is how many of them divide the answer's length; 0 is for a note."""

    owner: str  # of the KV state that follows a section
    documents: dict[UUID, Document]
    question: Question
    model: ModelInfo
    instructions: str = ""

    def asking(self, evidence: Evidence, text: str, turns: Sequence[Turn] = (), share: int = 1) -> GenerateRequest:
        messages, scope = opening(evidence.section, self.documents[evidence.section.document_id].workspace_id)
        if self.question.json_schema is not None:
            messages = without_examples(messages, scope)
        messages += dialogue(evidence, text, turns, self.model.context // 3, self.instructions)
        request = self._request(messages, [evidence.section], _sentences(evidence.sources[:1]), share, scope)
        if not request.one_of:
            is_prose = request.json_schema is None
            reminder = reminder_for(evidence, text, turns)
            asking_back = [(word.capitalize(), -100.0) for word in set(OPENERS.findall(text)) if is_prose]
            request.text_bias = [(f" {reminder}", FAVOUR), (f" {text}.", 0), *asking_back]
        return request

    def summing_up(self, section: Section, is_cached: bool, points: int, share: int) -> GenerateRequest:
        messages, scope = opening(section, self.documents[section.document_id].workspace_id)
        messages = [*without_examples(messages, scope), self._main_point(points > FEW_POINTS)]
        quotes = sorted(_sentences(section.passages), key=len)[-LONGEST_SENTENCES:]
        return self._request(messages, [section], quotes, share, scope if is_cached else None, is_note=True)

    def from_notes(
        self, notes: list[str], sections: Sequence[Section], question: str = "", share: int = 1
    ) -> GenerateRequest:
        text = "\n".join(clip(note.strip(), min(NOTE_BYTES, self.model.context // 2 // len(notes))) for note in notes)
        request = exchange("", f"{question}\n\n{self.instructions}".strip()) if question else [self._main_point(False)]
        messages = [Message(role="system", content=f"{INSTRUCTION}\n\n{text}"), *request]
        return self._request(messages, sections, notes, share, None, is_note=True)

    def _main_point(self, is_brief: bool) -> Message:
        length = "one short sentence" if is_brief else "two short sentences"
        request = f"What is the main point of the text? Answer in {length}, in the words of the text."
        return Message(role="user", content=f"{request}\n\n{self.instructions}".strip())

    def _request(
        self,
        messages: list[Message],
        sections: Sequence[Section],
        quotes: list[str],
        share: int,
        scope: SectionScope | None,
        is_note: bool = False,
    ) -> GenerateRequest:
        """A model that knows only English garbles other languages, so there it may only choose one of `quotes`."""
        asked, options = self.question, self.question.options()
        is_free = asked.json_schema is not None or not self.model.english_only
        is_quoting = not is_free and all(is_foreign(section.text) for section in sections)
        if share and asked.max_tokens:
            options["max_tokens"] = max(1, asked.max_tokens // share)
        elif is_quoting:
            options["max_tokens"] = None
        elif is_note:
            options["max_tokens"] = NOTE_TOKENS
        return GenerateRequest(
            messages=messages,
            json_schema=asked.json_schema,
            one_of=["".join(filter(str.isprintable, quote)) for quote in quotes if is_quoting],
            text_bias=[(messages[0].content, NOTE_FAVOUR), (" The text.", 0)] * is_note,
            owner=self.owner,
            documents=sorted({str(section.document_id) for section in sections}),
            section=scope,
            **options,
        )
