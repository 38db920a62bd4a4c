import asyncio
import json
import logging
import os
import subprocess
import sys

import pytest

from inference.logs import Lines
from tests.programs import SMALL_MODEL

LIBRARIES = ["torch", "torch._dynamo", "transformers", "huggingface_hub"]
FIRST_START = f"""
import logging, torch, transformers
from inference import logs
from inference.model.download import fetch

logs.configure("model")
fetch("{SMALL_MODEL}", weights=False)
for library in {LIBRARIES}:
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


def test_a_task_or_a_callback_that_fails_unwatched_is_logged_without_its_values(caplog):
    word = "xylo" + "graph"

    async def fail():
        int(word)

    async def leave_both():
        asyncio.get_running_loop().call_soon(int, word)
        await asyncio.wait([asyncio.create_task(fail())])

    asyncio.run(leave_both())
    lines = [Lines("web", False).format(record) for record in caplog.records if record.name == "asyncio"]
    assert word in caplog.text and len(lines) == 2
    assert all("ValueError" in line and word not in line for line in lines)


def test_a_download_and_the_libraries_warnings_leave_each_line_json(tmp_path):
    env = os.environ | {"DOCQA_LOG_FORMAT": "json", "HF_HUB_CACHE": str(tmp_path)}
    log = subprocess.run([sys.executable, "-c", FIRST_START], env=env, capture_output=True, text=True, check=True)
    assert any(tmp_path.rglob("tokenizer.json"))
    assert [json.loads(line)["message"] for line in log.stderr.splitlines()][-len(LIBRARIES) :] == LIBRARIES
