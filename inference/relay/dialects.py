"""What each kind of server is sent. All take a prompt of token ids at `/v1/completions`.

Their chat endpoints are no use: there, a control token's name in a document would become that token.
"""

import hashlib
from collections.abc import Callable
from typing import Any

from inference.decoding import schemas
from inference.protocol import GenerateRequest
from inference.refusal import Refusal

Body = dict[str, Any]

LACKING = ("mirostat", "repetition_penalty", "repeat_last_n", "logprobs", "prediction")
LEAST_TOP_P = 1e-6  # 0 is refused


def check(request: GenerateRequest) -> None:
    for name in LACKING:
        if getattr(request, name) != GenerateRequest.model_fields[name].default:
            reason = f"{name}: It cannot be used while generation is on another server."
            raise Refusal(400, reason, name, "unsupported_parameter")


def body(kind: str, request: GenerateRequest, biases: dict[int, float]) -> Body:
    """Every sampler is named, or the server would use the model's own defaults."""
    schema = None if request.json_schema is None else schemas.closed(request.json_schema)
    fields = {
        "stream": True,
        "stream_options": {"include_usage": True},
        "temperature": 1 if request.temperature is None else request.temperature,
        "top_k": min(request.top_k, 2**30) or -1,
        "top_p": max(request.top_p, LEAST_TOP_P),
        "min_p": request.min_p,
        "frequency_penalty": request.frequency_penalty,
        "presence_penalty": request.presence_penalty,
        "seed": request.seed,
        "stop": request.stops or None,
        "logit_bias": {str(token): bias for token, bias in biases.items() if bias} or None,
    } | DIALECTS[kind](request.owner, schema)
    return {name: value for name, value in fields.items() if value is not None}


def _salted(owner: str, schema: Body | None) -> Body:
    """A salt covers the whole prompt. One for the workspace would show its members each other's questions."""
    form = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
    return {
        "cache_salt": hashlib.sha256(owner.encode()).hexdigest(),
        "repetition_penalty": 1,
        "response_format": None if schema is None else form,
    }


def _llama_cpp(owner: str, schema: Body | None) -> Body:
    """It cannot keep users' prompts apart, so it may reuse none."""
    return {"cache_prompt": False, "repeat_penalty": 1, "json_schema": schema}


# By the `owned_by` of its model.
DIALECTS: dict[str, Callable[[str, Body | None], Body]] = {"vllm": _salted, "sglang": _salted, "llamacpp": _llama_cpp}
