"""Columns, paragraphs, headings and running headers."""

from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from docqa.pdf.identity import identify
from docqa.pdf.layout import PageWords, lay_out
from docqa.pdf.words import Word
from tests.docqa.pdf.opening import pages_of, paragraphs
from tests.typeset import BOLD, HARBOUR, SCHOOL, lines, row, text, typeset

LEFT, RIGHT = lines(HARBOUR, 50, 130, 48), lines(SCHOOL, 310, 130, 48)
ACROSS = [draw for pair in zip_longest(LEFT, RIGHT) for draw in pair if draw]
TITLE = text("A Year on the Island, as Its People Told It", 300, 90, 18, BOLD, "centre")


@pytest.mark.parametrize("body", [LEFT + RIGHT, RIGHT + LEFT, ACROSS], ids=["in order", "backwards", "straight across"])
def test_columns_are_read_in_turn_however_they_were_drawn(body):
    page = pages_of(typeset(body + TITLE + lines(HARBOUR, 50, 260)))[0]
    assert paragraphs(page) == ["A Year on the Island, as Its People Told It", HARBOUR, SCHOOL, HARBOUR]
    assert [block.kind for block in page.blocks] == ["heading", "paragraph", "paragraph", "paragraph"]


def test_three_columns_whose_lines_are_not_level():
    drawn = lines(HARBOUR, 40, 100, 32) + lines(SCHOOL, 220, 106, 32) + lines(HARBOUR, 400, 100, 32)
    assert paragraphs(pages_of(typeset(drawn))[0]) == [HARBOUR, SCHOOL, HARBOUR]


def test_a_sentence_goes_on_in_the_next_column_past_a_footnote():
    head, tail = HARBOUR.split(" a yard ")
    drawn = lines(f"{head} a yard", 50, 100, 40) + text("1 See the harbour log.", 50, 170, 7)
    drawn += lines(f"{tail} {SCHOOL}", 310, 100, 48)
    assert paragraphs(pages_of(typeset(drawn))[0]) == [f"{HARBOUR} {SCHOOL}", "1 See the harbour log."]


def test_headings_items_and_short_lines_stay_apart():
    items = [text("•", 50, y) + text(item, 70, y) for y, item in ((160, "Nets and ropes"), (172, "Paint and tar"))]
    drawn = lines(HARBOUR, 50, 100) + text("Stores", 50, 146, font=BOLD) + sum(items, [])
    page = pages_of(typeset(drawn + lines("Pier Road 4\nOstby", 50, 200)))[0]
    assert paragraphs(page) == [HARBOUR, "Stores", "• Nets and ropes", "• Paint and tar", "Pier Road 4", "Ostby"]
    assert page.blocks[1].kind == "heading"


def test_running_headers_and_page_numbers_stay_out_and_give_the_label():
    def page(number):
        header = text("Island Yearbook" if number % 2 else "Harbour Board", 50, 40, 9)
        return header + lines(HARBOUR, 50, 100) + text(f"Page {number} of 16", 300, 770, 9, align="centre")

    pages = pages_of(typeset(*map(page, range(11, 17))))
    assert {page.text for page in pages} == {HARBOUR}
    assert [page.label for page in pages] == [str(number) for number in range(11, 17)]


@pytest.mark.parametrize(
    "top",
    [
        lambda n: text(f"Invoice {4100 + n}", 50, 60),
        lambda n: text(f"Chapter {n}", 50, 60, 18),
        lambda n: text("The same first line on every page, which runs on", 50, 87.5),
        lambda n: row(60, "Boat", "Crew", font=BOLD) + row(75, f"Tern {n * 7}", str(n * 3)),
    ],
    ids=["a serial number", "a heading", "prose", "a table's heading"],
)
def test_what_only_looks_like_a_running_header_stays(top):
    pages = pages_of(typeset(*(top(number) + lines(HARBOUR, 50, 100) for number in range(1, 5))))
    assert not any(page.margins or page.text.startswith("The harbour") for page in pages)


@pytest.mark.parametrize(
    ("stated", "title"),
    [
        ("Microsoft Word - draft3.doc", "A Year on the Island, as Its People Told It"),
        ("Minutes of another meeting", "A Year on the Island, as Its People Told It"),
        ("A Year on the Island", "A Year on the Island"),
    ],
)
def test_the_title_is_one_that_the_first_page_bears_out(stated, title):
    pages = pages_of(typeset(TITLE + text("12 March 1989", 50, 115) + lines(HARBOUR, 50, 150)))
    assert identify(pages, stated) == (title, "12 March 1989")


def test_a_chapters_heading_is_no_title_and_a_date_in_prose_is_not_the_documents():
    chapter = lines(f"{HARBOUR} It reopened on May 4, 1961. {SCHOOL}", 50, 130)
    assert identify(pages_of(typeset(*(text(name, 50, 100, 16) + chapter for name in ("Boats", "Farms"))))) == ("", "")


TEXTS = ["word", "Word", "End.", "1,204", "(17)", "2019", "$", ")", "•", "1.", "—", "語", "שלום", "TOTAL", "a:"]
places = st.tuples(
    st.sampled_from(TEXTS),
    st.sampled_from([30, 50, 72, 94, 116, 200, 222, 244, 266, 330, 410]) | st.floats(0, 600),
    st.integers(1, 20).map(lambda line: 12.0 * line) | st.floats(0, 800),
    st.sampled_from([10, 10, 10, 6, 18]),
    st.booleans(),
)


@settings(max_examples=300)
@given(st.lists(places, min_size=20, max_size=120), st.sampled_from([None, lambda p: p[2:0:-1], lambda p: p[1:3]]))
def test_any_page_keeps_each_character_once_and_its_blocks_cover_it(drawn, order):
    words = [
        Word(text, x, x + 20, y, size, (0, 0, 1, 1), at, bold=bold)
        for at, (text, x, y, size, bold) in enumerate(sorted(drawn, key=order) if order else drawn)
    ]
    (page,) = lay_out([PageWords(7, (0, 0, 600, 800), words)])
    plain = page.text.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"))
    assert sorted("".join(plain.split())) == sorted("".join(place[0] for place in drawn))
    assert "".join("".join(paragraphs(page)).split()) == "".join(page.text.split())
    for block in page.blocks:
        rows = page.text[block.rows_start : block.end].split("\n") if block.kind == "table" else []
        assert all(row.strip() and row.count("\t") < len(block.columns) for row in rows)


def test_a_numbered_heading_on_each_page_is_no_running_header():
    pages = [text(f"Flat {n}", 50, 40, font=BOLD) + lines(HARBOUR, 50, 80) for n in (1, 2, 3)]
    assert [page.text[:6] for page in pages_of(typeset(*pages))] == ["Flat 1", "Flat 2", "Flat 3"]


def test_a_dropped_capital_begins_its_paragraph():
    assert pages_of(typeset(text("T", 50, 118, 36) + lines(HARBOUR[1:], 73, 100)))[0].text == HARBOUR


def test_a_negative_power_is_no_subtraction():
    drawn = text("About 10", 50, 100) + text("-3", 90.2, 96, 7) + text("grams remain in the jar.", 100, 100)
    assert pages_of(typeset(drawn))[0].text == "About 10⁻³ grams remain in the jar."
