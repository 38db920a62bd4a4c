"""Each token's bytes, for grammars, predictions and logprobs."""

from collections.abc import Collection
from typing import Any

import torch
from llguidance import LLTokenizer, TokenizerWrapper
from tokenizers import Tokenizer


class Vocabulary:
    def __init__(self, tokenizer: Tokenizer, size: int, end_tokens: Collection[int]) -> None:
        ends = sorted(end_tokens)
        self._stock = LLTokenizer(tokenizer.to_str(), n_vocab=size, eos_token=ends, slices=[])
        # llguidance reads these four, and calls this object to tokenise.
        self.tokens = [self._stock.decode_bytes([token]) for token in range(size)]
        self.special_token_ids = list(filter(self._stock.is_special_token, range(size)))
        self.eos_token_id, self.bos_token_id = ends[0], None
        self.for_grammars = LLTokenizer(TokenizerWrapper(self), eos_token=ends, slices=LLTokenizer.json_slices())

    def __call__(self, text: bytes) -> list[int]:
        """Tokenise. A control token's name stays text."""
        tokens = []
        for token in self._stock.tokenize_bytes(text):
            if self._stock.is_special_token(token):
                tokens += self._stock.greedy_tokenize(self.tokens[token].decode())
            else:
                tokens.append(token)
        return tokens

    def logprobs(self, logits: torch.Tensor, token: int, alternatives: int) -> dict[str, Any]:
        """OpenAI's entry for `token`, from the model's own distribution."""
        scores = logits.float().log_softmax(-1)
        top = scores.topk(alternatives)
        others = list(map(self._entry, top.indices.tolist(), top.values.tolist()))
        return self._entry(token, float(scores[token])) | {"top_logprobs": others}

    def _entry(self, token: int, logprob: float) -> dict[str, Any]:
        data = self.tokens[token]
        return {"token": data.decode(errors="replace"), "logprob": logprob, "bytes": list(data)}
