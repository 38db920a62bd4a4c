import re
import uuid
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.programs import chromium
from tests.served.browser.steps import PASSWORD, enter
from tests.served.running import Script

expect.set_options(timeout=60_000)


@dataclass
class Person:
    name: str
    script: Script


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium(), args=["--disable-quic"])


@pytest.fixture(scope="package")
def first_link(served, browser):
    """The newcomer's first step, which every other test here needs."""
    page = browser.new_page()
    page.goto(served.url)
    expect(page.get_by_text("There is no account yet")).to_be_visible()
    link = re.search(r"http://\S+/first-account/\S+", served.log.read_text())[0]
    page.goto(link)
    enter(page, "admin", "short", "Create account")
    expect(page.get_by_text("too short")).to_be_visible()
    enter(page, "admin", PASSWORD, "Create account")
    expect(page.get_by_text("No documents yet")).to_be_visible()
    page.close()
    return link


@pytest.fixture(scope="package")
def admin(served, first_link):
    return Person("admin", Script(served.url, served.create_key("admin")))


@pytest.fixture(scope="package")
def people(served, admin):
    def add():
        name = f"user-{uuid.uuid4().hex[:8]}"
        admin.script.post("/api/v1/users", json={"username": name, "password": PASSWORD}).raise_for_status()
        return Person(name, Script(served.url, served.create_key(name)))

    return add


@pytest.fixture
def visit(served, browser):
    """Signs a person in. A script's error, a breach of the page's policy or a request elsewhere fails the test."""
    contexts, faults = [], []

    def sign_in(person, url=served.url, **options):
        contexts.append(context := browser.new_context(base_url=url, **options))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: request.url.startswith((url, "data:")) or faults.append(request.url))
        page = context.new_page()
        page.goto("/")
        enter(page, person.name, PASSWORD, "Sign in")
        expect(page.get_by_role("heading", name="Library")).to_be_visible()
        return page

    yield sign_in
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="module")
def person(people):
    return people()


@pytest.fixture
def page(visit, person):
    return visit(person)
