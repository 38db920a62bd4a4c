from concurrent.futures import ThreadPoolExecutor

import openai
import pytest

from tests.pdfs import filler
from tests.programs import SMALL_MODEL
from tests.served.clients import chat, client, following, said

FRANCE = "What is the capital of France?"
PARTS = ("search_ms", "queue_ms", "cache_load_ms", "prefill_ms", "decode_ms")


def test_the_model_is_listed(owner):
    assert [model.id for model in client(owner).models.list()] == [SMALL_MODEL]
    assert client(owner).models.retrieve(SMALL_MODEL).id == SMALL_MODEL


def test_streamed_and_whole_replies_agree(owner):
    whole = chat(owner, FRANCE, frequency_penalty=0)
    *chunks, last = chat(owner, FRANCE, stream=True, stream_options={"include_usage": True})
    assert "Paris" in whole.choices[0].message.content
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == whole.choices[0].message.content
    assert chunks[-1].choices[0].finish_reason == whole.choices[0].finish_reason
    assert last.usage.prompt_tokens_details.cached_tokens == whole.usage.prompt_tokens - 1


def test_one_users_prompt_is_not_cached_for_another(served, owner):
    chat(owner, filler(1, 3))
    assert chat(served.script(), filler(1, 3)).usage.prompt_tokens_details.cached_tokens == 0


def test_stop_strings_seeds_and_limits(owner):
    assert chat(owner, FRANCE, stop="Paris").choices[0].message.content.endswith("is ")
    first, second = (chat(owner, "Write a story.", temperature=1, seed=7, max_tokens=6) for _ in range(2))
    assert first.choices[0].message.content == second.choices[0].message.content
    assert (first.usage.completion_tokens, first.choices[0].finish_reason) == (6, "length")


def test_a_client_that_leaves_stops_the_model(owner, outsider):
    """What was generated stays cached, so a later prompt shows how far the model got."""
    text = "Explain in detail how a lighthouse works."
    with chat(owner, text, stream=True, max_tokens=80) as stream:
        next(iter(stream))
    other = chat(owner, "Write a long story.", max_tokens=100)
    assert other.usage.completion_tokens == 100  # time enough for the first to have ended
    # Another user's run gives the full reply without adding it to this user's cache.
    full = chat(outsider, text, max_tokens=80)
    messages = [{"role": "user", "content": text}, full.choices[0].message, {"role": "user", "content": "Go on."}]
    usage = client(owner).chat.completions.create(model="any", messages=messages, max_tokens=1).usage
    assert full.usage.completion_tokens == 80
    assert 0 <= usage.prompt_tokens_details.cached_tokens - full.usage.prompt_tokens < 60


def test_sampling_options_reach_the_model(owner):
    plain = chat(owner, FRANCE, logprobs=True, top_logprobs=2)
    for narrow in ({"top_k": 1}, {"min_p": 1}, {"top_p": 0}, {"mirostat": 2, "mirostat_tau": 0}):
        assert said(chat(owner, FRANCE, temperature=2, extra_body=narrow)) == said(plain)
    repeating = {"logit_bias": {"100": 100}, "max_tokens": 4}
    assert said(chat(owner, FRANCE, **repeating)) == "tttt"
    assert "capital of France" not in said(chat(owner, FRANCE, extra_body={"repetition_penalty": 5}))


def test_logprobs_spell_the_reply_whole_and_streamed_and_end_at_a_stop_string(owner):
    whole = chat(owner, FRANCE, logprobs=True, top_logprobs=3)
    entries = whole.choices[0].logprobs.content
    assert bytes(byte for entry in entries for byte in entry.bytes).decode() == said(whole)
    for entry in entries:
        assert [entry.token, entry.logprob] == [entry.top_logprobs[0].token, entry.top_logprobs[0].logprob]
        assert entry.top_logprobs[2].logprob <= entry.top_logprobs[1].logprob <= entry.logprob <= 0
    choices = [chunk.choices[0] for chunk in chat(owner, FRANCE, logprobs=True, stream=True, stop=" France is")]
    tokens = [entry.token for choice in choices if choice.logprobs for entry in choice.logprobs.content]
    assert "".join(tokens) == said(whole).partition(" France is")[0]


def test_a_prediction_changes_no_word_and_is_counted_exactly(owner):
    def predicted(text):
        reply = chat(owner, FRANCE, prediction={"type": "content", "content": text})
        details = reply.usage.completion_tokens_details
        return said(reply), details.accepted_prediction_tokens, details.rejected_prediction_tokens

    plain = chat(owner, FRANCE, logprobs=True, extra_body={"drafts": []})
    words, count = said(plain), len(plain.choices[0].logprobs.content)
    assert plain.usage.completion_tokens_details is None
    assert predicted(words) == (words, count, 0)
    assert predicted(words + " one two") == (words, count, 2)
    assert predicted("one two three") == (words, 0, 3)


