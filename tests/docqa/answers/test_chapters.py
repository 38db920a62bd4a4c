from uuid import uuid4

from docqa.answers.chapters import Chapters
from docqa.library.excerpts import Excerpt
from docqa.library.models import Bond

DOCUMENT = uuid4()


def book(*texts):
    """A passage a page. A text with two lines opens with a heading."""
    return [
        Excerpt(DOCUMENT, page, text, bond=Bond.HEADING if "\n" in text else Bond.PARAGRAPH)
        for page, text in enumerate(texts, 1)
    ]


def pages(passages):
    return [passage.page for passage in passages]


def test_a_chapter_runs_through_its_subheadings_and_its_line_in_the_contents_is_passed_over():
    texts = ["Chapter 2 Tides\n5", "Chapter 1 Winds\nA", "Chapter II Tides\nB", "Neaps\nC", "D", "Chapter 3 Fog\nE"]
    assert pages(Chapters(book(*texts), []).numbered("chapter", "2")) == [3, 4, 5]


def test_bare_numbers_count_as_chapters_or_sections():
    chapters = Chapters(book("1 Winds\nA", "2 Tides\nB", "2.1 Neaps\nC", "2.2 Springs\nD", "3 Fog\nE", "Index\nF"), [])
    assert pages(chapters.numbered("section", "2")) == [2, 3, 4]
    assert pages(chapters.numbered("section", "2.1")) == [3]
    assert pages(chapters.titled("the fog")) == [5]
    assert pages(chapters.numbered("section", "9")) == pages(chapters.titled("ice")) == []


def test_bookmarks_go_before_printed_headings():
    marks = [("Winds", 1, 0), ("Gales", 2, 1), ("Tides", 4, 0), ("Lost", None, 0)]
    bookmarks = [{"title": title, "page": page, "level": level} for title, page, level in marks]
    assert pages(Chapters(book("Winds\nA", "Gales\nB", "C", "Tides\nD"), bookmarks).titled("winds")) == [1, 2, 3]
