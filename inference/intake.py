"""Turns a request into a sequence that is ready to run, or refuses it. This runs off the computing thread."""

import torch

from inference.cache.prefix import common_length
from inference.cache.scope import Claim, Scope, Section
from inference.decoding.drafts import Drafts
from inference.decoding.grammar import Grammar
from inference.decoding.sampling import Sampler
from inference.decoding.text import TextStream
from inference.decoding.vocabulary import Vocabulary
from inference.generation import Generation, Logprobs
from inference.model.language import LanguageModel
from inference.prompt import ChatFormat
from inference.protocol import DEFAULT_MAX_TOKENS, GenerateRequest
from inference.refusal import Refusal
from inference.sequence import Sequence, Times


class Intake:
    def __init__(self, chat: ChatFormat, model: LanguageModel, context: int, capacity: int) -> None:
        self.chat, self._end_tokens, self._context = chat, model.end_tokens, context
        self._vocabulary = Vocabulary(chat.tokenizer.backend_tokenizer, model.vocabulary, model.end_tokens)
        # Room for the whole reply is promised at the start, so one request may not ask for most of the pool.
        self._longest_reply = capacity // 8

    def prepare(self, request: GenerateRequest, times: Times) -> Generation:
        self._check(request)
        rule = request.one_of or request.json_schema
        grammar = None if rule is None else Grammar(self._vocabulary, rule)
        tokens = self.chat.prompt(request, self._context)
        prediction = self._prediction(request)
        biases = {token: bias for text, bias in request.text_bias for token in self._vocabulary(text.encode())}
        request.logit_bias = biases | request.logit_bias
        sampler, logprobs = Sampler(request, tokens, grammar), Logprobs()

        def sample(logits: torch.Tensor) -> int:
            token = sampler(logits)
            if request.logprobs:
                logprobs.append(self._vocabulary.logprobs(logits, token, request.top_logprobs))
            return token

        rules = grammar if "schema" in request.drafts else None
        sequence = Sequence(
            tokens,
            min(request.max_tokens or DEFAULT_MAX_TOKENS, self._context - len(tokens), self._longest_reply),
            Claim(Scope(f"owner:{request.owner}", frozenset(request.documents)), self._section(request, tokens)),
            request.priority,
            sample=sample,
            drafts=Drafts(tokens if "prompt" in request.drafts else (), prediction or (), rules),
            draft_model="model" in request.drafts,
            deadline=request.deadline(times.arrived),
            times=times,
        )
        if grammar:
            sequence.complete = lambda: grammar.complete
        text = TextStream(self.chat.tokenizer.backend_tokenizer, request.stops)
        return Generation(sequence, text, self._end_tokens, prediction, logprobs)

    def _check(self, request: GenerateRequest) -> None:
        size = len(self._vocabulary.tokens)
        if (token := max(request.logit_bias, default=0)) >= size:
            raise Refusal.of("logit_bias", f"There is no token {token}: the model's are 0 to {size - 1}.")

    def _prediction(self, request: GenerateRequest) -> list[int] | None:
        if request.prediction is None:
            return None
        tokens = self._vocabulary(request.prediction.text.encode())
        if len(tokens) > self._context:
            raise Refusal.of("prediction", f"It has {len(tokens):,} tokens, and the context is {self._context:,}.")
        return tokens

    def _section(self, request: GenerateRequest, tokens: list[int]) -> Section | None:
        if not (scope := request.section):
            return None
        opening = request.messages[: scope.messages]
        if not scope.left_out:
            return Section(scope.workspace, scope.document, self.chat.section_length(opening, tokens))
        cached = self.chat.section_tokens(opening + scope.left_out)
        return Section(scope.workspace, scope.document, common_length(cached, tokens), tuple(cached))
