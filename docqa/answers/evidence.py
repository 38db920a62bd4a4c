"""Chooses the section that the model reads. What is cached plays no part in the choice."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from docqa.answers.declines import is_far_off
from docqa.answers.models import Turn
from docqa.answers.support import Grounds, gives_a_count
from docqa.library.excerpts import Excerpt
from docqa.library.sections import Section
from docqa.search.index import Index
from docqa.search.keywords import Places
from docqa.search.naming import YEAR
from docqa.search.ranking import RERANKED, Hit, Pool, search
from docqa.search.terms import names_in, telling

MOST_SOURCES = 3
SURE = 2.0  # log-odds at which the first candidate is taken, to save reranking the others
NEARBY = 2  # candidates
REACH = 5  # passages
STEP = 0.5  # log-odds lost for each passage away from the last answer, or from a heading that the question names
OWN_WORDS = 3.0  # for a passage that has all of the question's words itself, and again for a figure that it asks for
FULL_BYTES = 400  # the reranker overrates a scrap under a fitting heading
# Log-odds for keeping to the conversation's subject. "When did he leave?" matches many pages a little.
PULL, STRONG_PULL = 2.0, 6.0
LIKELY_DOCUMENT = 3.0  # for one that only a year points to
FEW_WORDS = 3
RECALLED = 12  # turns

REFERS_BACK = re.compile(
    r"\b(?:he|she|it|they|him|her|his|its|their|them|this|that|these|those|then|else|other|next|"
    r"er|sie|ihn|ihm|ihre?|seine?|diese[rsm]?|él|ella|ellos|su|sus|es[teoa]+|он[аои]?|его|её|их|это\w*)\b|[他她它这那]"
    r"|^\W*(?:and|what about|how about)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Evidence:
    section: Section
    sources: list[Excerpt]  # best first: the section's, or the nearest anywhere if nothing was found
    found: bool = True
    given: frozenset[str] = frozenset()  # as `Grounds` takes them
    selected: str = ""  # text of the section's that the question is about

    def grounds(self, question: str) -> Grounds:
        return Grounds([*self.sources, *self.section.passages], self.section.title, question, self.given)


@dataclass(frozen=True)
class Thread:
    """Where a conversation stands, for its next question."""

    last: int  # the place of the last answer's passage
    near: list[int]  # the places around it, under the same heading
    subject: str  # the last question that stood on its own
    leans: float  # how much the next one needs it, in log-odds

    @classmethod
    def of(cls, index: Index, question: str, turns: Sequence[Turn]) -> Thread | None:
        if not turns or not (last := index.successor(turns[-1].best_source)):
            return None
        recent, section = [turn.question for turn in turns[-RECALLED:]], index.section_of(last)
        subject = next((text for text in reversed(recent) if _stands_alone(text)), recent[0])
        new_names = names_in(question) - telling(f"{subject} {section.text}")
        at, together = index.place(last), index.under_heading(last)
        near = [place for place in range(at - REACH, at + REACH + 1) if place in together]
        return cls(at, near, subject, 0 if new_names or _stands_alone(question) else _leaning(question))

    def pull(self, index: Index, passage: Excerpt) -> float:
        if (place := index.place(passage)) in self.near:
            return self.leans + STEP * (REACH - abs(place - self.last)) if self.leans else PULL
        subject = names_in(self.subject) or telling(self.subject)
        return self.leans * index.share(subject, [passage])


def _leaning(question: str) -> float:
    return STRONG_PULL if REFERS_BACK.search(question) else PULL


def _stands_alone(question: str) -> bool:
    return len(names_in(question)) > 1 or not REFERS_BACK.search(question) and len(telling(question)) > FEW_WORDS


def _merit(index: Index, passage: Excerpt, question: str, wanted: set[str]) -> float:
    """What the reranker misses. What a heading promises usually comes right after it."""
    together = index.under_heading(passage)
    heading = telling(index.passages[together.start].text.partition("\n")[0])
    named = len(heading & wanted) / len(heading) if heading else 0
    lead = named * STEP * max(0, REACH - (index.place(passage) - together.start))
    scrap = 0 if passage.wording else math.log(min(1, len(passage.text.encode()) / FULL_BYTES))
    return lead + scrap + OWN_WORDS * (index.share(wanted - heading, [passage]) + gives_a_count(question, passage.body))


async def find_evidence(
    index: Index,
    question: str,
    turns: Sequence[Turn] = (),
    within: Places | None = None,
    likely: Places | None = None,
    given: frozenset[str] = frozenset(),
) -> Evidence:
    """`given` are the question's terms that only say where to look."""
    pools, thread = [Pool(RERANKED, within)], Thread.of(index, question, turns)
    if thread and (within is None or thread.last in within):
        near = np.array(thread.near) if within is None else np.intersect1d(thread.near, within)
        leaning = [Pool(NEARBY, within), Pool(2 * NEARBY, near), Pool(NEARBY, within, thread.subject)]
        pools = leaning if thread.leans else [*pools, Pool(NEARBY, near)]
    else:
        thread = None
    pools += [] if likely is None else [Pool(2 * NEARBY, likely)]
    wanted = telling(question) - given
    hits = await search(index, question, pools, SURE if len(pools) == 1 else math.inf, wanted)

    def worth(hit: Hit) -> float:
        is_likely = likely is not None and index.place(hit.passage) in likely
        pull = thread.pull(index, hit.passage) if thread else 0
        return hit.score + _merit(index, hit.passage, question, wanted) + LIKELY_DOCUMENT * is_likely + pull

    hits.sort(key=worth, reverse=True)
    section = index.section_of(hits[0].passage)
    # A follow-up's few words say little. It is declined only if the document has none of them.
    is_excused = thread and thread.leans and any(index.has(word, section.document_id) for word in wanted)
    if is_excused or not is_far_off(index, wanted, hits):
        sources = [hit.passage for hit in hits if hit.passage in section.passages][:MOST_SOURCES]
        asked = telling(" ".join([question, *(turn.question for turn in turns[-RECALLED:])]))
        own = [word for word in asked if not YEAR.fullmatch(word) and index.has(word, section.document_id)]
        return Evidence(section, sources, given=given.union(own))
    return Evidence(section, [hit.passage for hit in hits[:MOST_SOURCES]], found=False)
