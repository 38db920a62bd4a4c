import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pdfs import PICTURE, guide_pages, make_pdf, report
from tests.programs import chromium
from tests.served.running import BUILT

PASSWORD = "a long enough password"
MARKUP = "<img src=x onerror=alert(1)><b>bold"

expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=["--disable-quic"])


@pytest.fixture(scope="module")
def first_link(served, browser):
    """The newcomer's first step, which every other test here needs."""
    page = browser.new_page()
    page.goto(served.url)
    expect(page.get_by_text("There is no account yet")).to_be_visible()
    link = re.search(r"http://\S+/first-account/\S+", served.log.read_text())[0]
    page.goto(link)
    enter(page, "short", "Create account")
    expect(page.get_by_text("too short")).to_be_visible()
    enter(page, PASSWORD, "Create account")
    expect(page.get_by_text("No documents yet")).to_be_visible()
    return link


@pytest.fixture
def page(served, browser, first_link):
    page, faults = browser.new_page(base_url=served.url), []
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith((served.url, "data:")) or faults.append(request.url))
    page.goto("/")
    enter(page, PASSWORD, "Sign in")
    yield page
    page.close()
    assert faults == []


def enter(page, password, button):
    page.get_by_label("Username").fill("reader")
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name=button).click()


def upload(page, files):
    chosen = [{"name": name, "mimeType": "application/pdf", "buffer": data} for name, data in files.items()]
    page.get_by_label("PDF files").set_input_files(chosen)
    page.get_by_role("button", name="Upload").click()


def open_ready(page, name):
    expect(page.locator(".document", has_text=name)).to_contain_text("100% indexed")
    page.get_by_role("link", name=name).click()
    page.wait_for_url("**/documents/*")


def ask(page, question):
    expect(page.get_by_role("button", name="Ask")).to_be_visible()
    page.get_by_label("Question").fill(question)
    page.get_by_label("Question").press("Enter")


def test_the_first_link_works_once(page, first_link):
    page.get_by_role("button", name="Sign out").click()
    page.goto(first_link)
    expect(page.get_by_role("alert")).to_contain_text("has been used")


def test_upload_ask_follow_up_come_back_and_delete(served, page):
    upload(page, {"island.pdf": make_pdf(guide_pages())})
    expect(page.locator(".document", has_text="island.pdf")).to_contain_text("100% indexed")
    open_ready(page, "island.pdf")
    document = page.url.rpartition("/")[2]
    page.evaluate(
        """() => { window.seen = []; new MutationObserver(() => seen.push(
            [document.querySelectorAll('.sources[open] p').length, document.querySelector('.answer').textContent]
        )).observe(document.getElementById('turns'), {childList: true, subtree: true}) }"""
    )
    ask(page, BUILT)
    expect(page.locator("blockquote")).to_contain_text("built in 1874")
    expect(page.locator(".answer")).to_contain_text("1874")
    seen = page.evaluate("seen")
    assert seen[0][0] > 0
    assert len({text for _, text in seen}) > 1

    ask(page, "How tall is it?")
    expect(page.locator(".turn").nth(1).locator(".citation").first).to_have_text("Page 1")
    page.locator(".citation").first.click()
    expect(page.locator("mark")).to_contain_text("built in 1874")
    assert page.request.get(f"/documents/{document}/file").body().startswith(b"%PDF")

    page.goto("/")
    open_ready(page, "island.pdf")
    page.get_by_role("link", name=BUILT).click()
    expect(page.locator(".question")).to_have_text([BUILT, "How tall is it?"])

    page.goto("/")
    page.locator(".document", has_text="island.pdf").get_by_role("link", name="Delete").click()
    page.get_by_role("button", name="Delete").click()
    page.wait_for_url(served.url + "/")
    expect(page.get_by_text("island.pdf")).to_have_count(0)
    assert list(served.data.rglob(f"*{document}*")) == []


