"""Finds which of several documents a question names, by their titles, file names, first lines and years."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from uuid import UUID

from docqa.search.keywords import Places
from docqa.search.terms import names_in, telling, terms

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
    def of(cls, dated_title: str, name: str, opening: Iterable[str]) -> Label:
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


class Names:
    def __init__(self, labels: dict[UUID, Label]) -> None:
        self._labels, self._keys = labels, list(labels)
        self._bearers: dict[str, list[int]] = defaultdict(list)  # documents, by their places in `labels`
        self._stating: dict[str, list[int]] = defaultdict(list)
        for place, label in enumerate(labels.values()):
            for word in label.words:
                self._bearers[word].append(place)
                self._stating[word] += [place] * (word in label.stated)

    def named(self, question: str, holders: Callable[[str], Places]) -> list[Mention]:
        """`holders` counts each document's passages that have a term."""
        labels, written = self._labels, names_in(question)
        matched: dict[int, set[str]] = defaultdict(set)
        for word in set(terms(question)) & self._bearers.keys():
            for place in self._meant_by(word, word in written, holders(word)):
                matched[place].add(word)
        # Where a title is named, first lines add only noise.
        stated = [place for place, words in matched.items() if words & labels[self._keys[place]].stated]
        by_name: dict[frozenset[str], list[UUID]] = defaultdict(list)
        for place in sorted(stated or matched):
            by_name[frozenset(matched[place])].append(self._keys[place])
        # "Acme Holdings" is not also a mention of "Acme Foods".
        found = [Mention(tuple(keys), name) for name, keys in by_name.items() if not any(name < it for it in by_name)]
        years = list(dict.fromkeys(YEAR.findall(question)))
        dated = [one for mention in found or [Mention(tuple(labels))] for one in _by_year(mention, years, labels)]
        return [mention for mention in dated if len(mention.documents) < len(labels)]

    def _meant_by(self, word: str, is_capitalised: bool, counts: Places) -> list[int]:
        """A title's word is a name if the question writes it as one, or if other documents hardly use it."""
        stating, bearers = self._stating[word], self._bearers[word]
        is_theirs = bool(counts[bearers].sum() >= CONCENTRATED * counts.sum())
        found = (bearers if is_theirs else stating) if is_capitalised else bearers * is_theirs if stating else []
        return found if len(found) < len(counts) and (stating or len(found) <= len(counts) / 2) else []


def _by_year(mention: Mention, years: list[str], labels: dict[UUID, Label]) -> list[Mention]:
    found = {year: tuple(key for key in mention.documents if year in labels[key].years) for year in years}
    narrower = {keys: year for year, keys in found.items() if 0 < len(keys) < len(mention.documents)}
    return [Mention(keys, mention.names, year) for keys, year in narrower.items()] or [mention]
