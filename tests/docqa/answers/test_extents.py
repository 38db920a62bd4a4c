import pytest
from hypothesis import given
from hypothesis import strategies as st

from docqa.answers.extents import extent_of


@pytest.mark.parametrize(
    ("question", "pages", "chapter"),
    [
        ("Summarise this", (), ()),
        ("Can you give me a brief summary of the document, please?", (), ()),
        ("Summarize this contract in 3 bullet points, thanks", (), ()),
        ("Give me a summary of the attached PDF in plain English", (), ()),
        ("Summarize pages 3, 7 and 9-10", ((3, 3), (7, 7), (9, 10)), ()),
        ("Summarize chapters 2 and 4 to 5", (), ("chapter", "2", "4", "5")),
        ("What is this about?", (), ()),
        ("What is on page 12?", ((12, 12),), ()),
        ("summarize pp. 3-5", ((3, 5),), ()),
        ("What does the last page say?", ((-1, -1),), ()),
        ("What does chapter 3 say?", (), ("chapter", "3")),
        ("Sum up Part IV", (), ("part", "4")),
        ("What is the second chapter about?", (), ("chapter", "2")),
        ("Fasse das Dokument zusammen.", (), ()),
        ("¿Qué dice la página 2?", ((2, 2),), ()),
        ("Перескажи главу 2", (), ("главу", "2")),
        ("总结第三章", (), ("", "3")),
    ],
)
def test_a_request_for_an_overview(question, pages, chapter):
    extent = extent_of(question)
    assert (extent.overview, extent.pages, extent.chapter, extent.subject) == (True, pages, chapter, "")


@pytest.mark.parametrize(
    "question",
    [
        "Was summary judgment granted?",
        "What was the quarrel about?",
        "What is the total on page 3?",
        "Does the fee sum up to 100?",
        "May I summarize the data?",
        "What part did he play?",
        "How many pages does the form have?",
    ],
)
def test_an_ordinary_question(question):
    assert not extent_of(question).overview


@given(
    st.text()
    | st.lists(st.sampled_from("page pages 0 7 to - chapter IV last 第 页 章 summarise".split())).map(" ".join)
)
def test_any_text_gives_pages_in_order_or_a_chapter_but_not_both(question):
    extent = extent_of(question)
    assert all(first <= last and not extent.chapter for first, last in extent.pages)


@given(st.integers(1, 5000), st.integers(1, 5000), st.sampled_from(["-", " to ", " – ", " through "]))
def test_a_range_of_pages_is_read_whichever_way_it_is_written(one, other, joint):
    assert extent_of(f"Summarise pages {one}{joint}{other}.").pages == ((min(one, other), max(one, other)),)
