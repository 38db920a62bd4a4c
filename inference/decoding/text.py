"""Turns tokens into text as they come, holding back half a character or half a stop string."""

from collections.abc import Sequence

from tokenizers import Tokenizer
from tokenizers.decoders import DecodeStream


class TextStream:
    def __init__(self, tokenizer: Tokenizer, stops: Sequence[str] = ()) -> None:
        self._tokenizer, self._stops = tokenizer, stops
        self._decoder = DecodeStream(skip_special_tokens=True)
        self._held = ""
        self.stopped = False
        self.decoded = 0  # characters, sent or not

    def add(self, token: int) -> str:
        """The text that is now safe to send."""
        new = self._decoder.step(self._tokenizer, token) or ""
        self.decoded += len(new)
        text = self._held + new
        if found := [text.index(stop) for stop in self._stops if stop in text]:
            self.stopped, self._held = True, ""
            return text[: min(found)]
        open_ends = (start for start in range(len(text)) if any(stop.startswith(text[start:]) for stop in self._stops))
        safe = next(open_ends, len(text))
        self._held = text[safe:]
        return text[:safe]

    def finish(self) -> str:
        """What was held back for a stop string that never came. An unfinished character is dropped."""
        text, self._held = self._held, ""
        return text
