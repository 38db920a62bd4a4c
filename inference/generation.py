"""One reply as its caller sees it: text, logprobs, counts and timings. It follows a sequence from the event loop."""

import asyncio
import time
from bisect import bisect_left
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from inference.decoding.drafts import count_accepted
from inference.decoding.text import TextStream
from inference.protocol import usage_of
from inference.refusal import Refusal
from inference.sequence import Sequence

Logprobs = list[dict[str, Any]]


@dataclass
class Generation:
    sequence: Sequence
    text: TextStream
    end_tokens: frozenset[int]
    prediction: list[int] | None
    logprobs: Logprobs  # the computing thread adds each token's entry before the token
    finish_reason: str = ""
    taken: int = 0  # of the reply's tokens; the engine may get further before it learns of a stop string or deadline
    _starts: list[int] = field(default_factory=list)  # where in the text each token begins

    async def pieces(self) -> AsyncGenerator[tuple[str, Logprobs], None]:
        """All that is new, as soon as there is any. An entry of logprobs goes out with its token's text."""
        sequence, news, loop = self.sequence, asyncio.Event(), asyncio.get_running_loop()
        sequence.on_progress = wake = lambda: loop.call_soon_threadsafe(news.set)
        sequence.outcome.add_done_callback(lambda _: wake())
        characters = entries = 0  # sent
        while not self.finish_reason:
            news.clear()
            piece, first = self._take(), entries
            characters += len(piece)
            all_out = self.finish_reason and not self.text.stopped
            entries = len(self._starts) if all_out else bisect_left(self._starts, characters)
            if piece or self.logprobs[first:entries]:
                yield piece, self.logprobs[first:entries]
            if not self.finish_reason:
                with suppress(TimeoutError):
                    async with asyncio.timeout(sequence.deadline and sequence.deadline - time.monotonic()):
                        await news.wait()

    def _take(self) -> str:
        sequence, piece = self.sequence, ""
        ended = sequence.outcome.done()  # read before the tokens, so that none is missed
        for token in sequence.tokens[sequence.prompt_tokens + self.taken :]:
            self.taken += 1
            if token not in self.end_tokens:
                self._starts.append(self.text.decoded)
                piece += self.text.add(token)
            if self.text.stopped:
                break
        if self.text.stopped:
            self.finish_reason = "stop"
        elif ended:
            self.finish_reason = sequence.outcome.result()
        elif sequence.deadline and time.monotonic() >= sequence.deadline:
            if not self.taken:
                raise Refusal.too_late("It passed before the first token.")
            self.finish_reason = "length"
        if self.finish_reason:
            self.cancel()
            piece += self.text.finish()
        return piece

    def cancel(self) -> None:
        self.sequence.outcome.cancel()

    def usage(self) -> dict[str, Any]:
        prompt = self.sequence.prompt_tokens
        usage = usage_of(prompt, self.sequence.cached_tokens, self.taken)
        if self.prediction is not None:
            accepted = count_accepted(self.prediction, self.sequence.tokens[prompt : prompt + self.taken])
            usage["completion_tokens_details"] = {
                "accepted_prediction_tokens": accepted,
                "rejected_prediction_tokens": len(self.prediction) - accepted,
            }
        return usage

    def timings(self) -> dict[str, float]:
        return self.sequence.times.stages()
