import os
import signal
import subprocess
from contextlib import suppress

import httpx
import psutil
import pytest
import redis

from docqa.bench.scratch import free_port, wait_for
from tests.pdfs import FACTS, make_pdf
from tests.programs import SMALL_MODEL
from tests.served.running import BUILT, cached_share, refusal, serving


def descendants(served):
    return psutil.Process(served.process.pid).children(recursive=True)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_ctrl_c_stops_everything_and_a_restart_keeps_the_cache(tmp_path):
    with serving(tmp_path) as served:
        script = served.script()
        document = script.add(cache="now")
        before, processes = script.answer(BUILT, document), descendants(served)
        unfinished = script.upload(cache="now").json()["id"]
        os.killpg(served.process.pid, signal.SIGINT)
        assert served.process.wait(60) == 0
        assert len(processes) >= 4
        assert not any(process.is_running() for process in processes)

        served.start()
        assert script.state(document)["cached"] == 1
        after = script.answer(BUILT, document)
        assert after["answer"] == before["answer"]
        assert cached_share(after) >= 0.8
        assert script.answer("How tall is it?", conversation_id=before["conversation_id"])["sources"][0]["page"] == 1
        assert script.settled(unfinished)["cached"] == 1

        # A deletion reaches a model server that was down at the time.
        next(process for process in descendants(served) if "inference" in process.cmdline()).kill()
        script.delete(f"/api/v1/documents/{document}").raise_for_status()
        wait_for(lambda: not served.kv_files(document), 300, "the KV files to go")
        assert "Traceback" not in served.log.read_text()


@pytest.fixture
def redis_url(tmp_path):
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as server:
        yield f"redis://127.0.0.1:{port}/0"
        server.terminate()


def test_ingestion_runs_on_redis_from_a_folder_too_deep_for_a_socket(tmp_path, redis_url):
    folder = tmp_path / ("deep" * 30)
    folder.mkdir()
    with serving(folder, DOCQA_REDIS_URL=redis_url) as served:
        script = served.script()
        answer = script.answer(BUILT, script.add(cache="now"))
        assert "1874" in answer["answer"]
        assert cached_share(answer) >= 0.8
        assert redis.from_url(redis_url).info("commandstats")["cmdstat_lpush"]["calls"] >= 2
        assert not (served.data / "run" / "queue").exists()

        command = next(process.cmdline() for process in descendants(served) if "inference" in process.cmdline())
        port = next(part for part in command if part.startswith("--port=")).partition("=")[2]
        assert httpx.get(f"http://127.0.0.1:{port}/info", trust_env=False).status_code == 401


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


def test_the_other_precisions_and_a_draft_model_are_chosen_by_settings(tmp_path):
    settings = {"DOCQA_PRECISION": "int4", "DOCQA_KV_PRECISION": "int8", "DOCQA_DRAFT_MODEL": SMALL_MODEL}
    with serving(tmp_path, **settings) as served:
        user = served.script()
        document = user.add(make_pdf([" ".join(FACTS)]), cache="now")
        answer = user.answer(BUILT, document)
        (state,) = served.kv_files(document)
        assert answer["answered"]
        assert state.stat().st_size / answer["usage"]["cached_tokens"] < 13_000  # 23,040 a token in bf16
        assert user.get("/v1/models").json()["data"][0]["precision"] == "int4"
