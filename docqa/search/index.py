"""The BM25 and FAISS indexes over a selection of documents. Each web process builds its own from the rows."""

import sys
import threading
from collections import OrderedDict
from uuid import UUID

import bm25s
import faiss
import numpy as np
from numpy.typing import NDArray

from docqa.library.excerpts import FIELDS, Excerpt
from docqa.library.models import Document, Passage
from docqa.library.sections import Section, group_sections
from docqa.search.terms import terms
from inference.protocol import Refusal

KEPT_PASSAGES = 100_000  # in all kept indexes together; about 3 kB each

faiss.omp_set_num_threads(1)  # the other cores are the model's


def _edition(documents: list[Document]) -> list[object]:
    return [(document.read_at, document.passage_count) for document in documents]


class Index:
    """Passages are known by their place in `passages`."""

    def __init__(self, documents: list[Document], section_bytes: int) -> None:
        self.edition = _edition(documents)
        self.passages: list[Excerpt] = []
        self._starts: dict[UUID, int] = {}
        self._sections: dict[Excerpt, Section] = {}
        # Among several documents, a question often names the one that it means.
        self._titles = {document.id: document.dated_title for document in documents if len(documents) > 1}
        corpus = []
        for document in documents:
            rows = document.passages.filter(position__lt=document.passage_count).order_by("position")
            if not (found := list(rows.values_list("terms", *FIELDS))):
                raise Refusal(404, f"{document.name} has been deleted.")
            passages = [Excerpt(*row[1:]) for row in found]
            self._starts[document.id] = len(self.passages)
            self.passages += passages
            names = list(set(terms(f"{document.dated_title} {document.name}"))) if self._titles else []
            # bm25s cannot index a corpus with no words at all.
            corpus += [[*map(sys.intern, row[0].split()), *names] or ["-"] for row in found]
            for section in group_sections(passages, section_bytes, document.dated_title):
                self._sections |= dict.fromkeys(section.passages, section)
        self._keywords = bm25s.BM25()
        self._keywords.index(corpus, show_progress=False)
        self._places = {passage: place for place, passage in enumerate(self.passages)}
        self._vectors: faiss.IndexIDMap | None = None
        self._embedded = dict.fromkeys(self._starts, 0)
        self._lock = threading.Lock()

    def section_of(self, passage: Excerpt) -> Section | None:
        return self._sections.get(passage)

    def successor(self, stored: Excerpt) -> Excerpt:
        """The passage that now holds most of a stored one, which an earlier reading may have cut otherwise."""
        if stored in self._sections:
            return stored
        words = set(terms(stored.text))
        page = [one for one in self.passages if (one.document_id, one.page) == (stored.document_id, stored.page)]
        return max(page, key=lambda one: len(words & set(terms(one.text))), default=stored)

    def described(self, passage: Excerpt) -> str:
        return f"{self._titles.get(passage.document_id, '')}\n{passage.in_context}".lstrip()

    def add_new_vectors(self, documents: list[Document]) -> None:
        with self._lock:
            for document in documents:
                new = range(self._embedded[document.id], document.embedded_count)
                rows = Passage.objects.filter(document=document, position__gte=new.start, position__lt=new.stop)
                # They are gone if the document has just been deleted, or read anew.
                if new and len(
                    found := list(filter(None, rows.order_by("position").values_list("vector", flat=True)))
                ) == len(new):
                    vectors = np.frombuffer(b"".join(found), np.float32).reshape(len(new), -1)
                    self._vectors = self._vectors or faiss.IndexIDMap(faiss.IndexFlatIP(vectors.shape[1]))
                    self._vectors.add_with_ids(vectors, np.array(new) + self._starts[document.id])
                    self._embedded[document.id] = new.stop

    def by_keywords(self, query: str, count: int, within: Section | None = None) -> list[Excerpt]:
        scores = self._keywords.get_scores_from_ids(self._keywords.get_tokens_ids(terms(query)))
        places = np.flatnonzero(scores)
        if within:
            places = np.intersect1d(places, self._places_in(within))
        return [self.passages[place] for place in places[np.argsort(-scores[places], kind="stable")[:count]]]

    def by_vector(self, query: NDArray[np.float32], count: int, within: Section | None = None) -> list[Excerpt]:
        with self._lock:
            if self._vectors is None:
                return []
            selector = faiss.IDSelectorBatch(self._places_in(within)) if within else None
            only = faiss.SearchParameters(sel=selector)  # type: ignore[call-arg]
            places = self._vectors.search(query[None], count, params=only)[1][0]
        return [self.passages[place] for place in places if place >= 0]

    def _places_in(self, section: Section) -> NDArray[np.int64]:
        return np.array([self._places[passage] for passage in section.passages])


_kept: OrderedDict[tuple[frozenset[UUID], int], Index] = OrderedDict()
_keeping = threading.Lock()


def index_for(documents: list[Document], section_bytes: int) -> Index:
    """It is built anew when a document's passages have changed. Vectors are added as they come."""
    key = frozenset(document.id for document in documents), section_bytes
    documents = sorted(documents, key=lambda document: document.created_at)
    if not (index := _kept.get(key)) or index.edition != _edition(documents):
        index = Index(documents, section_bytes)
    with _keeping:
        _kept[key] = index
        _kept.move_to_end(key)
        while len(_kept) > 1 and sum(len(kept.passages) for kept in _kept.values()) > KEPT_PASSAGES:
            _kept.popitem(last=False)
    index.add_new_vectors(documents)
    return index


def drop_indexes(document_id: UUID) -> None:
    with _keeping:
        for key in [key for key in _kept if document_id in key[0]]:
            del _kept[key]
