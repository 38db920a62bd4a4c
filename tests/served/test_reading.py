"""What users bring: scans, tables, locked files and odd names."""

import pytest

from docqa.bench.scratch import wait_for
from tests.docqa.pdf.opening import ink_share
from tests.pdfs import FACTS, make_pdf
from tests.served.running import BUILT
from tests.typeset import BOLD, endless, lines, row, scanned, text, typeset


def test_a_scan_is_answered_with_a_quote_whose_boxes_hold_its_words(owner):
    data = typeset(scanned(text("The Marrow Point lighthouse was built in 1874.", 60, 200, 14), 90))
    document = owner.upload(data, cache="never").json()["id"]
    answer = owner.answer(BUILT, document, wait=True)
    assert "1874" in answer["answer"]
    assert sum(ink_share(data, box) for box in answer["citations"][0]["boxes"]) > 0.9
    assert owner.state(document)["indexed"] == 1


def test_a_table_is_quoted_by_its_row_with_the_printed_page_number(owner):
    def mark(canvas):
        canvas.addPageLabel(0, "ROMAN_LOWER", 4)
        canvas.bookmarkPage("fares")
        canvas.addOutlineEntry("Fares", "fares")

    page = [mark, *text("Ferry Company Report", 50, 150, 20), *text("4 May 2020", 50, 175)]
    page += (
        row(220, "", "2019", "2018", font=BOLD)
        + row(235, "Fuel", "3,310", "2,870")
        + row(250, "Wages", "9,140", "8,020")
    )
    document = owner.add(typeset(page), cache="never")
    answer = owner.answer("What were the wages in 2018?", document)
    assert "8,020" in answer["answer"]
    (citation,) = answer["citations"]
    assert (citation["quote"], citation["label"]) == ("Wages\t9,140\t8,020", "iv")
    assert all(top < 248 / 800 < bottom for _, top, _, bottom in citation["boxes"])
    assert (owner.state(document)["title"], owner.state(document)["date"]) == ("Ferry Company Report", "4 May 2020")
    address = f"/api/v1/documents/{document}"
    assert owner.get(f"{address}/pages/1").json()["label"] == "iv"
    assert owner.get(f"{address}/outline").json() == {"items": [{"title": "Fares", "page": 1, "level": 0}]}


def test_a_question_finds_the_document_that_it_names_by_title(owner):
    documents = {
        name: owner.add(
            typeset(text(name, 50, 150, 20), lines(f"The company has {crew} employees.", 50, 200)), cache="never"
        )
        for name, crew in (("Skerry Boats", 14), ("Ostby Mills", 62))
    }
    for name, document in documents.items():
        answer = owner.answer(f"How many employees does {name} have?", *documents.values())
        assert answer["sources"][0]["document_id"] == document


@pytest.mark.parametrize(
    "name",
    [
        "REPORT.PDF",
        "no extension",
        'the "final" one\'s.pdf',
        "報告\u3000書.pdf",
        "می\u200cخواهم.pdf",
        "Terms&copy; 5%.pdf",
    ],
)
def test_a_name_is_kept_as_it_was_written(owner, name):
    document = owner.add(make_pdf(FACTS), name=name, cache="never")
    assert (owner.state(document)["name"], owner.state(document)["status"]) == (name, "ready")
    assert owner.get(f"/v1/files/{document}/content").content.startswith(b"%PDF")


def test_a_locked_file_says_whether_its_password_is_missing_or_wrong(owner):
    locked = make_pdf(FACTS, encrypt="right")
    errors = [owner.upload(locked, **form).json()["error"] for form in ({}, {"password": "wrong"})]
    assert [(error["status"], error["code"]) for error in errors] == [
        (400, "password_required"),
        (400, "wrong_password"),
    ]


def test_a_file_that_hangs_the_reader_holds_up_no_other(owner):
    hanging = owner.upload(endless()).json()["id"]
    good = owner.upload(make_pdf(["Some text."]), cache="never").json()["id"]
    wait_for(lambda: owner.state(good)["status"] == "ready", 300, "the good file")
    assert "page 1 of this PDF" in owner.settled(hanging)["error"]


def test_a_large_file_may_have_a_long_name_with_no_extension(owner):
    name = "No.3 " + "年度报告" * 22
    assert owner.upload(make_pdf(FACTS) + b"\n" * 3_000_000, name=name, cache="never").json()["name"] == name
