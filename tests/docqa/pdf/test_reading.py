import sys

import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from docqa.pdf import reading
from docqa.pdf.content import Bookmark, Unreadable
from tests.pdfs import PICTURE, make_pdf
from tests.typeset import bloated, endless, text, typeset

WHOLE = make_pdf(["One.", "Two."])


@pytest.fixture
def file(tmp_path):
    def write(data):
        (tmp_path / "a.pdf").write_bytes(data)
        return tmp_path / "a.pdf"

    return write


def test_a_picture_waits_for_ocr_and_a_blank_page_does_not(file):
    pages = reading.read(file(make_pdf(["First\nSecond", PICTURE, ""]))).pages
    assert [(page.text, page.needs_ocr) for page in pages] == [("First\nSecond", False), ("", True), ("", False)]


def test_labels_and_the_outline_are_kept(file):
    def mark(title, level, *label):
        def draw(canvas):
            canvas.bookmarkPage(title)
            canvas.addOutlineEntry(title, title, level)
            canvas.addPageLabel(canvas.getPageNumber() - 1, *label)

        return [draw, *text(title, 50, 200)]

    found = reading.read(file(typeset(mark("Préface", 0, "ROMAN_LOWER", 4), mark("Tides", 1, "ARABIC", 1, "A-"))))
    assert [page.label for page in found.pages] == ["iv", "A-1"]
    assert found.outline == [Bookmark("Préface", 1, 0), Bookmark("Tides", 2, 1)]


@pytest.mark.parametrize(
    "data",
    [
        b"junk\n" + WHOLE,
        WHOLE + b"\0" * 5000,
        WHOLE.rstrip()[:-5],
        make_pdf(["One.", "Two."], StandardEncryption("", "o")),
    ],
    ids=["bytes before", "bytes after", "no end marker", "owner password"],
)
def test_harmless_oddities_read_as_a_clean_file_does(file, data):
    assert [page.text for page in reading.read(file(data)).pages] == ["One.", "Two."]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: WHOLE[: len(WHOLE) // 2], "cut short"),
        (lambda: WHOLE + b"9 0 obj\n<< >>\nendobj\n10 0 obj\n<<", "cut short"),
        (lambda: b"%PDF-1.4\nnonsense\nstartxref\n0\n%%EOF", "damaged"),
        (lambda: make_pdf(["One."], encrypt="secret"), "locked"),
        (lambda: make_pdf([""] * 5001), "5,001 pages"),
    ],
)
def test_a_bad_file_names_its_cause(file, make, cause):
    with pytest.raises(Unreadable, match=cause):
        reading.read(file(make()))


def test_a_page_that_hangs_the_reader_is_named(file, monkeypatch):
    monkeypatch.setattr(reading, "PAGE_SECONDS", 1)
    with pytest.raises(Unreadable, match="page 1 of this PDF took more than 1 seconds"):
        reading.read(file(endless()))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_page_that_exhausts_the_reader_is_named(file, monkeypatch):
    monkeypatch.setattr(reading, "MEMORY", 2**29)
    with pytest.raises(Unreadable, match="ran out of memory on page 1"):
        reading.read(file(bloated()))


def test_unlocking(file, tmp_path):
    copy = tmp_path / "copy.pdf"
    assert not reading.unlock(file(WHOLE), "needless", copy)
    locked = file(make_pdf(["One."], encrypt="secret"))
    with pytest.raises(Unreadable, match="needs its password"):
        reading.unlock(locked, "", copy)
    with pytest.raises(Unreadable, match="password is wrong"):
        reading.unlock(locked, "guess", copy)
    assert reading.unlock(locked, "secret", copy)
    assert reading.read(copy).pages[0].text == "One."
