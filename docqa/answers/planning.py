"""Decides what a question needs: one section, one from each of several documents, or every section of a stretch."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from docqa.answers import comparisons
from docqa.answers.chapters import Chapters
from docqa.answers.declines import NOT_FOUND, is_far_off
from docqa.answers.evidence import MOST_SOURCES, RECALLED, Evidence, find_evidence
from docqa.answers.extents import Extent, extent_of
from docqa.answers.models import Turn
from docqa.answers.schemas import Selected
from docqa.library.excerpts import Excerpt
from docqa.library.models import Outline
from docqa.library.sections import Section
from docqa.search.index import Index
from docqa.search.naming import Mention, documents_of, terms_of
from docqa.search.ranking import Pool, search
from docqa.search.terms import telling
from inference.refusal import Refusal

MOST_APART = 50  # documents that are each asked or summarised
ON_A_SUBJECT = 16  # passages that a summary of a subject looks at


@dataclass
class Decline:
    sources: list[Excerpt]
    words: str = NOT_FOUND


@dataclass
class Comparison:
    asked: list[tuple[str, Evidence]]  # a question for each document
    passed_over: int = 0  # documents
    chooses: bool = False


@dataclass
class Overview:
    sections: list[list[Section]]  # for each document
    cut: set[Section] = field(default_factory=set)  # those of them that are only part of a cached one

    def __post_init__(self) -> None:
        if (count := len(self.sections)) > MOST_APART:
            raise Refusal(400, f"A summary covers up to {MOST_APART} documents, and this is {count:,}. Choose fewer.")


Plan = Evidence | Decline | Comparison | Overview


async def plan(index: Index, question: str, turns: Sequence[Turn], in_one_piece: bool) -> Plan:
    """`in_one_piece` is for a reply that must follow a schema."""
    extent, mentions = extent_of(question), index.named(question)
    names = terms_of(mentions)
    is_named = any(mention.names for mention in mentions)
    meant = documents_of(mentions) or list(index.sections)
    if not in_one_piece:
        if extent.overview or _is_only_named(extent, names):
            if found := await _overview(index, extent, _here(meant, question, extent, turns), names):
                return found
        elif comparisons.sets_side_by_side(question, mentions):
            return await _comparison(index, question, mentions, mentions)
        elif len(meant) > 1 and comparisons.is_of_each(question, len(meant)):
            return await _comparison(index, question, [Mention((key,)) for key in meant], [])
        if turns and comparisons.only_names(question, mentions):
            whole = comparisons.spelt_out([*(turn.question for turn in turns[-RECALLED:]), question], index.named)
            return await _comparison(index, whole, *[index.named(whole) or mentions] * 2)
    here = _here(meant, question, extent, turns)
    pointed = [passage for key in here for passage in await _stretch(index, key, extent)]
    if extent.pages and not pointed and not in_one_piece:
        return _no_such_page(index, here[0])
    within = index.places_of(pointed) if pointed else index.places_in(meant) if is_named else None
    likely = index.places_in(meant) if mentions and not is_named else None
    given = names | (telling(question) - telling(extent.subject) if pointed else frozenset())
    evidence = await find_evidence(index, question, turns, within, likely, given)
    return evidence if evidence.found or in_one_piece else Decline(evidence.sources)


def plan_about(index: Index, selected: Selected) -> Plan:
    if selected.document_id not in index.sections:
        raise Refusal(404, "about: That document is not among those that are asked.", "about")
    if not (passage := index.successor(Excerpt(selected.document_id, selected.page, selected.text))):
        return _no_such_page(index, selected.document_id)
    return Evidence(index.section_of(passage), [passage], selected=selected.text)


def _is_only_named(extent: Extent, names: frozenset[str]) -> bool:
    """As in "what is the Acme report about?"."""
    return extent.may_be_overview and not telling(extent.subject) - names


def _here(meant: list[UUID], question: str, extent: Extent, turns: Sequence[Turn]) -> list[UUID]:
    """In a conversation, a page, a chapter or "it" is of the document that it has come to."""
    points = extent.pages or extent.chapter or extent.overview and re.search(r"(?i)\b(?:it|this|that)\b", question)
    current = turns[-1].best_source.document_id if turns and points else None
    return [current] if current in meant else meant


async def _stretch(index: Index, document: UUID, extent: Extent, title: str = "") -> Sequence[Excerpt]:
    """The passages of the pages or the chapter, if the document has them."""
    if not (extent.pages or extent.chapter or title):
        return []
    passages = [passage for section in index.sections[document] for passage in section.passages]
    if extent.pages:
        ranges = [[passages[-1].page if page < 0 else page for page in pair] for pair in extent.pages]
        return [passage for passage in passages if any(first <= passage.page <= last for first, last in ranges)]
    outline = await Outline.objects.filter(document=document).afirst()
    chapters = Chapters(passages, outline.bookmarks if outline else [])
    if not extent.chapter:
        return chapters.titled(title)
    kind, *numbers = extent.chapter
    return list(dict.fromkeys(passage for number in numbers for passage in chapters.numbered(kind, number)))


async def _overview(index: Index, extent: Extent, meant: list[UUID], names: frozenset[str]) -> Plan | None:
    """None if it is an ordinary question after all."""
    subject = " ".join(word for word in extent.subject.split() if telling(word) - names)
    titles = telling(" ".join(index.sections[key][0].title for key in meant))
    subject = subject if telling(subject) - titles else ""
    if not (extent.pages or extent.chapter or subject):
        return Overview([index.sections[key] for key in meant])
    if stretches := [found for key in meant if (found := await _stretch(index, key, extent, subject))]:
        sections = [_sections_of(index, stretch) for stretch in stretches]
        return Overview(
            sections, {one for some in sections for one in some if index.section_of(one.passages[0]) != one}
        )
    if extent.pages:
        return _no_such_page(index, meant[0])
    return await _on_a_subject(index, subject, meant) if subject and not extent.chapter else None


def _no_such_page(index: Index, document: UUID) -> Decline:
    last = index.sections[document][-1].passages[-1]
    return Decline([last], f"I could not find any text on that page. The last page with text is {last.page}.")


def _sections_of(index: Index, stretch: Sequence[Excerpt]) -> list[Section]:
    inside = set(stretch)
    sections = dict.fromkeys(map(index.section_of, stretch))
    return [Section(tuple(one for one in section.passages if one in inside), section.title) for section in sections]


async def _on_a_subject(index: Index, subject: str, meant: list[UUID]) -> Plan:
    hits = await search(index, subject, [Pool(ON_A_SUBJECT, index.places_in(meant))])
    close = {index.section_of(hit.passage) for hit in hits if not is_far_off(index, telling(subject), [hit])}
    sections = [some for key in meant if (some := [section for section in index.sections[key] if section in close])]
    return Overview(sections) if sections else Decline([hit.passage for hit in hits[:MOST_SOURCES]])


async def _comparison(index: Index, question: str, apart: list[Mention], mentions: list[Mention]) -> Plan:
    if not (general := comparisons.question_for(question, None, mentions)):
        return Overview([index.sections[key] for key in documents_of(apart)])
    chosen = apart
    if len(apart) > MOST_APART:  # those with the best keyword hits
        order = {passage.document_id: 0 for passage in index.by_keywords(general, len(index.passages))}
        ranks = {key: rank for rank, key in enumerate(order)}
        chosen = sorted(apart, key=lambda mention: ranks.get(mention.documents[0], len(ranks)))[:MOST_APART]
    asked = []
    for mention in chosen:
        text = comparisons.question_for(question, mention, mentions) if mentions else general
        places = index.places_in(mention.documents)
        asked.append((text, await find_evidence(index, text, (), places, given=mention.terms)))
    if not any(evidence.found for _, evidence in asked):
        return Decline([evidence.sources[0] for _, evidence in asked[:MOST_SOURCES]])
    return Comparison(asked, len(apart) - len(chosen), bool(comparisons.CHOOSES.search(question)))
