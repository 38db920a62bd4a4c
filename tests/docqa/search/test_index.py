import numpy as np

from docqa.library.models import Document
from docqa.search.index import index_for
from docqa.search.ranking import fuse
from docqa.search.terms import terms
from tests.docqa.scripted import MODEL


def test_terms_ignore_case_endings_ligatures_and_missing_spaces():
    assert terms("What were the ﬁnal Crossings?") == terms("final crossing")
    assert terms("288,000 of 41.5 in 1,2") == ["288000", "41.5", "1", "2"]
    assert terms("黑豹队2015") == ["黑豹", "豹队", "2015"]
    assert terms("маяками") == terms("Маяк")


def test_keywords_find_a_passage_before_it_is_embedded(read):
    index = index_for([read()], MODEL)
    assert index.by_keywords("price of ferry tickets", 1)[0].page == 2
    assert index.by_keywords("zebra", 5) == index.by_keywords("?", 5) == []
    assert not index.keyword_scores("ferry", 5, index.places_of(index.section_of(index.passages[0]).passages))
    assert index.by_vector(np.ones(3, np.float32), 5) == []


def test_a_document_without_words_can_be_indexed(read):
    assert index_for([read(["? ! ..."])], MODEL).by_keywords("anything", 5) == []


def test_vectors_join_the_index_as_they_are_made(read):
    documents = [read(["Another document."]), read()]
    document, axes = documents[1], np.eye(50, dtype=np.float32)
    Document.objects.update(embedder=MODEL.embedder)
    for count in (1, document.passage_count):
        for position in range(count):
            document.passages.filter(position=position).update(vector=axes[position].tobytes())
        document.embedded_count, document.embedder = count, MODEL.embedder
        index = index_for(documents, MODEL.model_copy(update={"vector_size": 50}))
        found = index.by_vector(axes[count - 1], 50)
        assert (len(found), found[0].text) == (count, document.passages.get(position=count - 1).text)
    assert {hit.page for hit in index.by_vector(axes[0], 50, within=index.places_of(found[:1]))} == {3}


def test_fusion_favours_what_both_searches_found():
    assert fuse(["a", "both"], ["b", "both"]) == ["both", "a", "b"]
