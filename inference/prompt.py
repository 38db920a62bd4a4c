"""Turns messages into tokens, and finds where their section ends."""

import hashlib
import threading
from pathlib import Path
from typing import cast

from jinja2 import TemplateError
from transformers import AutoTokenizer

from inference.cache.prefix import common_length
from inference.decoding import schemas
from inference.model.loading import UnsupportedModel
from inference.protocol import GenerateRequest, Message
from inference.refusal import Refusal

# Some templates open with today's date, which would void every cached section at midnight.
NO_DATE = "{% macro strftime_now(format) %}{% endmacro %}"
SECTIONS_KEPT = 50_000
LONGEST_TOKEN = 32  # characters, on average over a prompt; anything longer is refused without tokenising


class ChatFormat:
    def __init__(self, folder: Path) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(folder)
        if not self.tokenizer.chat_template:
            raise UnsupportedModel("it has no chat template; choose an instruction-tuned model")
        self._lock = threading.Lock()  # sanitising changes the tokenizer's state for a moment
        self._sections: dict[bytes, tuple[int, bytes]] = {}

    def encode(self, messages: list[Message], dated: bool = True) -> list[int]:
        """Control tokens in the messages stay text."""
        chat = [message.model_dump() for message in messages]
        template = ("" if dated else NO_DATE) + self.tokenizer.get_chat_template()
        try:
            with self._lock:
                tokens = self.tokenizer.apply_chat_template(
                    chat,
                    chat_template=template,
                    add_generation_prompt=True,
                    return_dict=False,
                    sanitize_control_tokens=True,
                    enable_thinking=False,
                    tokenizer_kwargs={"verbose": False},
                )
        except TemplateError as error:
            raise Refusal(400, f"The model's chat template refused these messages: {error}") from error
        return cast(list[int], tokens)

    def prompt(self, request: GenerateRequest, context: int) -> list[int]:
        messages, count = request.messages, "more tokens than that"
        if request.json_schema is not None:
            if request.stop:
                raise Refusal.of("stop", "It could cut the JSON short, so it cannot be used with a schema.")
            messages = _with_request(messages, schemas.describe(request.json_schema))
        if sum(len(message.content) for message in messages) <= context * LONGEST_TOKEN:
            tokens = self.encode(messages, dated=request.section is None)
            if len(tokens) < context:
                return tokens
            count = f"{len(tokens):,}"
        reason = f"The model's context is {context:,} tokens, reply included, and the prompt has {count}."
        raise Refusal(400, reason, "messages", "context_length_exceeded")

    def plain_tokens(self, text: str) -> list[int]:
        with self._lock:
            return self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)

    def section_tokens(self, opening: list[Message]) -> list[int]:
        """The tokens that start every prompt made of `opening` and then a user's message.

        Text can tokenise differently at a join, so this compares two real prompts instead of
        encoding `opening` alone.
        """
        first, second = (self.encode([*opening, Message(role="user", content=text)], dated=False) for text in "A?")
        section = first[: common_length(first, second)]
        if len(self._sections) >= SECTIONS_KEPT:
            self._sections.clear()
        self._sections[_digest(opening)] = len(section), _digest(section)
        return section

    def section_length(self, opening: list[Message], prompt: list[int]) -> int:
        """How much of `prompt` is the section's. A section that was met before is known by its digest."""
        length, digest = self._sections.get(_digest(opening), (0, b""))
        return length if _digest(prompt[:length]) == digest else common_length(self.section_tokens(opening), prompt)


def _with_request(messages: list[Message], words: str) -> list[Message]:
    """They go last, so that all before them stays cached."""
    if messages[-1].role != "user":
        return [*messages, Message(role="user", content=words)]
    return [*messages[:-1], Message(role="user", content=f"{messages[-1].content}\n\n{words}")]


def _digest(items: list[Message] | list[int]) -> bytes:
    return hashlib.sha256(repr(items).encode()).digest()
