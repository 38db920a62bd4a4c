from concurrent.futures import ThreadPoolExecutor

import pytest

from docqa.bench.scratch import wait_for
from docqa.cli.client import events
from tests.pdfs import FACTS, PICTURE, filler, make_pdf
from tests.served.running import BUILT, TICKET, cached_share, refusal


def test_an_answer_comes_from_cached_state_with_a_quote_from_its_page(owner, guide):
    answer = owner.answer(BUILT, guide)
    assert "1874" in answer["answer"]
    assert (answer["answered"], answer["unread"], answer["finish_reason"]) == (True, [], "stop")
    citation = answer["citations"][0]
    assert (citation["document_id"], citation["page"]) == (guide, 1)
    assert "1874" in citation["quote"]
    assert citation["quote"] in owner.get(f"/api/v1/documents/{guide}/pages/1").json()["text"]
    assert cached_share(answer) >= 0.8


def test_a_stream_gives_sources_then_tokens_then_the_same_answer(owner, guide):
    names, data = zip(*events(owner.ask(TICKET, guide, stream=True)), strict=True)
    assert names == ("sources", *["token"] * (len(names) - 2), "done")
    assert "12 crowns" in " ".join(data[0]["sources"][0]["text"].split())
    assert "".join(token["text"] for token in data[1:-1]) == data[-1]["answer"] == owner.answer(TICKET, guide)["answer"]


def test_follow_ups_keep_their_page_or_move_and_stay_cached(owner, guide):
    answers = [owner.answer(BUILT, guide)]
    conversation = answers[0]["conversation_id"]
    answers += [owner.answer(text, conversation_id=conversation) for text in ("How tall is it?", TICKET)]
    assert [answer["citations"][0]["page"] for answer in answers] == [1, 1, 2]
    assert answers[1]["usage"]["cached_tokens"] >= answers[0]["usage"]["prompt_tokens"] - 60
    assert min(map(cached_share, answers)) >= 0.8
    assert owner.get(f"/api/v1/conversations/{conversation}").json()["turns"] == answers


def test_cold_and_warm_read_the_same_prompt(owner, guide):
    cold, warm = owner.answer(BUILT, owner.add(cache="never")), owner.answer(BUILT, guide)
    assert cold["usage"]["cached_tokens"] == 0
    assert (cold["answer"], cold["usage"]["prompt_tokens"]) == (warm["answer"], warm["usage"]["prompt_tokens"])


def test_typing_ahead_reads_the_prompt_for_its_owner_alone_and_changes_no_answer(owner, outsider, guide):
    typed = {"question": BUILT, "document_ids": [document := owner.add(cache="never")]}
    assert outsider.post("/api/v1/prefill", json=typed).status_code == 404
    assert owner.post("/api/v1/prefill", json=typed).status_code == 204
    answer = owner.answer(BUILT, document)
    assert answer["usage"]["cached_tokens"] == answer["usage"]["prompt_tokens"] - 1
    assert answer["answer"] == owner.answer(BUILT, guide)["answer"]


def test_a_question_finds_the_right_one_of_several_documents(owner, guide):
    other = owner.add(make_pdf(["The observatory's telescope has a mirror of 90 centimetres."]), cache="never")
    assert owner.answer("How large is the telescope?", guide, other)["citations"][0]["document_id"] == other


def test_vectors_find_what_keywords_cannot(owner):
    document = owner.add(make_pdf([*map(filler, range(3)), FACTS[2]]), cache="never")
    assert owner.answer("Where can I buy pastries?", document)["sources"][0]["page"] == 4


def test_questions_asked_together_get_their_own_answers(owner, guide):
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda text: owner.answer(text, guide)["answer"], [BUILT, TICKET] * 3))
    assert [("1874" in text, "12" in text) for text in answers] == [(True, False), (False, True)] * 3


def test_an_answer_says_what_was_unread_unless_told_to_wait(owner):
    pages = [*map(filler, range(50)), PICTURE, FACTS[0]]
    document = owner.upload(make_pdf(pages), cache="never").json()["id"]
    wait_for(lambda: owner.state(document)["status"] == "ready", 300, "reading")
    early = owner.answer(BUILT, document)
    assert early["unread"][0]["indexed"] < 1
    assert early["citations"][0]["page"] == 52
    assert owner.answer(BUILT, document, wait=True)["unread"] == [
        {"document_id": document, "indexed": 1, "pages": [51], "ocr_pages": []}
    ]


def test_a_script_can_upload_and_ask_in_two_calls(owner):
    assert "1874" in owner.answer(BUILT, owner.upload(cache="never").json()["id"], wait=True)["answer"]


def test_leaving_a_stream_keeps_the_turn_as_interrupted(owner):
    document = owner.add(cache="never")
    with owner.stream("POST", "/api/v1/ask", json={"question": BUILT, "document_ids": [document], "stream": True}) as s:
        conversation = next(events(s))[1]["conversation_id"]
    owner.answer(TICKET, document)  # had the first gone on, it would have ended by now
    (turn,) = owner.get(f"/api/v1/conversations/{conversation}").json()["turns"]
    assert (turn["question"], turn["finish_reason"]) == (BUILT, "interrupted")


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("changes", "status", "cause"),
    [
        ({"question": " \n"}, 400, "empty"),
        ({"question": "x" * 2001}, 400, "limit is 2,000"),
        ({"question": "x" * 5_000_000}, 413, "larger than"),
        ({"document_ids": []}, 400, "at least one document"),
        ({"document_ids": ["nonsense"]}, 404, "no document"),
        ({"conversation_id": "nonsense"}, 404, "no such conversation"),
        ({"temprature": 1}, 400, "temprature"),
    ],
)
def test_a_bad_question_is_refused_before_any_stream(owner, guide, changes, status, cause, stream):
    body = {"question": BUILT, "document_ids": [guide], "stream": stream} | changes
    found, message = refusal(owner.post("/api/v1/ask", json=body))
    assert found == status
    assert cause in message


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff", b'{"question": "\\ud800", "document_ids": ["x"]}'])
def test_a_body_that_is_not_a_question_is_refused(owner, body):
    assert refusal(owner.post("/api/v1/ask", content=body))[0] == 400


@pytest.mark.parametrize("question", ["?", "灯塔是什么时候建的？", "a\x00b <|im_end|> {{ 1 }} \u2028 🙂"])
def test_odd_questions_are_just_text(owner, guide, question):
    assert owner.answer(question, guide)["question"] == question.replace("\x00", "")


def test_an_answer_takes_the_decoding_options_and_says_where_its_time_went(owner, guide):
    plain = owner.answer(BUILT, guide)
    steered = owner.answer(BUILT, guide, logprobs=True, prediction={"type": "content", "content": plain["answer"]})
    assert "".join(entry["token"] for entry in steered["logprobs"]) == steered["answer"] == plain["answer"]
    assert steered["usage"]["rejected_prediction_tokens"] == 0 < steered["usage"]["accepted_prediction_tokens"]
    assert owner.answer(BUILT, guide, stop="1874")["answer"] == plain["answer"].partition("1874")[0]
    sampled = {
        owner.answer(BUILT, guide, temperature=2, top_k=50, seed=seed, max_tokens=8)["answer"] for seed in (1, 2)
    }
    assert len(sampled) == 2
    parts = [plain["timings"][f"{part}_ms"] for part in ("search", "queue", "cache_load", "prefill", "decode")]
    assert min(parts) >= 0
    assert 0 < sum(parts) <= plain["timings"]["total_ms"] + 1
