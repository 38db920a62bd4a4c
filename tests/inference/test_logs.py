import json
import logging
import sys

import pytest

from inference.logs import Lines


@pytest.mark.parametrize("as_json", [False, True])
def test_a_traceback_has_the_code_and_the_machines_faults_but_no_values(as_json):
    word = "xylo" + "graph"
    try:
        try:
            raise OSError("No space left")
        except OSError:
            int(word)
    except ValueError:
        record = logging.LogRecord("any", logging.ERROR, "", 0, "It failed", (), sys.exc_info())
    line = Lines("web", as_json).format(record)
    text = json.loads(line)["traceback"] if as_json else line
    assert all(part in text for part in ("int(word)", "ValueError", "OSError: No space left"))
    assert word not in line
