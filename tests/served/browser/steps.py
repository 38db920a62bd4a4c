"""What a person does on the pages."""

from playwright.sync_api import expect

PASSWORD = "a long enough password"
MARKUP = "<img src=x onerror=alert(1)><b>bold"
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


def enter(page, name, password, button):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(password)
    press(page, button)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page, verb):
    press(dialog := page.locator("dialog[open]"), verb)
    expect(dialog).to_have_count(0)


def name_it(page, name, verb):
    page.locator("dialog[open]").get_by_role("textbox").fill(name)
    confirm(page, verb)


def choose(page, menu, item):
    page.get_by_label(menu, exact=True).click()
    page.locator(".menu[open] > div").get_by_text(item, exact=True).click()


def downloaded(page, menu, item):
    with page.expect_download() as download:
        choose(page, menu, item)
    return download.value.suggested_filename, download.value.path().read_bytes()


def upload(page, files):
    chosen = [{"name": name, "mimeType": "application/pdf", "buffer": data} for name, data in files.items()]
    page.get_by_label("PDF files").set_input_files(chosen)


def send(page, question):
    expect(page.get_by_role("button", name="Ask", exact=True)).to_be_visible()
    page.get_by_label("Question", exact=True).fill(question)
    page.get_by_label("Question", exact=True).press("Enter")


def ask(page, question):
    """Returns the finished turn."""
    count = page.locator(".turn").count()
    send(page, question)
    expect((turn := page.locator(".turn").nth(count)).locator(".timing")).to_be_visible()
    return turn
