"""What makes search quick must not change what it finds."""

import numpy as np
import pytest
from asgiref.sync import async_to_sync
from hypothesis import given, settings
from hypothesis import strategies as st

from docqa import model_server
from docqa.answers.evidence import find_evidence
from docqa.search import vectors
from docqa.search.index import index_for
from docqa.search.keywords import Keywords
from docqa.search.terms import telling
from tests.docqa.scripted import MODEL, script_search
from tests.pdfs import filler

WORDS = st.lists(st.sampled_from("abcdef"), max_size=5)
TOWER = "The granite lighthouse at Marrow Point was built in 1874."


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(WORDS, min_size=1, max_size=90), WORDS, st.integers(1, 6), st.integers(0, 3))
def test_the_best_few_by_keywords_are_the_first_of_them_all(corpus, query, count, step):
    keywords, within = Keywords(corpus), np.arange(0, len(corpus), step) if step else None
    everything = keywords.best(query, len(corpus) + 1, within)[0].tolist()
    assert set(everything) == {at for at in range(0, len(corpus), step or 1) if set(query) & set(corpus[at])}
    assert keywords.best(query, count, within)[0].tolist() == everything[:count]
    assert keywords.counts("a", np.array([1]), np.array([9])) == sum("a" in words for words in corpus[1:9])


@pytest.mark.parametrize("within", [None, np.arange(1, 3000, 2)])
def test_a_shortlist_by_signs_finds_a_near_vector_and_never_a_missing_one(monkeypatch, within):
    monkeypatch.setattr(vectors, "EXACT", 500)
    monkeypatch.setattr(vectors, "SHORTLIST", 50)
    points, noise = np.random.default_rng(0).normal(size=(2, 3000, 100)).astype(np.float32)
    store = vectors.Vectors(3000, 100)
    store.add(1000, points[1000:])
    for place in range(1001, 3000, 100):
        found = store.nearest(points[place] + noise[place], 5, within)
        assert found[0] == place
        assert found.min() >= 1000 and (within is None or set(found) <= set(within))


@pytest.mark.parametrize(
    ("others", "question", "named", "is_reranked"),
    [
        ([], "When was the granite lighthouse at Marrow Point built?", "", False),
        ([TOWER.replace("1874", "stages")], "When was the granite lighthouse at Marrow Point built?", "", True),
        ([], "Which painters sketched or photographed the granite lighthouse?", "", True),
        ([], "Marrow Point lighthouse visitors?", "Marrow Point lighthouse", True),
    ],
    ids=["it stands out", "it has a rival", "it lacks most words", "it has only the document's name"],
)
def test_the_encoders_are_skipped_only_when_keywords_leave_no_doubt(
    read, monkeypatch, others, question, named, is_reranked
):
    script_search(monkeypatch)
    rerank, calls = model_server.rerank, []
    monkeypatch.setattr(model_server, "rerank", lambda *given: calls.append(given) or rerank(*given))
    index = index_for([read([TOWER, filler(1, 40), *others])], MODEL)
    evidence = async_to_sync(find_evidence)(index, question, given=frozenset(telling(named)))
    assert (evidence.sources[0].page, bool(calls)) == (1, is_reranked)
