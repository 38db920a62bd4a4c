"""Reads from a question whether it asks for an overview, and whether it points at pages or a chapter."""

import re
from dataclasses import dataclass

from docqa.search.terms import terms

SPELT = "one two three four five six seven eight nine ten eleven twelve".split()
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()
CHINESE = list("一二三四五六七八九十")
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
VALUES = {word: str(value) for words in (SPELT, ORDINALS, CHINESE, ROMAN) for value, word in enumerate(words, 1)}

NUMBER = rf"\d{{1,4}}(?:\.\d{{1,3}}){{0,4}}[a-z]?|{'|'.join([*SPELT, *ROMAN])}|(?-i:[A-Z])"
DIVISION = (
    r"chapter|section|part|item|article|appendix|annex|clause|kapitel|abschnitt|teil|anhang|cap[ií]tulo|secci[oó]n|"
    r"parte|art[ií]culo|глав[аеуы]|раздел[ае]?|стать[яеию]"
)
THROUGH = r"\s*(?:[-–—到至]|to|through|bis|a|по)\s*"
AND = r"\s*(?:,\s*and|[,&和]|and|und|y|и)\s*"
RANGE = re.compile(rf"(\d{{1,5}})(?:{THROUGH}(\d{{1,5}}))?", re.IGNORECASE)
PAGES = re.compile(
    r"(?:(?<!\ba )(?<!\bper )\b(?:pages?|pp?\.|seiten?|p[aá]ginas?|страниц[аеуы]х?|стр\.)\s*|第\s*(?=[\d\s到至和-]+页))"
    rf"(\d{{1,5}}(?:(?:{THROUGH}|{AND})\d{{1,5}})*)(?:\s*页|\b)|\b(first|last) page\b",
    re.IGNORECASE,
)
CHAPTER = re.compile(
    rf"\b(?P<kind>{DIVISION})(?:s\s+(?P<several>\d{{1,2}}(?:(?:{THROUGH}|{AND})\d{{1,2}})+)\b"
    rf"|\s+(?P<number>{NUMBER})\b(?![-/'’]))|\b(?P<place>{'|'.join(ORDINALS)})\s+(?P<named>{DIVISION})\b"
    r"|第\s*(?P<chinese>\d{1,3}|[一二三四五六七八九十])\s*[章节]",
    re.IGNORECASE,
)
STYLE = re.compile(
    r"\b(?:in|as|using) (?:\w+ ){0,3}"
    r"(?:words|sentences?|points|bullets|paragraphs?|lines?|english|terms|language|detail)\b"
    r"|\b(?:this|these|uploaded|attached) \w+|\bthank(?:s| you)\b",
    re.IGNORECASE,
)
SUMMARY = re.compile(
    r"(?:^\W*|[.,!?:] |\b(?:please|you|and|now|briefly|quickly|just|bitte|kannst du|por favor) )"
    r"(?:summari[sz]e|sum up|recap|tl;?dr|fassen?\b(?=.*\bzusammen)|res[uú]m(?:ir|elo|eme)|"
    r"резюмируй(?:те)?|перескажи(?:те)?)\b|\bzusammenfassen\b|总结|概括|概述",
    re.IGNORECASE,
)
# These are also ordinary words, as in "the summary judgment". They ask for an overview only with no other subject.
OVERVIEW = re.compile(
    r"\b(?:summary|overview|gist|synopsis|outline|(?:main|key) (?:point|idea|topic|takeaway|finding|theme)s?|"
    r"zusammenfassung|überblick|worum geht|resumen?|de qué trata|кратко\w*|о ч[её]м)\b|摘要|主要内容|讲了什么"
    r"|\bwhat\b.*\babout\W*$",
    re.IGNORECASE,
)
REQUEST = re.compile(r"\b(?:summary|overview|synopsis|gist) of\b", re.IGNORECASE)
SAYS = re.compile(r"\bwhat (?:does|do|is in)\b.*\b(?:say|cover|contain)\W*$", re.IGNORECASE)
PLAIN = set(
    terms(
        "please can could would you me us i my we give write make provide tell show explain describe say cover "
        "contain discuss happen content short brief briefly quick few some sentences words paragraph bullet points "
        "whole entire all both each every those them its here document doc file pdf text paper report book "
        "contract agreement article manual section chapter about from written need want like just "
        "bitte das dieses diesem diesen die der den dem des ein eine mir gib es im auf was steht sagt von zusammen "
        "dokument bericht sie "
        "por favor el la los las este esta un una de del en qué dice hay haz dame documento texto informe "
        "пожалуйста этот этом этого эта в на что говорится написано сказано дай содержание документ документа документе"
    )
)
PLAIN_CHINESE = re.compile("请|帮我|一下|这[个份篇]?|本|文[档件章]|报告|的|是|有|写了|说了|什么|内容|上")


@dataclass(frozen=True)
class Extent:
    pages: tuple[tuple[int, int], ...] = ()  # each range's first and last; -1 is a document's last
    chapter: tuple[str, ...] = ()  # the word for it, and then the numbers
    overview: bool = False
    may_be_overview: bool = False  # it is one if its subject only names the document
    subject: str = ""  # what the question says besides all that


def number_of(text: str) -> str:
    return VALUES.get(text.casefold(), text.casefold())


def _ranges(text: str) -> tuple[tuple[int, int], ...]:
    ends = [sorted([int(first), int(last or first)]) for first, last in RANGE.findall(text)]
    return tuple((first, last) for first, last in ends)


def extent_of(question: str) -> Extent:
    pages: tuple[tuple[int, int], ...] = ()
    chapter: tuple[str, ...] = ()
    if found := PAGES.search(question):
        pages = _ranges(found[1]) if found[1] else ((1, 1) if found[2].lower() == "first" else (-1, -1),)
    elif found := CHAPTER.search(question):
        several = {number for first, last in _ranges(found["several"] or "") for number in range(first, last + 1)}
        numbers = map(str, sorted(several)) if several else [found["number"] or found["place"] or found["chinese"]]
        chapter = (found["kind"] or found["named"] or "").casefold(), *map(number_of, numbers)
    rest = question.replace(found[0], " ") if found else question
    rest = STYLE.sub(" ", rest) if SUMMARY.search(question) or REQUEST.search(question) else rest
    bare = PLAIN_CHINESE.sub(" ", OVERVIEW.sub(_unless_about, SUMMARY.sub(" ", rest)))
    subject = " ".join(word for word in bare.split() if set(terms(word)) - PLAIN)
    asks = (
        SUMMARY.search(question) or REQUEST.search(question) and re.match(r"(?i)\W*(give|write|provide|a\b)", question)
    )
    may_ask = found or OVERVIEW.search(question) or SAYS.search(question)
    return Extent(pages, chapter, bool(asks or may_ask and not subject), bool(may_ask), subject)


def _unless_about(match: re.Match[str]) -> str:
    """In "what is the film about?", the film is the subject."""
    return match[0] if match[0].lower().startswith("what") else " "
