"""Chooses the section that the model reads. What is cached plays no part in the choice."""

from dataclasses import dataclass

from docqa.answers.models import Turn
from docqa.library.excerpts import Excerpt
from docqa.library.sections import Section
from docqa.search.index import Index
from docqa.search.ranking import Hit, search

MOST_SOURCES = 3
# A follow-up such as "when did he leave?" matches many pages a little. It leaves the conversation's
# section only for a passage that is likely in itself, and clearly likelier. Both are log-odds.
LIKELY = 0.0
CLEAR_LEAD = 2.0


@dataclass(frozen=True)
class Evidence:
    section: Section
    sources: list[Excerpt]  # the section's best passages, best first


async def find_evidence(index: Index, question: str, turns: list[Turn]) -> Evidence:
    current = index.section_of(index.successor(turns[-1].best_source)) if turns else None
    hits = await search(index, question, current)
    section = index.section_of(lead_hit(hits, current).passage)
    assert section
    return Evidence(section, [hit.passage for hit in hits if hit.passage in section.passages][:MOST_SOURCES])


def lead_hit(hits: list[Hit], current: Section | None) -> Hit:
    here = next((hit for hit in hits if current and hit.passage in current.passages), None)
    return here if here and hits[0].score < max(LIKELY, here.score + CLEAR_LEAD) else hits[0]
