"""The BM25 and FAISS indexes over a selection of documents. Each web process builds its own from the rows."""

import sys
import threading
from bisect import bisect_right
from collections import OrderedDict
from collections.abc import Iterable
from uuid import UUID
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from docqa.library.excerpts import FIELDS, Excerpt
from docqa.library.models import Bond, Document, Passage
from docqa.library.sections import Section, group_sections
from docqa.search.keywords import Keywords, Places
from docqa.search.naming import OPENING, Label, Mention, Names
from docqa.search.terms import terms
from docqa.search.vectors import Vectors
from inference.protocol import ModelInfo
from inference.refusal import Refusal

KEPT_PASSAGES = 100_000  # in all kept indexes but the largest; about 4 kB each


def _edition(documents: list[Document]) -> list[object]:
    return [(document.read_at, document.passage_count, document.name) for document in documents]


def _mark_damaged(document: Document) -> bool:
    """Have it read anew. False if it has changed or gone since it was loaded, which also explains missing rows."""
    same = {name: getattr(document, name) for name in ("id", "read_at", "passage_count", "embedder")}
    return bool(Document.objects.filter(**same, embedded_count__gte=document.embedded_count).update(read_at=None))


class Index:
    """Passages are known by their place in `passages`."""

    def __init__(self, documents: list[Document], model: ModelInfo) -> None:
        self.edition, self.model = _edition(documents), model
        self.passages: list[Excerpt] = []
        self.sections: dict[UUID, list[Section]] = {}
        self._spans: dict[UUID, range] = {}
        labels: dict[UUID, Label] = {}
        corpus = []
        for document in documents:
            rows = document.passages.filter(position__lt=document.passage_count).order_by("position")
            found = list(rows.values_list("terms", *FIELDS))
            if len(found) < document.passage_count and _mark_damaged(document):
                raise Refusal(409, f"{document.name} is not ready: its index is damaged, and is being rebuilt.")
            if not found:
                raise Refusal(404, f"{document.name} has been deleted.")
            passages = [Excerpt(*row[1:]) for row in found]
            self._spans[document.id] = range(len(self.passages), len(self.passages) + len(passages))
            self.passages += passages
            self.sections[document.id] = group_sections(passages, model.section_bytes, document.dated_title)
            opening = (passage.in_context for passage in passages[:OPENING])
            labels[document.id] = Label.of(document.dated_title, document.name, opening)
            corpus += [[*map(sys.intern, row[0].split())] for row in found]
        self._keywords, self._names = Keywords(corpus), Names(labels)
        self._bounds = np.array([(span.start, span.stop) for span in self._spans.values()]).T
        self._places = {passage: place for place, passage in enumerate(self.passages)}
        self._homes = {one: section for some in self.sections.values() for section in some for one in section.passages}
        openings = {span.start for span in self._spans.values()}
        self._openings = [at for at, one in enumerate(self.passages) if one.bond == Bond.HEADING or at in openings]
        self._vectors: Vectors | None = None
        self._embedded = dict.fromkeys(self._spans, 0)
        self._lock = threading.Lock()

    def section_of(self, passage: Excerpt) -> Section:
        return self._homes[passage]

    def successor(self, stored: Excerpt) -> Excerpt | None:
        """The passage that now holds most of a stored one, which an earlier reading may have cut otherwise."""
        if stored in self._places:
            return self.passages[self._places[stored]]
        words, passages = set(terms(stored.text)), (self.passages[at] for at in self._spans.get(stored.document_id, ()))
        page = (passage for passage in passages if passage.page == stored.page)
        return max(page, key=lambda passage: len(words & set(terms(passage.text))), default=None)

    def place(self, passage: Excerpt) -> int:
        return self._places[passage]

    def under_heading(self, passage: Excerpt) -> range:
        """The places from its heading to the next."""
        after = bisect_right(self._openings, self._places[passage])
        return range(self._openings[after - 1], [*self._openings[after : after + 1], len(self.passages)][0])

    def places_of(self, passages: Iterable[Excerpt]) -> Places:
        return np.array([self._places[passage] for passage in passages], np.int64)

    def places_in(self, documents: Iterable[UUID]) -> Places:
        return np.concatenate([np.arange(self._spans[key].start, self._spans[key].stop) for key in documents])

    def has(self, term: str, document: UUID) -> bool:
        span = self._spans[document]
        return bool(self._keywords.counts(term, np.array([span.start]), np.array([span.stop])))

    def share(self, wanted: set[str], passages: Iterable[Excerpt]) -> float:
        return self._keywords.share(wanted, self.places_of(passages))

    def named(self, question: str) -> list[Mention]:
        if len(self._spans) < 2:
            return []
        return self._names.named(question, lambda term: self._keywords.counts(term, *self._bounds))

    def add_new_vectors(self, documents: list[Document]) -> None:
        """Only those that its embedder made: another model's cannot be compared with them."""
        model = self.model
        with self._lock:
            for document in (one for one in documents if one.embedder == model.embedder):
                if not (new := range(self._embedded[document.id], document.embedded_count)):
                    continue
                rows = Passage.objects.filter(document=document, position__gte=new.start, position__lt=new.stop)
                rows = rows.filter(document__embedder=document.embedder).order_by("position")
                found = list(filter(None, rows.values_list("vector", flat=True)))
                if len(found) != len(new) or any(len(one) != 4 * model.vector_size for one in found):
                    _mark_damaged(document)  # meanwhile it is searched by keyword
                    continue
                vectors = np.frombuffer(b"".join(found), np.float32).reshape(len(new), -1)
                self._vectors = self._vectors or Vectors(len(self.passages), model.vector_size)
                self._vectors.add(self._spans[document.id].start + new.start, vectors)
                self._embedded[document.id] = new.stop

    def by_keywords(self, query: str, count: int) -> list[Excerpt]:
        return list(self.keyword_scores(query, count))

    def keyword_scores(self, query: str, count: int, within: Places | None = None) -> dict[Excerpt, float]:
        """Best first."""
        found: dict[Excerpt, float] = {}
        for place, score in zip(*self._keywords.best(terms(query), count, within), strict=True):
            found.setdefault(self.passages[place], float(score))
        return found

    def by_vector(self, query: NDArray[np.float32], count: int, within: Places | None = None) -> list[Excerpt]:
        return [self.passages[place] for place in self._vectors.nearest(query, count, within)] if self._vectors else []


_kept: OrderedDict[tuple[frozenset[UUID], int, str], Index] = OrderedDict()
_keeping = threading.Lock()
_building: WeakValueDictionary[object, threading.Lock] = WeakValueDictionary()


def index_for(documents: list[Document], model: ModelInfo) -> Index:
    """It is built anew when a document's passages or name have changed. Vectors are added as they come."""
    key = frozenset(document.id for document in documents), model.section_bytes, model.embedder
    documents = sorted(documents, key=lambda document: document.created_at)
    with _keeping:
        building = _building.setdefault(key, threading.Lock())
    with building:  # a question often comes while its index is being built ahead
        if not (index := _kept.get(key)) or index.edition != _edition(documents):
            index = Index(documents, model)
        with _keeping:
            _kept[key] = index
            _kept.move_to_end(key)
            while sum(sorted(len(kept.passages) for kept in _kept.values())[:-1]) > KEPT_PASSAGES:
                _kept.popitem(last=False)
    index.add_new_vectors(documents)
    return index


def drop_indexes(document_id: UUID) -> None:
    with _keeping:
        for key in [key for key in _kept if document_id in key[0]]:
            del _kept[key]
