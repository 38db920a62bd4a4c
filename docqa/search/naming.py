"""Finds which of several documents a question names, by their titles, file names, first lines and years."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from docqa.search.terms import names_in, telling

YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])|\.pdf$")
CONCENTRATED = 0.7  # a name's share of mentions that lie in the documents which bear it
OPENING = 3  # passages


@dataclass(frozen=True)
class Label:
    stated: frozenset[str]  # the words of the title and the file's name
    words: frozenset[str]  # those, and the capitalised words of the first lines
    years: frozenset[str]

    @classmethod
    def of(cls, dated_title: str, name: str, opening: Iterable[str]) -> "Label":
        text = "\n".join(opening)
        stated = _lettered(f"{dated_title} {name} {JOINT.sub(' ', name)}")
        capitalised = _lettered(" ".join(word for word in text.split() if word[0].isupper()))
        # A report on 2019 is often dated 2020, so the year in its name goes first.
        years = YEAR.findall(name) or YEAR.findall(dated_title)[:1] or YEAR.findall(text)[:1]
        return cls(stated, stated | capitalised, frozenset(years))


def _lettered(text: str) -> frozenset[str]:
    return frozenset(word for word in telling(text) if not word.isdigit() and len(word) > 1) - {"pdf"}


@dataclass(frozen=True)
class Mention:
    """One thing that a question names, and the documents that it could be."""

    documents: tuple[UUID, ...]
    names: frozenset[str] = frozenset()  # the question's terms for it
    year: str = ""

    @property
    def terms(self) -> frozenset[str]:
        return self.names | {self.year} - {""}


def terms_of(mentions: Iterable[Mention]) -> frozenset[str]:
    return frozenset().union(*(mention.terms for mention in mentions))


def documents_of(mentions: Iterable[Mention]) -> list[UUID]:
    return list(dict.fromkeys(key for mention in mentions for key in mention.documents))


def named(question: str, labels: dict[UUID, Label], holders: dict[str, dict[UUID, int]]) -> list[Mention]:
    """`holders` counts, for each of the question's terms, each document's passages that have it."""
    written = names_in(question)
    matched: dict[UUID, set[str]] = defaultdict(set)
    for word, counts in holders.items():
        for key in _bearers(word, word in written, labels, counts):
            matched[key].add(word)
    if any(words & labels[key].stated for key, words in matched.items()):  # then first lines add only noise
        matched = {key: words for key, words in matched.items() if words & labels[key].stated}
    by_name: dict[frozenset[str], list[UUID]] = defaultdict(list)
    for key in labels:
        if key in matched:
            by_name[frozenset(matched[key])].append(key)
    # "Acme Holdings" is not also a mention of "Acme Foods".
    mentions = [Mention(tuple(keys), name) for name, keys in by_name.items() if not any(name < it for it in by_name)]
    years = list(dict.fromkeys(YEAR.findall(question)))
    dated = [one for mention in mentions or [Mention(tuple(labels))] for one in _by_year(mention, years, labels)]
    return [mention for mention in dated if len(mention.documents) < len(labels)]


def _bearers(word: str, is_capitalised: bool, labels: dict[UUID, Label], counts: dict[UUID, int]) -> list[UUID]:
    """A title's word is a name if the question writes it as one, or if other documents hardly use it."""
    stating = [key for key, label in labels.items() if word in label.stated]
    bearers = [key for key, label in labels.items() if word in label.words]
    is_theirs = sum(counts.get(key, 0) for key in bearers) >= CONCENTRATED * sum(counts.values())
    found = (bearers if is_theirs else stating) if is_capitalised else bearers * is_theirs if stating else []
    return found if len(found) < len(labels) and (stating or len(found) <= len(labels) / 2) else []


def _by_year(mention: Mention, years: list[str], labels: dict[UUID, Label]) -> list[Mention]:
    found = {year: tuple(key for key in mention.documents if year in labels[key].years) for year in years}
    narrower = {keys: year for year, keys in found.items() if 0 < len(keys) < len(mention.documents)}
    return [Mention(keys, mention.names, year) for keys, year in narrower.items()] or [mention]
