import os
import subprocess
import sys

from playwright.sync_api import expect

from docqa.bench.scratch import free_port
from tests.pdfs import make_pdf, report
from tests.served.browser.conftest import Person
from tests.served.browser.steps import PASSWORD, ask, choose, confirm, enter, name_it, press, upload
from tests.served.running import BUILT, Script, serving

MENU = "Account and settings"


def test_an_older_tab_can_sign_out_and_the_first_link_works_once(person, page, first_link):
    (newer := page.context.new_page()).goto("/sign-in")
    enter(newer, person.name, PASSWORD, "Sign in")
    expect(newer.get_by_role("heading", name="Library")).to_be_visible()
    choose(page, MENU, "Sign out")
    expect(page.get_by_role("heading")).to_have_text("Sign in")
    page.goto(first_link)
    expect(page.get_by_role("heading")).to_contain_text("has been used")


def test_a_key_runs_both_examples_until_it_is_revoked(served, page, tmp_path):
    choose(page, MENU, "Account and API keys")
    page.get_by_label("Name of a new key").fill("nightly")
    press(page, "Create key")
    expect(page.locator("#key")).to_contain_text("dq-")
    key = page.locator("#key").inner_text()
    (tmp_path / "report.pdf").write_bytes(make_pdf(report("Norvik", 2022)))
    for shell, example in (("sh", "#curl-example"), (sys.executable, "#python-example")):
        command, env = (
            [shell, "-c", page.locator(example).inner_text()],
            os.environ | {"DOCQA_KEY": key, "no_proxy": "*"},
        )
        assert "622 crowns" in subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    page.reload()
    assert key not in page.content()
    press(page, "Revoke nightly")
    confirm(page, "Revoke")
    assert Script(served.url, key).get("/api/v1/documents").status_code == 401


def test_an_administrator_adds_a_user_who_changes_a_password_that_is_then_reset(visit, admin):
    office = visit(admin)
    choose(office, MENU, "Users")
    office.get_by_label("Username").fill("newcomer")
    office.get_by_label("First password").fill(PASSWORD)
    press(office, "Add user")
    expect(office.locator("#users")).to_contain_text("newcomer")

    page = visit(Person("newcomer", None))
    assert page.goto("/users").status == 403
    page.goto("/account")
    for old, wanted in (("a guess", "The current password is wrong."), (PASSWORD, "Your password has been changed.")):
        page.get_by_label("Current password").fill(old)
        page.get_by_label("New password").fill("another long password")
        press(page, "Change password")
        expect(page.get_by_text(wanted)).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Account")).to_be_visible()

    choose(office, "Actions for newcomer", "Reset password")
    name_it(office, "a third long password", "Reset")
    page.reload()
    enter(page, "newcomer", "a third long password", "Sign in")
    expect(page.get_by_role("heading", name="Account")).to_be_visible()


def test_a_reader_shares_documents_but_no_conversations_until_removed(visit, people, page):
    page.locator("#workspace-menu").click()
    press(page, "New shared workspace")
    name_it(page, "Harbour office", "Create")
    page.get_by_label("Username").fill((guest := people()).name)
    press(page, "Add member")
    expect(page.locator("#members")).to_contain_text("Reader")
    members = page.url
    page.get_by_role("link", name="Library").click()
    upload(page, {"shared.pdf": make_pdf(["The Marrow Point lighthouse was built in 1874."])})
    expect(page.locator(".document")).to_contain_text("Ready to ask")

    theirs = visit(guest)
    theirs.locator("#workspace-menu").click()
    theirs.get_by_role("link", name="Harbour office").click()
    expect(theirs.get_by_role("link", name="shared.pdf")).to_be_visible()
    expect(theirs.get_by_role("button", name="Upload")).to_have_count(0)
    theirs.get_by_role("link", name="shared.pdf").click()
    expect(ask(theirs, BUILT)).to_contain_text("1874")
    assert page.goto(theirs.url).status == 404

    page.goto(members)
    choose(page, f"Actions for {guest.name}", "Remove")
    confirm(page, "Remove")
    assert theirs.reload().status == 404


def test_the_status_page_plots_replies_and_pauses_and_clears_the_cache(served, visit, admin, guide, owner):
    page = visit(admin)
    admin.script.answer(BUILT, document := admin.script.add(cache="now"))
    choose(page, MENU, "Status")
    expect(page.locator("#status")).to_contain_text("SmolLM2-135M-Instruct")
    expect(page.locator("#status")).to_contain_text("% of prompt tokens")
    expect(page.locator(".latency circle").last).to_be_visible()
    try:
        press(page, "Pause caching")
        expect(page.get_by_role("button", name="Resume caching")).to_be_visible()
        press(page, "Clear the cache")
        confirm(page, "Clear")
        assert served.kv_files(document) == []
        assert admin.script.patch(f"/api/v1/documents/{document}", json={"cache": "now"}).json()["cached"] == 0
        page.goto("/")
        expect(page.locator(".document")).to_contain_text("Caching is paused")
        page.go_back()
        press(page, "Resume caching")
        assert admin.script.settled(document)["cached"] == 1
    finally:
        admin.script.patch("/api/v1/cache", json={"paused": False})
        owner.patch(f"/api/v1/documents/{guide}", json={"cache": "now"})  # other tests count on it
        owner.settled(guide)


def test_people_can_sign_in_upload_and_read_before_there_is_a_model(browser, tmp_path):
    away = {"DOCQA_MODEL_SERVER_URL": f"http://127.0.0.1:{free_port()}"}
    with serving(tmp_path, until=lambda one: "first-account" in one.log.read_text(), **away) as early:
        page = browser.new_page()
        page.goto(early.log.read_text().partition("Create the first account: ")[2].split()[0])
        enter(page, "early", PASSWORD, "Create account")
        expect(page.locator(".notice")).to_contain_text("You can upload and read meanwhile")
        upload(page, {"early.pdf": make_pdf(["Some early text."])})
        expect(page.locator(".document")).to_contain_text("1 page")
        page.get_by_role("link", name="early.pdf").click()
        expect(page.locator(".textLayer")).to_contain_text("Some early text.")
        page.close()


def test_a_browser_can_call_the_api_only_with_its_csrf_token(page):
    assert page.request.get("/api/v1/documents").status == 200
    for path in ("/api/v1/ask", "/ask"):
        assert page.request.post(path, data={"question": BUILT}).status == 403


def test_the_api_reference_is_served_locally(page):
    choose(page, MENU, "API reference")
    expect(page.get_by_text("/api/v1/ask")).to_be_visible()
