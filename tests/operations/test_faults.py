"""One server lives through all of these, in order."""

import os
import signal

import psutil
import pytest

from docqa.bench.scratch import wait_for
from ops.benchmarks.faults import Trial, is_alive
from tests.pdfs import FACTS, make_pdf
from tests.programs import SMALL_MODEL
from tests.served.running import BUILT, TICKET, cached_share, serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("faults")) as service:
        yield service


@pytest.fixture(scope="module")
def user(server):
    return server.script()


def test_killed_processes_lose_nothing_and_leave_nothing(server):
    trial = Trial(server, server.script().key)
    for victim, phase in [
        ("web", "answering"),
        ("read worker", "ingestion"),
        ("all", "caching"),
    ]:
        trial.round(victim, phase)
    trial.audit()


def test_ctrl_c_stops_everything_and_a_restart_keeps_the_cache_but_for_what_is_damaged(server, user):
    document, damaged = user.add(cache="now"), user.add(make_pdf(FACTS[1:2]), cache="now")
    before, processes = user.answer(BUILT, document), psutil.Process(server.process.pid).children(recursive=True)
    price = user.answer(TICKET, damaged)["answer"]
    unfinished = user.upload(cache="now").json()["id"]
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(60) == 0
    assert len(processes) >= 4
    assert not any(map(is_alive, processes))

    (file,) = server.kv_files(damaged)
    file.write_bytes((sound := file.read_bytes())[:-5000] + bytes(5000))
    server.start()
    assert user.state(document)["cached"] == 1
    after = user.answer(BUILT, document)
    assert (after["answer"], cached_share(after) >= 0.8) == (before["answer"], True)
    assert user.answer("How tall is it?", conversation_id=before["conversation_id"])["sources"][0]["page"] == 1
    again = user.answer(TICKET, damaged)
    assert (again["answer"], cached_share(again) < 0.2) == (price, True)
    wait_for(file.exists, 60, "the KV file to be rebuilt")
    assert file.read_bytes()[-5000:] == sound[-5000:]
    assert user.settled(unfinished)["cached"] == 1


def test_other_precisions_and_a_draft_model_are_chosen_by_settings_and_use_no_stale_state(server, user):
    (stale,) = server.kv_files(document := user.add(make_pdf([" ".join(FACTS)]), cache="now"))
    server.stop()
    server.env |= {"DOCQA_PRECISION": "int4", "DOCQA_KV_PRECISION": "int8", "DOCQA_DRAFT_MODEL": SMALL_MODEL}
    server.start()
    assert (stale.exists(), user.state(document)["cached"]) == (False, 0)
    answer = user.answer(BUILT, document)
    assert (answer["answered"], answer["usage"]["cached_tokens"]) == (True, 0)
    assert user.settled(document)["cached"] == 1
    (state,) = server.kv_files(document)
    assert state.stat().st_size / answer["usage"]["prompt_tokens"] < 13_000  # 23,040 a token in bf16
    assert user.get("/v1/models").json()["data"][0]["precision"] == "int4"
