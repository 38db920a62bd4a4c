import base64
import re

from playwright.sync_api import expect

from tests.pdfs import PICTURE, make_pdf, report
from tests.served.browser.steps import ask, choose, confirm, downloaded, name_it, press, upload

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) dataTransfer.items.add(new File([Uint8Array.fromBase64(data)], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def row(page, name):
    return page.locator(".document", has_text=name)


def test_a_newcomer_gets_an_answer_from_the_sample(visit, people):
    page = visit(people())
    press(page, "Try a sample PDF")
    expect(page.locator("#subject")).to_contain_text("Ready to ask")
    expect(ask(page, "What is the notice period?").locator(".answer")).to_contain_text("90 days")


def test_dropped_files_get_thumbnails_and_can_be_renamed_downloaded_and_deleted(served, person, page):
    files = {f"drop-{number}.pdf": make_pdf([f"Text number {number}."]) for number in range(3)}
    page.evaluate(DROP, [[name, base64.b64encode(data).decode()] for name, data in files.items()])
    for name in files:
        expect(row(page, name)).to_contain_text("Ready to ask")
    expect(row(page, "drop-0").locator("img")).to_have_js_property("naturalHeight", 240)

    choose(page, "Actions for drop-0.pdf", "Rename")
    name_it(page, "Grüße", "Rename")
    assert downloaded(page, "Actions for Grüße", "Download") == ("Grüße.pdf", files["drop-0.pdf"])

    document = row(page, "Grüße").get_by_role("checkbox").get_attribute("value")
    choose(page, "Actions for Grüße", "Delete")
    expect(page.get_by_role("alertdialog")).to_contain_text("every answer and table row")
    confirm(page, "Delete")
    expect(row(page, "Grüße")).to_have_count(0)
    assert list(served.data.rglob(f"*{document}*")) == []

    page.locator("#choose-all").check()
    press(page, "Delete")
    confirm(page, "Delete")
    expect(page.get_by_text("No documents yet")).to_be_visible()


def test_each_bad_file_says_what_is_wrong_and_a_failed_one_can_be_retried(page):
    upload(page, {"notes.pdf": b"Just text.", "blank.pdf": make_pdf([""]), "good.pdf": make_pdf(["Some text."])})
    expect(page.locator("#upload-results")).to_have_text("notes.pdf: This file is not a PDF.")
    expect(row(page, "good.pdf")).to_contain_text("Ready to ask")
    expect(row(page, "blank.pdf")).to_contain_text("It is blank")
    with page.expect_response("**/retry") as retried:
        press(page, "Retry")
    assert retried.value.json()["error"] is None
    expect(page.locator("#toast")).to_have_text("Trying again.")


def test_a_locked_file_asks_for_its_password_and_a_second_upload_adds_nothing(page):
    files = {"locked.pdf": make_pdf(["Some text."], encrypt="open-sesame"), "open.pdf": make_pdf(["Other text."])}
    upload(page, files)
    expect(row(page, "open.pdf")).to_be_visible()
    for password, wanted in (("guess", "That password is wrong"), ("open-sesame", "docqa keeps an unlocked copy")):
        page.get_by_label("PDF password").fill(password)
        press(page, "Unlock")
        expect(page.get_by_text(wanted)).to_be_visible()
    expect(page.get_by_label("PDF password")).to_have_count(0)
    upload(page, {"open.pdf": files["open.pdf"]})
    expect(page.locator("#upload-results")).to_have_text("open.pdf: You have this file already.")
    expect(row(page, "open.pdf")).to_have_count(1)


def test_a_collection_is_made_searched_asked_and_deleted(person, page):
    for company in ("Norvik", "Haldane", "Ostby"):
        person.script.add(make_pdf(report(company, 2022)), name=f"{company}.pdf", cache="never")
    page.reload()
    page.get_by_label("Select Norvik.pdf").check()
    press(page, "Add to a collection")
    for name in ("Haldane.pdf", None):
        page.get_by_role("combobox", name="Collection").fill("Ships")
        confirm(page, "Add")
        expect(page.locator("#collections")).to_contain_text("Ships 1" if name else "Ships 2")
        name and choose(page, f"Actions for {name}", "Add to a collection")
    page.get_by_role("link", name="Ships").click()
    expect(page.locator(".document h2")).to_have_text(["Haldane.pdf", "Norvik.pdf"])

    page.get_by_role("searchbox").fill("fleet ships")
    page.keyboard.press("Enter")
    expect(page.locator(".found mark").first).to_have_text("fleet")
    assert "Ostby" not in page.locator("main").inner_text()
    page.locator(".found a").first.click()
    expect(page.locator('[data-page-number="2"] .quoted').first).to_be_in_viewport()

    page.go_back(), page.go_back()
    page.get_by_role("link", name="Ask all").click()
    turn = ask(page, "What was the revenue of Norvik?")
    expect(turn.locator(".coverage")).to_contain_text("Drew on 1 of 2 documents")
    turn.get_by_label("Quote 1").click()
    expect(page.locator("#shown :checked")).to_have_text("Norvik.pdf")
    expect(page.locator('[data-page-number="2"] .quoted').first).to_be_in_viewport()

    page.go_back()
    choose(page, "Actions for Haldane.pdf", "Remove from this collection")
    expect(page.locator(".document h2")).to_have_text(["Norvik.pdf"])
    choose(page, "Actions for this collection", "Delete the collection")
    confirm(page, "Delete")
    expect(row(page, "Norvik.pdf")).to_be_visible()
    expect(page.locator("#collections")).not_to_contain_text("Ships")


def test_a_long_job_shows_the_time_left(person, page):
    upload(page, {"long.pdf": make_pdf([f"Page {number} has a line.\n" * 40 for number in range(900)] + [PICTURE])})
    expect(row(page, "long.pdf")).to_contain_text(re.compile(r"(Reading|Indexing), about \d+ \w+ left"))
    choose(page, "Actions for long.pdf", "Delete")
    confirm(page, "Delete")
