import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.pdfs import FACTS, make_pdf
from tests.served.browser.steps import PHONE, ask, press
from tests.served.running import BUILT
from tests.typeset import changed, scanned, text, typeset

SENTENCE = text("The Marrow Point lighthouse was built in 1874.", 120, 520, 14)


def turned_and_cropped(page):
    page.set_cropbox(60, 100, 560, 700)
    page.set_rotation(90)


PAGES = {
    "typed": lambda: typeset(SENTENCE),
    "turned and cropped": lambda: changed(typeset(SENTENCE), turned_and_cropped),
    "scanned upside down": lambda: typeset(scanned(SENTENCE, 180)),
}


def around(found):
    rows, columns = np.nonzero(found)
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()])


def ink_and_highlight(page):
    """The boxes around the dark pixels and the yellow ones, as the screen shows them."""
    sheet = page.locator(".page:has(.quoted)")
    expect(sheet.locator(".textLayer")).to_be_attached()
    expect(sheet.locator(".quoted").first).to_be_in_viewport()
    red, _, blue = np.asarray(Image.open(io.BytesIO(sheet.screenshot())).convert("RGB"), int)[3:-3, 3:-3].transpose(
        2, 0, 1
    )
    return around(red < 110), around(red - blue > 60)


def drag_over(page, first, last):
    start, end = first.bounding_box(), last.bounding_box()
    page.mouse.move(start["x"] + 1, start["y"] + start["height"] / 2)
    page.mouse.down()
    page.mouse.move(end["x"] + end["width"] - 1, end["y"] + end["height"] / 2, steps=5)
    page.mouse.up()


@pytest.mark.parametrize("kind", PAGES)
def test_a_highlight_lies_on_its_words(visit, person, kind):
    document = person.script.add(PAGES[kind](), cache="never")
    page = visit(person, viewport={"width": 1400, "height": 1400})
    page.goto(f"/documents/{document}")
    ask(page, BUILT).locator(".citation").first.click()
    assert np.abs(np.subtract(*ink_and_highlight(page))).max() < 12
    press(page, "Zoom out")
    expect(page.locator(".page")).to_have_attribute("data-loaded", "true")
    assert np.abs(np.subtract(*ink_and_highlight(page))).max() < 12

    if "scanned" in kind:
        words = page.locator(".textLayer span")
        drag_over(page, words.first, words.last)
        press(page, "Ask about the selection")
        page.get_by_label("Find in the document").fill("lighthouse was")
        expect(page.get_by_label("Matches")).to_have_text("1/1")
        assert (
            "Point lighthouse was built" in page.locator("#about").inner_text() + page.locator("textarea").input_value()
        )


def test_selected_text_is_what_a_question_is_about(person, page):
    page.goto(f"/documents/{person.script.add(make_pdf(FACTS), cache='never')}/pages/2")
    line = page.locator(".textLayer span", has_text="The ferry to Ostby")
    drag_over(page, line, line)
    press(page, "Ask about the selection")
    turn = ask(page, "What is the price?")
    expect(turn.locator(".asked q")).to_contain_text("costs 12 crowns")
    expect(turn.locator(".sources b")).to_have_text("Page 2")
    expect(page.locator("#about")).to_be_hidden()

    page.get_by_label("Find in the document").fill("cardamom")
    expect(page.locator(".textLayer .highlight")).to_be_in_viewport()
    page.reload()
    expect(page.locator("#page-number")).to_have_value("3")


def test_a_thousand_pages_open_with_only_those_in_view_drawn(person, page):
    document = person.script.upload(make_pdf([f"This is sheet {n}." for n in range(1, 1001)]), cache="never").json()[
        "id"
    ]
    page.goto(f"/documents/{document}/pages/777")
    expect(page.locator(".textLayer", has_text="This is sheet 777.")).to_be_in_viewport()
    expect(page.locator("#page-count")).to_have_text("of 1,000")
    assert page.locator(".page canvas").count() < 8
    person.script.delete(f"/api/v1/documents/{document}")


def test_on_a_phone_a_citation_turns_to_the_document(visit, person):
    page = visit(person, **PHONE)
    page.goto(f"/documents/{person.script.add(cache='never')}")
    expect(page.locator("#viewer")).to_be_hidden()
    ask(page, BUILT).locator(".citation").first.tap()
    expect(page.locator(".quoted").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#conversation")).to_be_hidden()
    press(page, "Conversation")
    expect(page.locator(".answer")).to_be_visible()
