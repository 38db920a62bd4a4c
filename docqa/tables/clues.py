"""Finds the sentences or rows that state what a column asks for, or finds that none does.

A small model never admits that a text is silent, so this is decided before it reads.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from docqa import model_server
from docqa.answers.evidence import find_evidence
from docqa.answers.support import for_its_years
from docqa.library.excerpts import Excerpt
from docqa.search.index import Index
from docqa.search.naming import YEAR
from docqa.search.terms import FILLER, telling, terms
from docqa.tables.schemas import Column
from docqa.tables.values import Value

OF_A_TYPE = telling("date day number name many much long")  # a value shows these without saying them
LABEL = re.compile(r"([^\t:]{1,80})[\t:]")
BY_KEYWORDS, RERANKED = 20, 6  # passages; quotes
# In log-odds: for all of the column's words, for their order, for a label that has no others, and for a dated row.
WORDS_WORTH, PHRASE_WORTH, LABEL_WORTH, DATED_WORTH = 8, 2, 4, 3
MOST_WORDS, PARAPHRASE, BETWEEN = 0.75, -1.0, 2.0  # a clue has this share of the words, these odds, or this sum
CLOSE = 1.0  # log-odds within which a second clue is offered too

Reader = Callable[[str], list[Value]]


@dataclass
class Clue:
    passage: Excerpt
    quote: Excerpt
    shown: str  # to the model
    share: float  # of the column's words
    closeness: float  # of its wording, in log-odds
    year: str = ""  # of a row that has several, if the column names none
    values: list[Value] = field(default_factory=list)
    odds: float = 0  # that it answers the column's question

    @property
    def worth(self) -> float:
        return self.odds + WORDS_WORTH * self.share + self.closeness

    @property
    def holds(self) -> bool:
        return self.share >= MOST_WORDS or self.odds >= PARAPHRASE or self.worth - self.closeness >= BETWEEN


async def find_clues(index: Index, reader: Reader | None, column: Column) -> list[Clue]:
    """The best first. They are all in one section. A column of text has no `reader`."""
    evidence = await find_evidence(index, column.question)
    passages = [*evidence.sources, *evidence.section.passages, *index.by_keywords(column.heading, BY_KEYWORDS)]
    title = telling(evidence.section.title)
    every = [_clue(column, title, passage, quote) for passage in dict.fromkeys(passages) for quote in passage.quotes()]
    clues: dict[str, Clue] = {}
    for clue in sorted(every, key=lambda clue: -clue.worth):
        if len(clues) < RERANKED and _has_a_value(clue, reader, column):
            clues.setdefault(clue.shown, clue)
    if not clues:
        return []
    scores = await model_server.rerank(column.question, [one.quote.in_context for one in clues.values()])
    for clue, odds in zip(clues.values(), scores, strict=True):
        clue.odds = odds
    best = sorted((clue for clue in clues.values() if clue.holds), key=lambda clue: -clue.worth)[:2]
    rivals = [
        one
        for one in best[1:]
        if one.worth > best[0].worth - CLOSE and one.closeness >= best[0].closeness
        if index.section_of(one.passage) == index.section_of(best[0].passage)
    ]
    return best[:1] + rivals


def _phrase(text: str) -> str:
    return f" {' '.join(term for term in terms(text) if term not in FILLER)} "


def _clue(column: Column, title: set[str], passage: Excerpt, quote: Excerpt) -> Clue:
    asked = telling(column.heading)
    label = set(terms(found[1])) if (found := LABEL.match(quote.text)) else set()
    tightness = len(label & asked) / len(label) if label else 0
    if wanted := asked - OF_A_TYPE - title:
        own, near = (len(wanted & telling(text)) / len(wanted) for text in (quote.body, passage.in_context))
        share = (own + near) / 2 if own else 0
    else:  # in an invoice, the "invoice date" may be just "Date", but is not "Due date"
        own = len(asked & telling(quote.body)) / max(1, len(asked))
        share = max(own if own == 1 else 0, tightness if asked - title <= label else 0)
    closeness = PHRASE_WORTH * (_phrase(column.heading) in _phrase(quote.body)) + LABEL_WORTH * tightness**2 * share
    years = {year for cell in quote.wording.split("; ") for year in YEAR.findall(cell.rpartition(" = ")[0])}
    year = max(years) if len(years) > 1 and not YEAR.search(column.heading) else ""
    closeness += DATED_WORTH * bool(years) * tightness
    return Clue(passage, quote, for_its_years(quote, year or column.heading), share, closeness, year)


def _has_a_value(clue: Clue, reader: Reader | None, column: Column) -> bool:
    """It finds the clue's `values`. A row's label holds none, and neither do its columns for other years."""
    if reader is None:
        return bool(telling(clue.shown) - telling(column.heading))
    label, tab, cells = clue.quote.text.partition("\t")
    shown = [cell for cell in cells.split("\t") if re.search(rf"[=:;] {re.escape(cell)}(?:;|$)", clue.shown)]
    clue.values = reader("\t".join(["", *shown]) if shown else tab + cells if cells else label)
    return bool(clue.values)
