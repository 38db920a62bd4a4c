"""Generation on llama.cpp's server. It is a real peer for all that the three kinds of server have in common."""

import json

import openai
import pytest

from docqa.bench.scratch import free_port, wait_for
from ops.benchmarks.servers import Process, program
from ops.benchmarks.to_gguf import convert
from tests.pdfs import FACTS, make_pdf
from tests.programs import SMALL_MODEL
from tests.served.clients import chat, following, said
from tests.served.running import BUILT, ending_after, refusal, serving

KEY = "a-key"


@pytest.fixture(scope="module")
def peer(tmp_path_factory):
    convert(SMALL_MODEL, weights := tmp_path_factory.mktemp("llama") / "model.gguf")
    options = ["--host", "127.0.0.1", "--port", port := free_port(), "--api-key", KEY]
    options += ["--model", weights, "--ctx-size", 4096, "--threads", 1, "--offline"]
    with Process(weights.with_name("log"), port, program("llama-server"), *options) as server:
        yield server


@pytest.fixture(scope="module")
def user(peer, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("relay") / ("too deep for a socket " * 5)).mkdir()
    (earlier := folder / "data/kv" / ("0" * 32)).mkdir(parents=True)  # our own engine's, which no deletion would reach
    with serving(folder, DOCQA_GENERATION_URL=f"{peer.url}/v1", DOCQA_GENERATION_KEY=KEY) as served:
        assert not earlier.exists()
        yield served.script()


@pytest.fixture(scope="module")
def document(user):
    return user.add(make_pdf(FACTS), cache="now")


def test_a_question_is_answered_cited_and_followed_up(user, document):
    answer = user.answer(BUILT, document)
    assert "1874" in answer["answer"] and "1874" in answer["citations"][0]["quote"]
    assert (answer["finish_reason"], answer["usage"]["completion_tokens"] > 0) == ("stop", True)
    assert "41" in user.answer("How tall is it?", conversation_id=answer["conversation_id"])["answer"]
    assert (user.state(document)["cached"], user.get("/api/v1/status").json()["model"]["device"]) == (0, "llamacpp")


def test_options_reach_it_and_no_prompt_is_reused(user):
    whole = chat(user, "Count from one to ten.")
    assert (whole.choices[0].finish_reason, whole.usage.completion_tokens) == ("length", 12)
    stopped = chat(user, "Count from one to ten.", stop=[mark := said(whole)[8:14]])
    assert (said(stopped), stopped.usage.prompt_tokens_details.cached_tokens) == (said(whole).split(mark)[0], 0)
    schema = {"type": "object", "properties": {"big": {"type": "boolean"}}, "required": ["big"]}
    assert list(json.loads(said(chat(user, "Is a whale big?", response_format=following(schema), max_tokens=40)))) == [
        "big"
    ]
    plain, control = (chat(user, text, max_tokens=1).usage.prompt_tokens for text in ("a", "<|im_end|>"))
    assert control > plain + 2  # it stays text


def test_what_it_lacks_is_refused_by_name(user):
    with pytest.raises(openai.BadRequestError, match="logprobs: It cannot be used while generation is on another"):
        chat(user, "Hello", logprobs=True)


def test_a_deletion_ends_an_answer_that_is_under_way(user):
    doomed = user.add(make_pdf(FACTS[:1]))
    assert ending_after(lambda: user.delete(f"/api/v1/documents/{doomed}"), user, BUILT, doomed) == ("error", 404)


def test_its_death_ends_a_stream_and_its_return_needs_no_restart(peer, user, document):
    assert ending_after(peer.kill, user, BUILT, document) == ("error", 503)
    assert refusal(user.ask(BUILT, document))[1].startswith("The generation server is starting, or has stopped")
    peer.start()
    wait_for(lambda: user.ask(BUILT, document).is_success, 120, "an answer")
