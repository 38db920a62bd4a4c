"""Finds one cell's value. It is always cut from the document, so it always has a quote."""

import json
import operator
import re
from contextlib import aclosing
from itertools import accumulate
from typing import Any

from docqa import model_server
from docqa.answers.evidence import Evidence
from docqa.answers.prompter import Prompter
from docqa.answers.reply import text_of
from docqa.answers.schemas import Question
from docqa.library.excerpts import Excerpt
from docqa.library.models import Document
from docqa.library.places import citation_of
from docqa.library.sentences import sentence_spans
from docqa.search.index import Index
from docqa.search.terms import telling, terms
from docqa.tables.clues import Clue, Reader, find_clues
from docqa.tables.dates import Dates
from docqa.tables.numbers import Numbers
from docqa.tables.schemas import Cell, Column
from docqa.tables.values import Value
from inference.priority import Priority
from inference.protocol import ModelInfo

LONGEST_TEXT = 300  # characters
NAME_WORDS = 5  # more are a sentence about the thing, and not its name
FEW_WORDS = 8  # a reply that the quote has word for word is kept whole, up to this many
LEAST_SHARE = 0.7  # of the reply's new words, that the quote must have
UNIT = re.compile(r"\bin (?:thousands|millions|billions)\b", re.IGNORECASE)
NAME = re.compile(r"[A-Z]\w+(?: [A-Z]\w+)*\b(?!['’])")
WORD = re.compile(r"[$€£]?\w+(?:[-./,'’]\w+)*%?")

Found = tuple[Value, Excerpt, str]  # with its quote, and the year that was chosen for it


class Extractor:
    def __init__(self, document: Document, index: Index, model: ModelInfo, owner: str) -> None:
        self._documents, self._index, self._model, self._owner = {document.id: document}, index, model, owner
        whole = "\n".join(passage.text for passage in index.passages)
        self._readers: dict[str, Reader] = {"date": Dates(whole), "number": Numbers(whole)}
        self._title = telling(document.dated_title)

    async def cell(self, column: Column) -> Cell:
        clues = await find_clues(self._index, self._readers.get(column.kind), column)
        if not clues or not (found := await (self._text if column.kind == "text" else self._choice)(column, clues)):
            return Cell()
        value, quote, year = found
        unit = column.kind == "number" and quote.wording and UNIT.search(f"{quote.heading} {quote.caption}")
        notes = [value.note, year and f"For {year}.", unit and f"Its table is {unit[0].lower()}."]
        note = " ".join(note for note in notes if note) or None
        return Cell.model_validate(vars(value) | {"note": note, "citation": await citation_of(quote)})

    async def _choice(self, column: Column, clues: list[Clue]) -> Found:
        options = {value.text: (value, clue.quote, clue.year) for clue in reversed(clues) for value in clue.values}
        return options[await self._field(column, clues, {"enum": list(options)}) if len(options) > 1 else min(options)]

    async def _text(self, column: Column, clues: list[Clue]) -> Found | None:
        """A small model answers a question best in prose. It may also reword a field, and then gets a second try,
        from which only a name is taken.
        """
        asked = telling(column.heading)
        if column.heading == column.question:
            return self._cut(await self._say(column, clues), clues, asked)
        said = await self._field(column, clues, {"type": "string", "maxLength": LONGEST_TEXT})
        found = self._cut(said, clues, asked)
        if found and not (asked <= telling(found[0].text) and len(found[0].text.split()) > NAME_WORDS):
            return found
        found = self._cut(await self._say(column, clues), clues, asked | self._title)
        if found and (name := NAME.match(found[0].text)) and telling(name[0]) - asked:
            return Value(name[0], name[0]), found[1], ""
        return None

    def _cut(self, said: str, clues: list[Clue], asked: set[str]) -> Found | None:
        for quote in [*(clue.quote for clue in clues), *clues[0].passage.quotes()]:
            if text := stretch(said, quote.text, asked):
                return Value(text, text), quote, ""
        return None

    async def _field(self, column: Column, clues: list[Clue], rule: dict[str, Any]) -> str:
        name = "answer" if column.heading == column.question else column.heading
        schema = {"type": "object", "properties": {name: rule}, "required": [name]}
        return json.loads(await self._say(column, clues, schema))[name]

    async def _say(self, column: Column, clues: list[Clue], schema: dict[str, Any] | None = None) -> str:
        question = Question.checked("name", question=column.question, schema=schema)
        shown, passage = " ".join(clue.shown for clue in clues), clues[0].passage
        evidence = Evidence(self._index.section_of(passage), [passage], selected=shown)
        request = Prompter(self._owner, self._documents, question, self._model).asking(evidence, column.question)
        request.priority = Priority.SURVEY
        async with aclosing(await model_server.chat(request)) as chunks:
            return "".join([text_of(chunk) async for chunk in chunks])


def stretch(said: str, text: str, asked: set[str]) -> str:
    """The piece of `text` that has what `said` adds to the `asked` words. Empty if it lacks much of that."""
    said = " ".join(said[: next((end for _, end in sentence_spans(said)), 0)].split())
    said = re.sub(r" ?\([^)]*$", "", said).strip(" .,;:")
    new = telling(said) - asked
    if new and said in text and len(telling(said) & asked) < len(new) <= FEW_WORDS:
        return said
    words = list(WORD.finditer(text))
    stems = [set(terms(word[0])) & new for word in words]
    if not (present := set().union(*stems)) or len(present) < LEAST_SHARE * len(new):
        return ""
    spans = (
        text[words[first].start() : words[last].end()]
        for first in range(len(words))
        for last, seen in enumerate(accumulate(stems[first:], operator.or_), first)
        if stems[first] and stems[last] and seen == present
    )
    return min(spans, key=len)
