"""Use by screen reader, by keyboard and on a phone, in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.pdfs import contract, make_pdf
from tests.served.browser.steps import PHONE, choose
from tests.served.running import BUILT


@pytest.fixture(scope="module")
def paths(admin):
    script = admin.script
    shared = script.post("/api/v1/workspaces", json={"name": "Office"}).json()["id"]
    document = script.add(make_pdf([*contract("$900"), "The lighthouse was built in 1874."]), workspace_id=shared)
    script.add(make_pdf([""]), workspace_id=shared)
    table = {"name": "Fees", "columns": [{"name": "annual fee"}, {"name": "due date"}], "document_ids": [document]}
    table = script.post("/api/v1/tables", json=table).json()["id"]
    script.settled(document)
    conversation = script.answer(BUILT, document)["conversation_id"]
    script.answer("Which gas makes up Jupiter?", conversation_id=conversation)
    listed = [
        f"/{name}?workspace={shared}&q=lighthouse" for name in ("", "search", "conversations", "tables", "members")
    ]
    others = ["/account", "/users", "/status", "/sign-in", "/nothing", f"/tables/{table}", f"/tables/{table}/edit"]
    return [*listed, *others, f"/documents/{document}/pages/1", f"/conversations/{conversation}"]


def serious(page):
    found = Axe().run(page).response["violations"]
    return [(page.url, one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]


@pytest.mark.parametrize(
    "screen", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["desk", "phone"]
)
def test_axe_finds_nothing_serious_and_no_page_is_wider_than_the_screen(visit, admin, paths, screen):
    page, found = visit(admin, **screen), []
    for path in paths:
        page.goto(path)
        if page.locator("#conversation").count():
            expect(page.locator(".textLayer").first).to_be_attached()
        found += serious(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], path
    page.locator(".timing summary").first.click()
    page.get_by_label("Actions for this conversation").click()
    found += serious(page)
    page.get_by_role("button", name="Delete").click()
    assert found + serious(page) == []


def test_the_keyboard_alone_asks_opens_a_quote_and_renames(person, page):
    def tab_to(target, key="Tab"):
        for _ in range(40):
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        pytest.fail("The keyboard never reached it.")

    person.script.add(cache="never")
    page.reload()
    tab_to(page.get_by_label("Actions for guide.pdf"))
    tab_to(page.get_by_role("button", name="Rename"))
    page.keyboard.type("Island\n")
    expect(page.get_by_label("Actions for Island")).to_be_focused()
    tab_to(page.get_by_role("link", name="Island"), "Shift+Tab")
    expect(page.get_by_label("Question", exact=True)).to_be_focused()
    page.keyboard.type(f"{BUILT}\n")
    expect(page.locator("#announcer")).to_contain_text("1874")
    tab_to(page.locator(".citation").first, "Shift+Tab")
    expect(page.locator(".quoted").first).to_be_in_viewport()


def test_a_chosen_theme_outranks_the_systems_and_is_kept(page):
    def brightness():
        return page.evaluate("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/))")

    assert brightness() > 200
    page.get_by_label("Account and settings").click()
    page.get_by_label("Theme").select_option("Dark")
    page.reload()
    choose(page, "Account and settings", "Status")
    assert brightness() < 50
