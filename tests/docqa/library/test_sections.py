from uuid import UUID

from hypothesis import given
from hypothesis import strategies as st

from docqa.library.excerpts import Excerpt
from docqa.library.models import Bond
from docqa.library.sections import group_sections


def excerpts(rows):
    return [Excerpt(UUID(int=0), page, "x" * size, heading="Heading", bond=bond) for page, size, bond in rows]


rows = st.lists(st.tuples(st.integers(1, 6), st.integers(1, 600), st.sampled_from(Bond)), max_size=40).map(sorted)


@given(rows, st.integers(620, 5000))
def test_sections_keep_every_passage_in_order_within_the_limit(rows, most_bytes):
    sections = group_sections(excerpts(rows), most_bytes, "Title")
    assert [passage for section in sections for passage in section.passages] == excerpts(rows)
    assert all(len(section.text.encode()) <= most_bytes for section in sections)


def test_one_mechanism_gives_a_page_or_the_whole_document():
    passages = excerpts([(page, 490, Bond.PROSE if at else Bond.PAGE) for page in (1, 2, 3) for at in range(4)])
    assert [len(section.passages) for section in group_sections(passages, 1000)] == [2] * 6
    assert [len(section.passages) for section in group_sections(passages, 3000)] == [4] * 3
    assert [len(section.passages) for section in group_sections(passages, 24_000)] == [12]
