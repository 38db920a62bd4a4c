import json

import pytest
from playwright.sync_api import expect

from tests.pdfs import filler, guide_pages, make_pdf
from tests.served.browser.steps import MARKUP, ask, choose, confirm, downloaded, name_it, press, send
from tests.served.running import BUILT, TICKET

WATCH = """() => { window.seen = []; new MutationObserver(() => seen.push(
    [document.querySelectorAll('.sources li').length, document.querySelector('.answer').textContent]
)).observe(document.getElementById('turns'), {childList: true, subtree: true}) }"""


@pytest.fixture(scope="module")
def island(person):
    return person.script.add(name="island.pdf", cache="now")


@pytest.fixture(scope="module")
def register(person):
    """Its summary takes several seconds."""
    return person.script.add(make_pdf([filler(number) for number in range(10)]), cache="never")


@pytest.fixture
def page(page, island):
    page.goto(f"/documents/{island}")
    return page


def test_sources_come_first_then_a_cited_answer_that_can_be_copied_and_retried(page):
    page.evaluate(WATCH)
    turn = ask(page, BUILT)
    (sources, text), *later = page.evaluate("seen")
    assert (sources > 0, text) == (True, "")
    assert len({text for _, text in later}) > 1
    expect(turn.locator(".answer")).to_contain_text("1874")
    expect(turn.locator(".citation").first).to_contain_text("built in 1874")

    turn.get_by_text("% cached").click()
    expect(turn.locator(".legend")).to_contain_text("Searching")
    assert sum(part.bounding_box()["width"] for part in turn.locator(".bar rect").all()) == pytest.approx(
        turn.locator(".bar").bounding_box()["width"], abs=2
    )
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(turn, "Copy the answer")
    assert "built in 1874.” (Page 1)" in page.evaluate("navigator.clipboard.readText()")

    first = ask(page, "How tall is it?").get_attribute("data-url")
    press(page, "Retry")
    expect(page.locator(".turn").last).not_to_have_attribute("data-url", first)
    page.reload()
    expect(page.locator(".question")).to_have_text([BUILT, "How tall is it?"])


def test_a_decline_shows_the_nearest_passages_and_a_bad_question_is_kept(page):
    turn = ask(page, "Which gas makes up most of Jupiter's atmosphere?")
    expect(turn).to_contain_text("Nearest passages")
    expect(turn.locator(".citation")).to_have_count(0)
    send(page, " ")
    expect(page.locator("#ask .error")).to_have_text("The question is empty.")
    send(page, "x" * 2001)
    expect(page.locator("#ask .error")).to_contain_text("the limit is 2,000")
    page.reload()
    expect(page.get_by_label("Question", exact=True)).to_have_value("x" * 2001)


def test_a_summary_outlives_a_reload_and_a_dropped_connection(page, register):
    page.goto(f"/documents/{register}")
    press(page, "Summarise")
    expect(page.locator(".turn .work")).to_contain_text("of 10")
    page.reload()
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    page.context.set_offline(True)
    expect(page.locator("#ask .error")).to_contain_text("Trying again")
    page.context.set_offline(False)
    expect(page.locator(".coverage")).to_have_text("Read 10 of 10 sections.")
    expect(page.locator(".answer")).to_contain_text("Page 10")
    expect(page.locator("#ask .error")).to_be_hidden()


def test_an_answer_can_be_stopped(page, register):
    page.goto(f"/documents/{register}")
    press(page, "Summarise")
    expect(page.locator(".turn .work")).to_be_visible()
    press(page, "Stop")
    expect(page.locator(".stopped")).to_be_visible()
    page.reload()
    expect(page.locator(".stopped")).to_be_visible()
    expect(ask(page, "What does the register note?")).to_contain_text("calm weather")


def test_history_is_searched_renamed_exported_and_deleted(page):
    ask(page, TICKET)
    page.get_by_label("New conversation").click()
    choose(page, "Earlier conversations", TICKET)
    expect(page.locator(".question")).to_have_text([TICKET])

    page.get_by_role("link", name="Conversations", exact=True).click()
    page.get_by_role("searchbox").fill("FERRY crowns")
    page.keyboard.press("Enter")
    expect(page.locator(".list h2")).to_have_text([TICKET])
    choose(page, f"Actions for {TICKET}", "Rename")
    name_it(page, "Fares", "Rename")
    name, text = downloaded(page, "Actions for Fares", "Export as Markdown")
    assert name == "Fares.md"
    assert all(part in text.decode() for part in (f"## {TICKET}", "12 crowns", "island.pdf, page 2"))
    assert json.loads(downloaded(page, "Actions for Fares", "Export as JSON")[1])["turns"][0]["question"] == TICKET
    choose(page, "Actions for Fares", "Delete")
    confirm(page, "Delete")
    expect(page.get_by_text("No conversation has those words")).to_be_visible()


def test_the_page_reads_ahead_while_a_question_is_typed_and_stores_nothing(person, page):
    before = person.script.get("/api/v1/conversations").json()["count"]
    with page.expect_response("**/prefill") as hint:
        page.get_by_label("Question", exact=True).press_sequentially(BUILT)
    assert hint.value.status == 204
    assert person.script.get("/api/v1/conversations").json()["count"] == before


def test_markup_in_a_pdf_a_name_a_question_and_an_answer_stays_text(person, page):
    name = f"\"'{MARKUP} *x* [a](b).pdf"
    ids = [person.script.add(make_pdf([f"The sign reads {MARKUP}. {line}"]), name=name) for line in guide_pages()[:2]]
    response = page.goto("/conversations/new?" + "&".join(f"document={one}" for one in ids))
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in response.headers["content-security-policy"]
    turn = ask(page, f"In each document, what does the sign with {MARKUP} read?")
    for part in (".question", ".sources"):
        expect(turn.locator(part)).to_contain_text(MARKUP)
    expect(turn.locator(".answer")).to_contain_text(name)
    expect(page.locator(".textLayer").first).to_contain_text(MARKUP)

    columns = [{"name": MARKUP}, {"name": "What does the sign read?"}]
    table = person.script.post("/api/v1/tables", json={"name": MARKUP, "columns": columns, "document_ids": ids}).json()
    for path in (page.url, "/", "/conversations", "/search?q=sign", "/tables", f"/tables/{table['id']}", "/tables/new"):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator("[onerror], b:text-matches('^bold')").count() == 0
