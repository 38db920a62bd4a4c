"""What is particular to vLLM and SGLang, which need a GPU. Their replies here are scripted from their source."""

import asyncio
import json

import httpx
import pytest

from inference.protocol import GenerateRequest
from inference.refusal import Refusal
from inference.relay import dialects
from inference.relay.client import Client
from inference.relay.reply import RelayedReply
from inference.sequence import Times

USAGE = {"prompt_tokens": 3, "completion_tokens": 2}


def request(owner="1", **options):
    return GenerateRequest(messages=[{"role": "user", "content": "Hello"}], owner=owner, **options)


def stream(*chunks, end="data: [DONE]\n\n"):
    return httpx.Response(200, text="".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + end)


def piece(text, finish=None):
    return {"choices": [{"index": 0, "text": text, "finish_reason": finish}], "usage": None}


def relayed(response):
    async def read():
        client = Client("http://peer", "")
        client._http = httpx.AsyncClient(transport=httpx.MockTransport(lambda _: response), base_url="http://peer")
        await (reply := RelayedReply(client, request(), {"prompt": [1, 2, 3]}, Times(), len)).begin()
        return "".join([text async for text, _ in reply.pieces()]), reply.finish_reason, reply.cached_tokens

    return asyncio.run(read())


@pytest.mark.parametrize("kind", ["vllm", "sglang"])
def test_each_user_has_a_cache_of_their_own_and_no_sampler_is_left_to_the_model(kind):
    first, again, other = (dialects.body(kind, request(owner, top_p=0), {}) for owner in "112")
    assert first["cache_salt"] == again["cache_salt"] != other["cache_salt"]
    assert (first["top_k"], first["min_p"], first["repetition_penalty"], first["top_p"] > 0) == (-1, 0, 1, True)


@pytest.mark.parametrize(("details", "cached"), [({"cached_tokens": 2}, 2), (None, 0)])
def test_cached_tokens_are_passed_on_when_the_server_reports_them(details, cached):
    last = {"choices": [], "usage": USAGE | {"prompt_tokens_details": details}}
    assert relayed(stream(piece("In "), piece("1874", "stop"), last)) == ("In 1874", "stop", cached)


@pytest.mark.parametrize(
    ("response", "status", "cause"),
    [
        (httpx.Response(400, json={"error": {"message": "too long", "code": 400}}), 400, "too long"),
        (httpx.Response(400, json={"object": "error", "message": "too long", "code": 400}), 400, "too long"),
        (httpx.Response(401, json={"error": "Unauthorized"}), 503, "DOCQA_GENERATION_KEY"),
        (stream(piece("In "), {"error": {"message": "engine dead", "code": 500}}), 502, "engine dead"),
        (stream(piece("In ", "abort")), 503, "has stopped"),
        (stream(piece("In "), end=""), 503, "has stopped"),
    ],
)
def test_a_failure_is_never_taken_for_a_whole_reply(response, status, cause):
    with pytest.raises(Refusal, match=cause) as caught:
        relayed(response)
    assert caught.value.status == status