def test_an_answer_can_be_stopped(page):
    upload(page, {"long.pdf": make_pdf(guide_pages())})
    open_ready(page, "long.pdf")
    page.evaluate(
        """() => new MutationObserver(() => document.forms.ask.elements.stop.click())
            .observe(document.getElementById('turns'), {childList: true})"""
    )
    ask(page, "Summarise this")
    expect(page.get_by_text("Stopped before the end")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Stopped before the end")).to_be_visible()
    ask(page, BUILT)
    expect(page.locator(".timing")).to_have_count(1)


def test_a_decline_a_summary_and_a_question_to_the_library(page):
    upload(page, {f"{company}.pdf": make_pdf(report(company, 2022)) for company in ("Norvik", "Haldane")})
    open_ready(page, "Haldane.pdf")
    ask(page, "Which gas makes up most of Jupiter's atmosphere?")
    expect(page.locator(".sources[open]")).to_contain_text("Nearest passages")
    expect(page.locator(".citation")).to_have_count(0)
    ask(page, "Summarise this")
    expect(page.locator(".working progress")).to_be_visible()
    expect(page.locator(".coverage")).to_contain_text("Read 2 of 2 sections")
    expect(page.locator(".working")).to_have_count(0)

    page.goto("/")
    page.get_by_role("link", name="Ask all").click()
    ask(page, "What was the revenue of Norvik?")
    expect(page.locator(".coverage")).to_contain_text("Drew on 1 of")
    expect(page.locator(".citation").first).to_have_text("Norvik.pdf, page 2")
    page.get_by_label("Quote 1").click()
    expect(page.locator("mark")).to_contain_text("The revenue was")


def test_each_bad_file_and_bad_question_says_what_is_wrong(page):
    upload(page, {"notes.pdf": b"Just text.", "scan.pdf": make_pdf([PICTURE]), "good.pdf": make_pdf(["Some text."])})
    expect(page.get_by_role("alert")).to_have_text("notes.pdf: This file is not a PDF.")
    expect(page.locator(".document", has_text="scan.pdf")).to_contain_text("No text could be read")
    open_ready(page, "good.pdf")
    ask(page, " ")
    expect(page.get_by_role("alert")).to_have_text("The question is empty.")
    ask(page, "x" * 2001)
    expect(page.get_by_role("alert")).to_contain_text("the limit is 2,000")
    expect(page.get_by_label("Question")).to_have_value("x" * 2001)


def test_a_locked_file_asks_for_its_password_and_a_second_upload_adds_nothing(page):
    files = {"locked.pdf": make_pdf(["Some text."], encrypt="open-sesame"), "open.pdf": make_pdf(["Other text."])}
    upload(page, files)
    expect(page.locator(".document", has_text="open.pdf")).to_be_visible()
    for password, wanted in (("guess", "That password is wrong"), ("open-sesame", "docqa keeps an unlocked copy")):
        page.get_by_label("PDF password").fill(password)
        page.get_by_role("button", name="Unlock").click()
        expect(page.get_by_text(wanted)).to_be_visible()
    expect(page.get_by_label("PDF password")).to_have_count(0)
    upload(page, {"open.pdf": files["open.pdf"]})
    expect(page.get_by_role("alert")).to_have_text("open.pdf: You have this file already.")
    expect(page.locator(".document", has_text="open.pdf")).to_have_count(1)


def test_markup_stays_text(page):
    upload(page, {f"{MARKUP}.pdf": make_pdf([f"The sign reads {MARKUP}."])})
    open_ready(page, f"{MARKUP}.pdf")
    ask(page, f"What does {MARKUP} mean?")
    expect(page.locator(".timing")).to_be_visible()
    for part in ("h1", ".question", ".sources"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    assert page.locator("main img, main b").count() == 0


def test_someone_elses_pages_do_not_exist(page, owner, guide):
    conversation = owner.answer(BUILT, guide)["conversation_id"]
    paths = [f"/documents/{guide}{end}" for end in ("", "/delete", "/file", "/pages/1")]
    assert {page.request.get(path).status for path in [*paths, f"/conversations/{conversation}"]} == {404}
    assert "has been deleted" in page.request.get(f"/documents/{guide}/progress").text()
    token = {"X-CSRFToken": page.locator("[name=csrfmiddlewaretoken]").first.input_value()}
    for path in ("/ask", f"/documents/{guide}/delete", f"/documents/{guide}/cache"):
        assert page.request.post(path, form={"question": BUILT, "document": guide}, headers=token).status == 404


def test_a_browser_can_call_the_api_only_with_its_csrf_token(page):
    assert page.request.get("/api/v1/documents").status == 200
    assert page.request.post("/api/v1/ask", data={"question": BUILT}).status == 403


def test_the_api_docs_are_served_locally(page):
    page.get_by_role("link", name="API").click()
    expect(page.get_by_text("/api/v1/ask")).to_be_visible()


def test_the_page_reads_ahead_while_a_question_is_typed_and_stores_nothing(page):
    upload(page, {"typing.pdf": make_pdf([*guide_pages(), "A page that no other upload has."])})
    open_ready(page, "typing.pdf")
    with page.expect_response("**/prefill", timeout=120_000) as hint:
        page.get_by_label("Question").press_sequentially(BUILT)
    assert hint.value.status == 204
    page.reload()
    expect(page.get_by_text("Conversations")).to_have_count(0)
