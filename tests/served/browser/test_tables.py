import csv
import io

from playwright.sync_api import expect

from tests.pdfs import contract, make_pdf
from tests.served.browser.steps import confirm, press


def test_a_table_is_filled_checked_extended_exported_and_deleted(person, page):
    person.script.add(make_pdf(contract("$1,250.50", "3 March 2027")), name="a.pdf", cache="never")
    person.script.add(make_pdf(contract("$900")), name="b.pdf", cache="never")
    page.reload()
    page.locator("#choose-all").check()
    press(page, "Make a table")
    page.get_by_role("textbox", name="Name").fill("Renewals")
    press(page, "Fill the table")
    expect(page.locator("#table-form .error")).to_have_text("Name at least one column.")
    page.get_by_label("What to find").first.fill("renewal date")
    press(page, "Fill the table")
    expect(page.locator("#grid td")).to_have_text(["2027-03-03 p. 2", "Not stated"])

    page.locator("#grid td a").click()
    expect(page.locator('[data-page-number="2"] .quoted')).to_be_in_viewport()
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Edit").click()
    press(page, "Add a column")
    page.keyboard.type("annual fee, as a number")
    press(page, "Save and fill what is new")
    expect(page.locator("#grid td.number")).to_have_text(["$1,250.50 p. 1", "$900 p. 1"])

    page.get_by_text("Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    rows = list(csv.reader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert [row[:3] for row in rows[1:]] == [["a.pdf", "2027-03-03", "1250.5"], ["b.pdf", "", "900"]]

    press(page, "Delete")
    confirm(page, "Delete")
    expect(page.get_by_text("No tables yet")).to_be_visible()


def test_filling_shows_progress_and_can_be_stopped_and_taken_up_again(person, page):
    ids = [
        person.script.upload(make_pdf(contract(f"${n}, less $5")), cache="never").json()["id"] for n in range(100, 112)
    ]
    table = {"name": "Fees", "columns": [{"name": "annual fee", "type": "number"}], "document_ids": ids}
    page.goto(f"/tables/{person.script.post('/api/v1/tables', json=table).json()['id']}")
    expect(page.locator("#filling")).to_contain_text("of 12 filled")
    press(page, "Stop filling")
    expect(page.locator("#grid")).to_contain_text("Not filled")
    press(page, "Fill the rest")
    expect(page.locator("#grid td a")).to_have_count(12)