def test_timings_add_up(owner):
    timings = chat(owner, FRANCE).timings
    assert min(timings.values()) >= 0 < timings["prefill_ms"] * timings["decode_ms"]
    assert sum(timings[part] for part in PARTS) <= timings["total_ms"] + 1 >= timings["first_token_ms"]


def test_a_deadline_cuts_a_reply_short(owner):
    endless = {"max_tokens": 8000, "logit_bias": {"2": -100}}
    reply = chat(owner, "Write a story.", **endless, extra_body={"deadline_ms": 2000, "drafts": []})
    assert (reply.choices[0].finish_reason, 0 < reply.usage.completion_tokens < 2000) == ("length", True)


def test_requests_of_every_kind_share_a_batch_with_ones_that_are_refused(owner):
    def attempt(options):
        try:
            return said(chat(owner, FRANCE, **options))
        except openai.BadRequestError as error:
            return error.param

    answer = said(chat(owner, FRANCE))
    cases = [
        ({}, answer),
        ({"logit_bias": {"100": 100}}, "t" * 12),
        ({"logit_bias": {"999999": 1}}, "logit_bias"),
        ({"response_format": following({"const": "Lyon"}), "logprobs": True}, '"Lyon"'),
        ({"response_format": following({"enum": [7]}), "temperature": 1, "extra_body": {"mirostat": 1}}, "7"),
        ({"extra_body": {"deadline_ms": 1}}, "deadline_ms"),
        ({"prediction": {"type": "content", "content": "The capital of Spain is Madrid."}}, answer),
    ]
    with ThreadPoolExecutor(len(cases)) as pool:
        assert list(pool.map(attempt, [options for options, _ in cases])) == [wanted for _, wanted in cases]


def test_a_reply_can_be_sent_back_as_it_came(owner):
    messages = [{"role": "user", "content": FRANCE}, chat(owner, FRANCE).choices[0].message.model_dump()]
    assert said(chat(owner, "", messages=[*messages, {"role": "user", "content": "And of Spain?"}], tools=None))


def test_errors_are_openais(owner, served):
    with pytest.raises(openai.AuthenticationError) as wrong_key:
        client(owner).with_options(api_key="wrong").models.list()
    with pytest.raises(openai.BadRequestError) as too_long:
        chat(owner, "word " * 9000)
    assert (wrong_key.value.code, too_long.value.code) == ("invalid_api_key", "context_length_exceeded")
    assert too_long.value.type == "invalid_request_error"


def nested(depth):
    return {"items": nested(depth - 1)} if depth else {}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("content", "options", "param", "cause"),
    [
        ("word " * 9000, {}, "messages", "context is 8,192"),
        ("Hi.", {"temperature": 3}, "temperature", "less than or equal to 2"),
        ("Hi.", {"top_k": -2}, "top_k", "greater than"),
        ("Hi.", {"logit_bias": {"999999": 5}}, "logit_bias", "no token 999999"),
        ("Hi.", {"top_logprobs": 2}, "top_logprobs", "needs logprobs"),
        ("Hi.", {"mirostat": 2, "top_k": 5}, "mirostat", "top_k"),
        ("Hi.", {"n": 2}, "n", "1"),
        ("Hi.", {"tools": [{"type": "function"}]}, "tools", "not supported"),
        ("Hi.", {"owner": "1"}, "owner", "not supported"),
        ("Hi.", {"messages": [{"role": "user", "content": "Hi.", "name": "a"}]}, "messages.0.name", "not supported"),
        ([{"type": "image_url", "image_url": {"url": "a"}}], {}, "messages.0.content.0", "image_url"),
        ("Hi.", {"prediction": {"type": "content", "content": "word " * 9000}}, "prediction", "9,001 tokens"),
        ("Hi.", {"response_format": following({"uniqueItems": True})}, "schema", "uniqueItems"),
        ("Hi.", {"response_format": following(nested(70))}, "response_format.json_schema.schema", "nested"),
        ("Hi.", {"response_format": {"type": "json_schema"}}, "response_format", "json_schema"),
        ("Hi.", {"response_format": {"type": "json_object"}, "stop": "}"}, "stop", "schema"),
        ("word " * 8000, {"deadline_ms": 300}, "deadline_ms", "too late|passed"),
    ],
    ids=range(17),
)
def test_what_cannot_be_honoured_is_refused_by_name(owner, content, options, param, cause, stream):
    with pytest.raises(openai.BadRequestError, match=cause) as refused:
        chat(owner, content, stream=stream, extra_body=options)
    assert refused.value.param == param
