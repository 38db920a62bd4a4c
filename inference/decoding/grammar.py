"""Holds a reply to a JSON schema or to one of some texts, with llguidance."""

import json
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from llguidance import LLMatcher, LLParserLimits

from inference.decoding import schemas
from inference.decoding.vocabulary import Vocabulary
from inference.refusal import Refusal

LONGEST_FORCED = 4096  # tokens in a row; each step's cost grows with them
# One layout: all of it can then be forced, and a reply cannot lose itself in white space.
LAYOUT: Any = {
    "item_separator": ", ",
    "key_separator": ": ",
    "whitespace_flexible": False,
    "whitespace_pattern": None,
    "lenient": False,
    "coerce_one_of": False,
}
# For those of llguidance's messages that name no keyword.
SUSPECTS = {
    "regex parse error|lookaround|Regex is empty": "pattern",
    "Pointer|Resource|Anchor|NoExtension": "$ref",
    "anyOf is empty": "enum anyOf",
    "incompatible types": "type allOf enum",
    "range": "minimum maximum",
    "multiple of": "multipleOf",
    "Too many items|in a row": "const minItems minLength $ref",
}


class Grammar:
    def __init__(self, vocabulary: Vocabulary, rule: schemas.Schema | list[str]) -> None:
        for source in [_one_of(rule)] if isinstance(rule, list) else _sources(rule):
            limits = LLParserLimits(verbose_errors=False)
            self._matcher = LLMatcher(vocabulary.for_grammars, source, log_level=0, limits=limits)
            self._forced = self._matcher.compute_ff_tokens()
            self._allowed()

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        return scores.masked_fill(torch.from_numpy(~self._allowed()).to(scores.device), -torch.inf)

    @property
    def complete(self) -> bool:
        return self._matcher.is_stopped()

    def add(self, token: int) -> None:
        self._matcher.consume_token(token)
        rest = self._forced[1:] if self._forced[:1] == [token] else []
        self._forced = [] if self.complete else rest or self._matcher.compute_ff_tokens()
        self._check()

    def forced(self) -> list[int]:
        """The tokens that must come next."""
        return self._forced

    def fitting(self, draft: list[int]) -> int:
        """How many tokens of `draft` could come next."""
        return self._matcher.validate_tokens(draft)

    def _allowed(self) -> np.ndarray:
        allowed = np.frombuffer(self._matcher.compute_logit_bias(), np.uint8) > 0
        self._check()
        return allowed

    def _check(self) -> None:
        if self._matcher.is_error():
            raise _refusal(self._matcher.get_error())
        if len(self._forced) > LONGEST_FORCED:
            raise _refusal(f"It fixes more than {LONGEST_FORCED:,} tokens in a row")


def _one_of(texts: list[str]) -> str:
    literals = " | ".join(json.dumps(text, ensure_ascii=False) for text in texts)
    return LLMatcher.grammar_from_lark(f"start: TEXT\nTEXT: {literals}")


def _sources(schema: schemas.Schema) -> Iterator[str]:
    """The open form must pass too, before the closed one: closing the branches of a oneOf would hide an overlap."""
    if fault := schemas.fault(schema):
        raise _refusal(fault)
    tightened, layout = schemas.tightened(schema), LAYOUT | {"json_allowed_escapes": schemas.escapes(schema)}
    for each in (tightened, schemas.closed(tightened)):
        try:
            yield LLMatcher.grammar_from_json_schema(json.dumps(each), overrides=layout)
        except ValueError as error:
            raise _refusal(str(error)) from error


def _refusal(cause: str) -> Refusal:
    suspects = next((keywords for pattern, keywords in SUSPECTS.items() if re.search(pattern, cause)), "")
    named = " or ".join(map(json.dumps, suspects.split())) + ": " * bool(suspects)
    cause = cause.replace("<non-verbose/>", "").replace("NoExtensionBias", "No value fits").partition(". Enable '")[0]
    message = f"The schema cannot be honoured. {named}{' '.join(cause.split())[:300]}."
    return Refusal(400, message, "schema", "invalid_json_schema")
