import json
import os
import pty
import subprocess
import termios

import pytest

from docqa.bench.scratch import free_port
from tests.pdfs import FACTS, make_pdf
from tests.served.running import BUILT, TICKET


@pytest.fixture(scope="module")
def docqa(served, tmp_path_factory):
    """It runs as on another machine: with a key and an address, and no data folder."""
    folder = tmp_path_factory.mktemp("home")
    env = os.environ | {"DOCQA_URL": served.url, "DOCQA_KEY": served.script().key, "DOCQA_DATA_DIR": "/dev/null/none"}

    def run(*words, **options):
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        result = subprocess.run([*served.command, *words], env=env, cwd=folder, text=True, timeout=300, **options)
        assert "Traceback" not in (result.stderr or "")
        return result

    run.folder = folder
    return run


@pytest.fixture(scope="module")
def added(docqa):
    (docqa.folder / "papers" / "deep").mkdir(parents=True)
    files = {"light.pdf": make_pdf(FACTS[:1]), "deep/FERRY.PDF": make_pdf(FACTS[1:2]), "blank.pdf": make_pdf([""])}
    for name, data in (files | {"._light.pdf": b"junk", "notes.txt": b"", "fake.pdf": b"text"}).items():
        (docqa.folder / "papers" / name).write_bytes(data)
    return docqa("add", "papers", "--collection", "Island")


def test_a_folder_is_added_and_each_bad_file_is_named(docqa, added):
    assert added.returncode == 1
    assert [line.split()[1::3] for line in added.stdout.splitlines()] == [
        ["failed", "blank.pdf"],
        ["ready", "FERRY.PDF"],
        ["ready", "light.pdf"],
    ]
    assert [line.split(": ")[1] for line in added.stderr.splitlines()] == ["papers/fake.pdf", "blank.pdf"]
    again = docqa("add", "papers/light.pdf", "--json")
    assert (again.returncode, json.loads(again.stdout)[0]["indexed"]) == (0, 1)
    assert len(json.loads(docqa("list", "--collection", "Island", "--json").stdout)) == 3


def test_an_answer_comes_with_its_citations_or_as_json_and_can_be_followed_up(docqa, added):
    plain = docqa("ask", TICKET)
    assert plain.returncode == 0
    assert '\n\n[1] FERRY.PDF, page 1: "A ferry ticket costs 12 crowns."' in plain.stdout
    first = json.loads(docqa("ask", BUILT, "--json", "papers/light.pdf").stdout)
    assert "1874" in first["answer"]
    second = json.loads(docqa("ask", "-c", "How tall is it?", "--json").stdout)
    assert second["conversation_id"] == first["conversation_id"]


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        (["ask", "Which gas makes up most of Jupiter?"], 3, "could not find"),
        (["ask", BUILT, "blank.pdf"], 1, "could not be read"),
        (["ask"], 2, "required: QUESTION"),
        (["remove", "light.pdf", "papers/blank.pdf"], 4, "There is no document papers/blank.pdf"),
        (["add", "missing.pdf"], 4, "There is no file or folder missing.pdf"),
        (["list", "--workspace", "Nowhere"], 4, "There is no workspace Nowhere"),
        (["list", "--key", "wrong"], 5, "does not know this API key"),
        (["list", "--key", ""], 5, "Set DOCQA_KEY"),
        (["list", "--url", "127.0.0.1:{port}"], 6, "cannot be reached"),
    ],
)
def test_the_exit_code_says_what_went_wrong(docqa, added, words, code, said):
    result = docqa(*(word.format(port=free_port()) for word in words))
    assert result.returncode == code
    assert said in result.stdout + result.stderr


def test_a_terminal_sees_progress_and_a_name_that_fits_two_documents_removes_neither(docqa):
    for folder in ("one", "two"):
        (docqa.folder / folder).mkdir()
        (docqa.folder / folder / "same.pdf").write_bytes(make_pdf([f"Version {folder}."]))
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    ids = [line.split()[0] for line in docqa("add", "one", "two", stderr=terminal).stdout.splitlines()]
    assert b"Reading and indexing" in os.read(screen, 2**16)
    assert docqa("remove", "same.pdf").returncode == 2
    assert docqa("remove", ids[0]).stdout == "Removed same.pdf\n"
    assert [ids[0] in (listed := docqa("list").stdout), ids[1] in listed] == [False, True]
