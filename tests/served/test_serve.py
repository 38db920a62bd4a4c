import subprocess

import psutil
import pytest

from docqa.bench.scratch import wait_for
from ops.benchmarks.faults import is_alive
from tests.served.running import BUILT, refusal, serving


def descendants(served):
    return psutil.Process(served.process.pid).children(recursive=True)


def test_a_model_that_cannot_be_loaded_is_named_and_uploads_still_work(tmp_path):
    model = tmp_path / "no-model-here"

    def failed(served):
        try:
            served.healthy()
        except RuntimeError as error:
            assert "could not be loaded" in str(error)
            return "could not be loaded" in served.log.read_text() and "Listening" in served.log.read_text()

    with serving(tmp_path, "--host", "localhost", model=str(model), until=failed) as served:
        assert f"Listening at http://localhost:{served.port}" in served.log.read_text()
        script = served.script()
        document = script.upload().json()["id"]
        wait_for(lambda: script.state(document)["status"] == "ready", 300, "reading")
        for response in (script.get("/healthz"), script.ask(BUILT, document), script.ask(BUILT, document, wait=True)):
            status, message = refusal(response)
            assert status == 503
            assert "no-model-here could not be loaded: there is no such folder" in message

        # With its reader stopped, a new document stays unready.
        reader = next(process for process in descendants(served) if process.cmdline()[-2:] == ["worker", "read"])
        reader.suspend()
        waiting = script.upload().json()["id"]
        response = script.ask(BUILT, waiting)
        reader.resume()
        assert refusal(response) == (409, "guide.pdf is not ready: it is still being read.")

        processes = descendants(served)
        served.process.kill()
        if psutil.LINUX:
            wait_for(lambda: not any(map(is_alive, processes)), 60, "the orphans to end")


@pytest.mark.parametrize(
    ("arguments", "changes", "cause"),
    [
        (["serve"], {}, "already running"),
        (["serve", "--port", "{port}"], {"DOCQA_DATA_DIR": "{other}"}, "Try another --port"),
        (["serve"], {"DOCQA_CACHE_DISK_GB": "lots"}, "DOCQA_CACHE_DISK_GB must be a number"),
        (["web"], {"DOCQA_DATA_DIR": "{other}", "DOCQA_DATABASE_URL": ""}, "Run `docqa migrate` first"),
        (["audit"], {"DOCQA_DATA_DIR": "{other}/typo", "DOCQA_DATABASE_URL": ""}, "There is no folder"),
        (["migrate"], {"DOCQA_DATABASE_URL": "postgresql://me:a/b#c@localhost/docqa"}, "Percent-encode"),
        (["createkey", "two words"], {}, "valid username"),
    ],
)
def test_a_command_that_cannot_run_says_why(served, tmp_path, arguments, changes, cause):
    command = [*served.command, *(part.format(port=served.port) for part in arguments)]
    env = served.env | {name: value.format(other=tmp_path) for name, value in changes.items()}
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
