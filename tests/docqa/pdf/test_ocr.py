"""With the real OCR models."""

import string

import pytest

from docqa.pdf.pages import from_picture
from tests.docqa.pdf.opening import boxes_at, ink_share, pages_of, paragraphs
from tests.typeset import HARBOUR, SCHOOL, UNICODE, changed, lines, mismapped, row, scanned, text, typeset

NOTICE = text("The ferry leaves at noon.", 60, 100, 14) + text("Tickets are sold on board the boat.", 60, 150, 14)
SHOWN = ["The ferry leaves the north pier at noon each day", "and comes back from the mainland before dark."]


@pytest.mark.parametrize(("degrees", "shown_at"), [(0, 0), (90, 0), (180, 0), (270, 0), (90, 90), (0, 270)])
def test_a_scan_is_read_any_way_up_and_its_boxes_hold_the_ink(degrees, shown_at):
    data = changed(typeset(scanned(NOTICE, degrees)), lambda page: page.set_rotation(shown_at))
    assert pages_of(data)[0].needs_ocr
    page = pages_of(data, from_picture)[0]
    assert paragraphs(page) == ["The ferry leaves at noon.", "Tickets are sold on board the boat."]
    shares = [sum(ink_share(data, box) for box in boxes_at(page, phrase)) for phrase in paragraphs(page)]
    assert 0.3 < shares[0] < shares[1]
    assert sum(shares) > 0.9


def test_a_crooked_scan_keeps_its_columns_and_rows():
    table = row(260, "Route", "Trips", "Crew", "Fares") + row(278, "Ostby", "310", "14", "9,100")
    drawn = lines(HARBOUR, 50, 100, 48) + lines(SCHOOL, 310, 100, 48) + table + row(296, "Skerry", "52", "12", "700")
    page = pages_of(typeset(scanned(drawn, 2)), from_picture)[0]
    assert paragraphs(page)[:2] == [HARBOUR, SCHOOL]
    assert page.text.endswith("Route\tTrips\tCrew\tFares\nOstby\t310\t14\t9,100\nSkerry\t52\t12\t700")


@pytest.mark.parametrize(
    "meaning",
    [lambda code: 0xE000 + code, lambda code: code - 29, lambda code: 33 + code % 15, lambda code: code + 0x7F],
    ids=["private characters", "shifted letters", "symbols", "the wrong code page"],
)
def test_a_text_layer_of_garbage_gives_way_to_ocr(meaning):
    data = mismapped(SHOWN, {letter: f"{meaning(ord(letter)):04x}" for letter in string.ascii_letters})
    assert (pages_of(data)[0].text, pages_of(data)[0].needs_ocr) == ("", True)
    assert pages_of(data, from_picture)[0].text == " ".join(SHOWN)


def test_a_stamp_on_a_scan_is_kept_and_not_read_twice():
    data = typeset(scanned(NOTICE) + text("Filed as number 4471", 60, 40))
    layer, seen = pages_of(data)[0], pages_of(data, from_picture)[0]
    assert (layer.text, layer.needs_ocr) == ("Filed as number 4471", True)
    assert seen.text == "The ferry leaves at noon.\n\nTickets are sold on board the boat."


def test_a_script_that_ocr_lacks_is_unread_and_a_blank_scan_is_not():
    russian = lines(
        "Паром уходит в 12 часов, и возвращается домой\nещё до темноты, если позволяет погода.", 60, 100, font=UNICODE
    )
    pages = pages_of(typeset(scanned(russian), scanned([])), from_picture)
    assert [(page.text, page.unread) for page in pages] == [("", True), ("", False)]
