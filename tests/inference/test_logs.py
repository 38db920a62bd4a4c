import json
import logging
import os
import subprocess
import sys

import pytest

from inference.logs import Lines
from tests.programs import SMALL_MODEL

FIRST_START = f"""
import logging, transformers
from inference import logs
from inference.model.download import fetch

logs.configure("model")
fetch("{SMALL_MODEL}", weights=False)
for library in ("transformers", "huggingface_hub"):
    logging.getLogger(library).warning(library)
"""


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


def test_a_download_and_the_libraries_warnings_leave_each_line_json(tmp_path):
    env = os.environ | {"DOCQA_LOG_FORMAT": "json", "HF_HUB_CACHE": str(tmp_path)}
    log = subprocess.run([sys.executable, "-c", FIRST_START], env=env, capture_output=True, text=True, check=True)
    assert any(tmp_path.rglob("tokenizer.json"))
    assert [json.loads(line)["message"] for line in log.stderr.splitlines()][-2:] == ["transformers", "huggingface_hub"]
