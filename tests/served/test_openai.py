import openai
import pytest

from tests.pdfs import filler
from tests.programs import SMALL_MODEL


def client(script):
    return openai.OpenAI(base_url=f"{str(script.base_url).rstrip('/')}/v1", api_key=script.key, max_retries=0)


def chat(script, text, **options):
    options = {"temperature": 0, "max_tokens": 12} | options
    return client(script).chat.completions.create(model="any", messages=[{"role": "user", "content": text}], **options)


def test_the_model_is_listed(owner):
    assert [model.id for model in client(owner).models.list()] == [SMALL_MODEL]


def test_streamed_and_whole_replies_agree(owner):
    whole = chat(owner, "What is the capital of France?", frequency_penalty=0)
    *chunks, last = chat(owner, "What is the capital of France?", stream=True, stream_options={"include_usage": True})
    assert "Paris" in whole.choices[0].message.content
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == whole.choices[0].message.content
    assert chunks[-1].choices[0].finish_reason == whole.choices[0].finish_reason
    assert last.usage.prompt_tokens_details.cached_tokens == whole.usage.prompt_tokens - 1


def test_one_users_prompt_is_not_cached_for_another(served, owner):
    chat(owner, filler(1, 3))
    assert chat(served.script(), filler(1, 3)).usage.prompt_tokens_details.cached_tokens == 0


def test_stop_strings_seeds_and_limits(owner):
    assert chat(owner, "What is the capital of France?", stop="Paris").choices[0].message.content.endswith("is ")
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


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("word " * 9000, {}, "context"),
        ("Hi.", {"temperature": 3}, "temperature"),
        ("Hi.", {"logit_bias": {"1": 5}}, "logit_bias"),
        ("Hi.", {"extra_body": {"owner": "1"}}, "owner"),
    ],
    ids=range(4),
)
def test_what_cannot_be_honoured_is_refused_by_name(owner, text, options, cause, stream):
    with pytest.raises(openai.BadRequestError, match=cause):
        chat(owner, text, stream=stream, **options)
