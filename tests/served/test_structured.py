import json
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import openai
import pytest
from pydantic import BaseModel

from tests.pdfs import FACTS
from tests.schemas import SCHEMAS, WORD, record, validate
from tests.served.clients import chat, client, following, said
from tests.served.running import BUILT, refusal

ASKED = f"{FACTS[0]} Describe it."
YEAR = record(year={"type": "integer", "description": "When it was built"})


def test_every_finished_reply_validates(owner):
    def reply(schema):
        return chat(owner, ASKED, response_format=following(schema), max_tokens=80, temperature=0.5, seed=1).choices[0]

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(reply, SCHEMAS))
    finished = [pair for pair in zip(replies, SCHEMAS, strict=True) if pair[0].finish_reason == "stop"]
    for choice, schema in finished:
        validate(choice.message.content, schema)
    assert len(finished) >= 50


def test_forcing_tokens_changes_no_word(owner):
    options = {"response_format": following(record(kind={"const": "tower"}, **YEAR["properties"])), "max_tokens": 40}
    assert said(chat(owner, ASKED, **options)) == said(chat(owner, ASKED, **options, extra_body={"drafts": []}))


def test_json_mode_gives_an_object(owner):
    reply = chat(owner, "Give the capital of France as JSON.", response_format={"type": "json_object"}, max_tokens=80)
    assert isinstance(json.loads(said(reply)), dict)


class Lighthouse(BaseModel):
    year: int
    kind: Literal["lighthouse", "bakery"]


def test_the_clients_parser_reads_a_reply_and_hears_of_one_cut_short(owner):
    def parse(limit):
        options = {"model": "any", "temperature": 0, "response_format": Lighthouse, "max_tokens": limit}
        return client(owner).chat.completions.parse(messages=[{"role": "user", "content": ASKED}], **options)

    assert parse(40).choices[0].message.parsed.year == 1874
    with pytest.raises(openai.LengthFinishReasonError):
        parse(3)


def test_an_answer_can_follow_a_schema_and_is_still_cited_and_cached(owner, guide):
    answer = owner.answer(BUILT, guide, schema=YEAR)
    assert (json.loads(answer["answer"]), answer["finish_reason"]) == ({"year": 1874}, "stop")
    assert "1874" in answer["citations"][0]["quote"]
    assert answer["usage"]["cached_tokens"] > answer["usage"]["prompt_tokens"] / 2
    assert owner.answer(BUILT, guide, schema=record(place=WORD), max_tokens=2)["finish_reason"] == "length"


@pytest.mark.parametrize("stream", [False, True])
def test_a_refused_question_gets_a_status_and_leaves_no_turn(owner, guide, stream):
    conversation = owner.answer(BUILT, guide)["conversation_id"]
    for options, cause in [
        ({"schema": {"not": WORD}}, '"not"'),
        ({"deadline_ms": 1}, "deadline_ms"),
        ({"top_p": 2}, "top_p"),
    ]:
        status, message = refusal(owner.ask(BUILT, conversation_id=conversation, stream=stream, **options))
        assert (status, cause in message) == (400, True)
    assert len(owner.get(f"/api/v1/conversations/{conversation}").json()["turns"]) == 1
