"""How a caller may steer a reply. Every interface takes these same fields, so this must stay free of torch."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

MOST_SCHEMA_BYTES = 200_000
MOST_SCHEMA_DEPTH = 64
LONGEST_PREDICTION = 1_000_000
MIROSTAT_TAU, MIROSTAT_ETA = 5.0, 0.1
NULL = {"type": "null"}

Text = Annotated[str, Field(min_length=0)]  # any constraint makes pydantic refuse lone surrogates
Stop = Annotated[str, Field(min_length=1, max_length=200)]
Bias = Annotated[float, Field(ge=-100, le=100, strict=True)]
DraftSource = Literal["prompt", "model", "schema"]


def _allow_nulls(schema: dict[str, Any], model: type["Strict"]) -> None:
    for name, field in schema["properties"].items():
        if name not in schema.get("required", ()) and NULL not in field.get("anyOf", ()):
            notes = {key: field.pop(key) for key in ("title", "description", "default") if key in field}
            schema["properties"][name] = notes | {"anyOf": [*field.get("anyOf", [field]), NULL]}
    schema |= model.across_fields()


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, json_schema_extra=_allow_nulls)

    @classmethod
    def across_fields(cls) -> dict[str, Any]:
        """What its JSON schema says of its fields together."""
        return {}

    @model_validator(mode="wrap")
    @classmethod
    def _as_given(cls, given: Any, validate: Callable[[Any], Self]) -> Self:
        """Clients send null for what they leave unset. And pydantic would take "no" for false, or true for 1."""
        if not isinstance(given, dict):
            return validate(given)
        made = validate(given := {name: value for name, value in given.items() if value is not None})
        for name, value in given.items():
            is_flag = isinstance(taken := made.__dict__.get(name), bool)
            if isinstance(taken, int | float) and (isinstance(value, str) or isinstance(value, bool) != is_flag):
                raise ValueError(f"{name}: It must be {'true or false' if is_flag else 'a number'}")
        return made


class TextPart(Strict):
    type: Literal["text"]
    text: Text


def _within_limits(schema: dict[str, Any]) -> dict[str, Any]:
    level: list[Any] = [schema]
    for _ in range(MOST_SCHEMA_DEPTH):
        members = (node.values() if isinstance(node, dict) else node for node in level)
        level = [member for some in members for member in some if isinstance(member, dict | list)]
    if level:
        raise ValueError(f"It is nested more than {MOST_SCHEMA_DEPTH} deep")
    if len(json.dumps(schema, ensure_ascii=False, allow_nan=False).encode()) > MOST_SCHEMA_BYTES:
        raise ValueError(f"It is larger than {MOST_SCHEMA_BYTES:,} bytes")
    return schema


JsonSchema = Annotated[dict[str, Any], AfterValidator(_within_limits)]


class Prediction(Strict):
    """Text that the reply is expected to resemble. It changes the reply's speed, never its words."""

    type: Literal["content"]
    content: Text | list[TextPart]

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else "".join(part.text for part in self.content)

    @model_validator(mode="after")
    def _not_too_long(self) -> Self:
        if len(self.text) > LONGEST_PREDICTION:
            raise ValueError(f"It is longer than {LONGEST_PREDICTION:,} characters")
        return self


class Options(Strict):
    max_tokens: int | None = Field(None, ge=1)
    stop: Stop | Annotated[list[Stop], Field(max_length=4)] | None = None
    deadline_ms: float | None = Field(None, gt=0, le=10**9, description="The reply ends by then, cut short if need be.")

    temperature: float | None = Field(None, ge=0, le=2, description="0 is greedy.")
    seed: int | None = Field(None, ge=-(2**63), lt=2**63)
    top_k: int = Field(0, ge=-1, description="0 or -1 keeps every token.")
    top_p: float = Field(1, ge=0, le=1)
    min_p: float = Field(0, ge=0, le=1)
    mirostat: Literal[0, 1, 2] = Field(0, description="The version of Mirostat to use, in place of the three above.")
    mirostat_tau: float = Field(MIROSTAT_TAU, ge=0, le=20, description="The surprise to aim for, in bits a token.")
    mirostat_eta: float = Field(MIROSTAT_ETA, ge=0, le=1, description="How fast Mirostat adapts.")

    logit_bias: dict[Annotated[int, Field(ge=0)], Bias] = Field(
        {}, max_length=4096, json_schema_extra={"propertyNames": {"pattern": "^[0-9]+$"}}
    )
    repetition_penalty: float = Field(1, ge=0.1, le=10)
    repeat_last_n: int = Field(64, ge=-1, description="The tokens that repetition_penalty looks back over; -1 is all.")
    frequency_penalty: float = Field(0, ge=-2, le=2)
    presence_penalty: float = Field(0, ge=-2, le=2)

    logprobs: bool = False
    top_logprobs: int = Field(0, ge=0, le=20)

    prediction: Prediction | None = None
    drafts: list[DraftSource] = Field(
        ["prompt", "model", "schema"], max_length=3, description="Where guesses may come from. It changes only speed."
    )

    @property
    def stops(self) -> list[str]:
        return [self.stop] if isinstance(self.stop, str) else self.stop or []

    @property
    def truncates(self) -> bool:
        return self.top_k > 0 or self.top_p < 1 or self.min_p > 0

    def options(self) -> dict[str, Any]:
        """These fields alone, to pass from one kind of request to another."""
        return {name: getattr(self, name) for name in Options.model_fields}

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.top_logprobs and not self.logprobs:
            raise ValueError("top_logprobs: It needs logprobs to be true")
        if not self.mirostat and (self.mirostat_tau, self.mirostat_eta) != (MIROSTAT_TAU, MIROSTAT_ETA):
            raise ValueError("mirostat: It must be 1 or 2 for mirostat_tau or mirostat_eta to apply")
        if self.mirostat and self.truncates:
            raise ValueError("mirostat: It replaces top_k, top_p and min_p, so leave those out")
        return self
