"""Turns messages into tokens, and finds where their section ends."""

import hashlib
import threading
from pathlib import Path
from typing import cast

from jinja2 import TemplateError
from transformers import AutoTokenizer

from inference.cache.prefix import common_length
from inference.model.loading import UnsupportedModel
from inference.protocol import Message
from inference.refusal import Refusal

# Some templates open with today's date, which would void every cached section at midnight.
NO_DATE = "{% macro strftime_now(format) %}{% endmacro %}"
SECTIONS_KEPT = 50_000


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


def _digest(items: list[Message] | list[int]) -> bytes:
    return hashlib.sha256(repr(items).encode()).digest()
