import subprocess
import sys

import pytest

from docqa.cli.arguments import CLIENT_COMMANDS, SERVER_COMMANDS, parser
from docqa.cli.outcomes import inert
from docqa.ingest.tasks import QUEUES


@pytest.mark.parametrize("words", [[], *([name] for name in CLIENT_COMMANDS | SERVER_COMMANDS)])
def test_help_loads_no_library(words):
    command = [sys.executable, "-X", "importtime", "-m", "docqa", *words, "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout.startswith(" ".join(["usage: docqa", *words]))
    assert not {"django", "httpx", "pydantic"} & set(result.stderr.split())


def test_every_queue_can_have_a_worker():
    assert [parser().parse_args(["worker", name]).queue for name in QUEUES] == list(QUEUES)


def test_a_terminal_is_given_no_orders():
    assert inert("a\x1b]0;title\x07\x9b2J\rb\u202e\n\tc") == "a]0;title2Jb\n\tc"
