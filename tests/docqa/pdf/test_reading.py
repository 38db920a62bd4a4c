import pytest
from reportlab.lib.pdfencrypt import StandardEncryption

from docqa.pdf import reading
from docqa.pdf.reading import PageText, Unreadable
from tests.pdfs import SCAN, make_pdf

WHOLE = make_pdf(["One.", "Two."])


@pytest.fixture
def file(tmp_path):
    def write(data):
        (tmp_path / "a.pdf").write_bytes(data)
        return tmp_path / "a.pdf"

    return write


def test_a_scanned_page_is_unread_and_a_blank_one_is_not(file):
    assert reading.read(file(make_pdf(["First\nSecond", SCAN, ""]))) == [
        PageText("First\nSecond", unread=False),
        PageText("", unread=True),
        PageText("", unread=False),
    ]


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
    assert [page.text for page in reading.read(file(data))] == ["One.", "Two."]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: WHOLE[: len(WHOLE) // 2], "cut short"),
        (lambda: WHOLE + b"9 0 obj\n<< >>\nendobj\n10 0 obj\n<<", "cut short"),
        (lambda: b"%PDF-1.4\nnonsense\nstartxref\n0\n%%EOF", "damaged"),
        (lambda: make_pdf(["One."], encrypt="secret"), "locked"),
        (lambda: make_pdf([SCAN]), "no text"),
        (lambda: make_pdf([""] * 5001), "5,001 pages"),
    ],
)
def test_a_bad_file_names_its_cause(file, make, cause):
    with pytest.raises(Unreadable, match=cause):
        reading.read(file(make()))


def test_a_reader_that_takes_too_long_is_stopped(file, monkeypatch):
    monkeypatch.setattr(reading, "SECONDS", 0)
    with pytest.raises(Unreadable, match="took more than"):
        reading.read(file(WHOLE))


def test_unlocking(file, tmp_path):
    copy = tmp_path / "copy.pdf"
    assert not reading.unlock(file(WHOLE), "needless", copy)
    locked = file(make_pdf(["One."], encrypt="secret"))
    with pytest.raises(Unreadable, match="password is wrong"):
        reading.unlock(locked, "guess", copy)
    assert reading.unlock(locked, "secret", copy)
    assert reading.read(copy)[0].text == "One."
