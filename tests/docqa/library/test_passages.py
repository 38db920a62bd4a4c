from hypothesis import given
from hypothesis import strategies as st

from docqa.library.excerpts import Excerpt
from docqa.library.passages import passages
from docqa.library.places import span_of
from docqa.library.sections import group_sections
from docqa.library.sentences import MOST_BYTES, sentence_spans
from docqa.pdf.content import Block, PageText
from tests.docqa.pdf.opening import pages_of
from tests.typeset import BOLD, HARBOUR, SCHOOL, lines, row, text, typeset

words = st.lists(
    st.sampled_from(["word ", "End. ", "語", "。", "x" * 700, "🙂" * 200, "Long line " * 12, "cut-"]), min_size=1
)
prose = st.tuples(st.sampled_from(["heading", "paragraph", "note"]), words.map(lambda some: "".join(some).strip()))
cells = st.lists(st.sampled_from(["", "Fares", "Total", "2019", "1,204", "word " * 300 + "end"]), max_size=2)
table = st.lists(cells.map(lambda some: "\t".join([*some, "Tolls"])), min_size=1).map(lambda r: ("table", "\n".join(r)))


def page_of(number, parts):
    page = PageText(number)
    for kind, words in parts:
        start = len(page.text)
        page.text += f"{words}\n"
        page.blocks.append(Block(kind, start, start + len(words), 12, ["", "A", "B"] * (kind == "table"), start))
    return page


@given(st.lists(st.lists(prose | table, max_size=5), max_size=4))
def test_passages_and_quotes_are_exact_and_lose_nothing(parts):
    pages = [page_of(number, some) for number, some in enumerate(parts, 1)]
    found = [Excerpt.of(passage) for passage in passages(pages)]
    for piece in [*found, *(quote for passage in found for quote in passage.quotes())]:
        assert piece.text.strip()
        assert pages[piece.page - 1].text[piece.start :].startswith(piece.text)
        assert len(piece.body.encode()) <= (3 if piece.wording else 1) * MOST_BYTES
    in_order = sorted(found, key=lambda passage: (passage.page, passage.start))
    assert "".join("".join(p.text for p in in_order).split()) == "".join("".join(p.text for p in pages).split())


def test_sentences_run_over_abbreviations_and_keep_their_footnote_marks():
    text = "Heading\nThe U.S. Navy built the tower, as Fig. 2 shows.[4] It is 41.5 metres tall.² It is green."
    assert [text[start:end] for start, end in sentence_spans(text)] == [
        "Heading",
        "The U.S. Navy built the tower, as Fig. 2 shows.[4]",
        "It is 41.5 metres tall.²",
        "It is green.",
    ]


def sections(*pages, most_bytes=700):
    found = map(Excerpt.of, passages(pages_of(typeset(*pages))))
    return [section.text for section in group_sections(found, most_bytes, "Yearbook")]


def test_sections_begin_at_headings_and_carry_them():
    first = text("The island", 50, 100, 18) + text("Boats", 50, 130, 14) + lines(HARBOUR, 50, 150)
    second = text("Learning", 50, 220, 14) + sum((lines(SCHOOL, 50, y) for y in (240, 300, 360)), [])
    assert sections(first + second) == [
        f"Yearbook\n\nThe island\nBoats\n{HARBOUR}",
        f"Yearbook\n\nThe island\nLearning\n{SCHOOL}\n{SCHOOL}",
        f"Yearbook\n\nThe island / Learning\n{SCHOOL}",
    ]


def test_a_sentence_stays_whole_over_a_page_break_a_hyphen_and_a_footnote():
    head, tail = HARBOUR.split("mainland")
    first = lines(SCHOOL, 50, 500) + lines(f"{head}main-", 50, 600) + text("1 From the log.", 50, 680, 7)
    second = lines(f"land{tail}", 50, 200) + lines(SCHOOL, 50, 260)
    for most_bytes in range(300, 900, 50):
        found = sections(first, second, most_bytes=most_bytes)
        assert sum(HARBOUR in section for section in found) == 1, found


def test_each_value_of_a_long_table_keeps_its_label_and_heading_over_sections_and_pages():
    def rows(numbers):
        return sum((row(200 + 14 * at, f"Route {n}", f"{n}1", f"{n}2") for at, n in enumerate(numbers)), [])

    top = text("Trips by route were as follows:", 50, 160) + row(186, "", "2019", "2018", font=BOLD)
    found = sections(top + rows(range(1, 31)), rows(range(31, 61)))
    assert len(found) > 3
    assert all("Trips by route were as follows:" in section for section in found)
    assert [line for section in found for line in section.split("\n") if line.startswith("Route")] == [
        f"Route {n}: 2019 = {n}1; 2018 = {n}2" for n in range(1, 61)
    ]


def test_a_quote_from_an_older_reading_is_still_found():
    assert span_of("run\ntime fault", "A run-time fault.") == (2, 16)
    assert span_of("fault", "fault, fault", near=3) == (7, 12)
    assert span_of("elsewhere", "A run-time fault.") is None
