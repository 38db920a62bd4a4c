"""Holds a reply to a JSON schema, with llguidance."""

import json
import re
from typing import Any

import numpy as np
import torch
from llguidance import LLMatcher, LLParserLimits

from inference.decoding.schemas import closed, counts_unnamed_fields
from inference.decoding.vocabulary import Vocabulary
from inference.protocol import Refusal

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
KEYWORDS = {"regex parse error": "pattern", "Pointer|Resource|Anchor|NoExtension": "$ref", "anyOf is empty": "enum"}


class Grammar:
    def __init__(self, vocabulary: Vocabulary, schema: dict[str, Any]) -> None:
        if counts_unnamed_fields(schema):
            raise _refusal('"minProperties": It may ask for at most one field beyond the required ones')
        # The schema as given must pass too: closing the branches of a oneOf would hide that they overlap.
        for each in (schema, closed(schema)):
            try:
                source = LLMatcher.grammar_from_json_schema(json.dumps(each), overrides=LAYOUT)
            except ValueError as error:
                raise _refusal(str(error)) from error
            limits = LLParserLimits(verbose_errors=False)
            self._matcher = LLMatcher(vocabulary.for_grammars, source, log_level=0, limits=limits)
            self._allowed()

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        return scores.masked_fill(torch.from_numpy(~self._allowed()), -torch.inf)

    @property
    def complete(self) -> bool:
        return self._matcher.is_stopped()

    def add(self, token: int) -> None:
        self._matcher.consume_token(token)
        self._check()

    def forced(self) -> list[int]:
        """The tokens that must come next."""
        return self._matcher.compute_ff_tokens()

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


def _refusal(cause: str) -> Refusal:
    named = "".join(f'"{keyword}": ' for pattern, keyword in KEYWORDS.items() if re.search(pattern, cause))
    cause = " ".join(cause.replace("<non-verbose/>", "").partition(". Enable '")[0].split())[:300]
    return Refusal(400, f"The schema cannot be honoured. {named}{cause}.", code="invalid_json_schema")
