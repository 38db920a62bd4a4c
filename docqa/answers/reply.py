"""Sends an answer as it comes, cites it and stores it. An answer has one part, or one for each section or document."""

import asyncio
import time
import uuid
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from docqa import clock, database
from docqa.answers.conversations import store_answer
from docqa.answers.declines import declines
from docqa.answers.models import Turn
from docqa.answers.schemas import Progress, Usage
from docqa.answers.support import Grounds
from docqa.library.excerpts import Excerpt
from docqa.library.places import citation_of
from docqa.model_server import Chunk
from inference.protocol import usage_of
from inference.refusal import Refusal

COUNTS = ("prompt_tokens", "cached_tokens", "completion_tokens")
STAGES = ("queue_ms", "cache_load_ms", "prefill_ms", "decode_ms")


@dataclass
class Part:
    label: str = ""  # our own words, which come first
    from_model: AsyncGenerator[Chunk] | None = None
    grounds: Grounds | None = None  # what the model's words may cite; none if they are no answer
    shown: bool = True  # False for a note on the way to a summary
    said: str = ""


Parts = AsyncGenerator[Part | Progress]


def text_of(chunk: Chunk) -> str:
    return "".join(choice["delta"].get("content", "") for choice in chunk["choices"]).replace("\x00", "")


def stored(excerpt: Excerpt) -> dict[str, Any]:
    return {"document_id": str(excerpt.document_id), "page": excerpt.page, "text": excerpt.text}


@dataclass
class Reply:
    """A question that has been taken on. `turn` fills as `chunks` runs."""

    turn: Turn
    parts: Parts
    names: dict[str, str]  # of the documents, by id
    model: str
    search_ms: float
    is_json: bool = False

    _id: str = field(default_factory=lambda: f"chatcmpl-{uuid.uuid4().hex}")
    _created: int = field(default_factory=lambda: int(time.time()))
    _has_role: bool = False
    _finish: str = Turn.Finish.STOP
    _first_token_ms: float = 0
    _counts: dict[str, int] = field(default_factory=dict)
    _stages: dict[str, float] = field(default_factory=dict)
    _quotes: dict[Excerpt, int] = field(default_factory=dict)

    async def chunks(self) -> AsyncGenerator[Chunk]:
        """OpenAI's stream chunks, some with `progress`. However it ends, what has been said is kept."""
        try:
            async with aclosing(self._body()) as body:
                async for chunk in body:
                    yield chunk
            self.turn.finish_reason = self._finish
            yield self._chunk(finish_reason=self._finish)
            yield self._totals()
        finally:
            if self.turn.id:
                await asyncio.shield(store_answer(self.turn))

    async def _body(self) -> AsyncGenerator[Chunk]:
        try:
            async with aclosing(self.parts):
                async for part in self.parts:
                    if isinstance(part, Progress):
                        yield self._chunk() | {"progress": part.model_dump()}
                        continue
                    async with aclosing(self._part(part)) as chunks:
                        async for chunk in chunks:
                            yield chunk
        except Refusal as refusal:
            if refusal.param != "deadline_ms" or not self.turn.answer:
                raise
            self._finish = Turn.Finish.LENGTH

    async def _part(self, part: Part) -> AsyncGenerator[Chunk]:
        turn, label = self.turn, part.label
        if not part.from_model:
            yield self._say(label)
            return
        was_answered = turn.answered
        await database.arelease()
        async with aclosing(part.from_model):
            async for chunk in part.from_model:
                if "usage" in chunk:
                    self._count(chunk)
                    continue
                choice, text = chunk["choices"][0], text_of(chunk)
                part.said += text
                if not part.shown:
                    continue
                if choice["finish_reason"] == Turn.Finish.LENGTH:
                    self._finish = Turn.Finish.LENGTH
                if text or choice["logprobs"]:
                    turn.answered = was_answered or bool(part.grounds) and not declines(part.said)
                    yield self._say(label + text, choice["logprobs"])
                    label = ""
        if part.shown and part.grounds and not declines(part.said):
            await self._cite(part.grounds, part.said, len(turn.answer) - len(part.said))

    def _say(self, text: str, logprobs: dict[str, Any] | None = None) -> Chunk:
        self.turn.answer += text
        self._first_token_ms = self._first_token_ms or clock.elapsed_ms()
        if logprobs:
            self.turn.logprobs = [*(self.turn.logprobs or []), *logprobs["content"]]
        return self._chunk({"content": text}, logprobs=logprobs)

    def _chunk(self, delta: dict[str, str] | None = None, **choice: Any) -> Chunk:
        delta = ({} if self._has_role else {"role": "assistant"}) | (delta or {})
        self._has_role = True
        return {
            "id": self._id,
            "object": "chat.completion.chunk",
            "created": self._created,
            "model": self.model,
            "choices": [{"index": 0, "delta": delta, "logprobs": None, "finish_reason": None} | choice],
        }

    def _count(self, chunk: Chunk) -> None:
        usage = chunk["usage"]
        counts = usage | usage["prompt_tokens_details"] | usage.get("completion_tokens_details", {})
        for name in Usage.model_fields.keys() & counts:
            self._counts[name] = self._counts.get(name, 0) + counts[name]
        self._stages = self._stages or {name: chunk["timings"][name] for name in STAGES}

    def _totals(self) -> Chunk:
        turn, total_ms = self.turn, clock.elapsed_ms()
        turn.usage = dict.fromkeys(COUNTS, 0) | self._counts
        turn.timings = dict.fromkeys(STAGES, 0.0) | self._stages
        turn.timings |= {"search_ms": self.search_ms, "first_token_ms": self._first_token_ms or total_ms}
        turn.timings["total_ms"] = total_ms
        details = dict(turn.usage)
        usage = usage_of(*map(details.pop, COUNTS))
        usage |= {"completion_tokens_details": details} if details else {}
        return self._chunk() | {"choices": [], "usage": usage, "timings": turn.timings}

    async def _cite(self, grounds: Grounds, said: str, offset: int) -> None:
        for claim in await asyncio.to_thread(grounds.check, said, self.is_json):
            self.turn.sentences.append(
                {
                    "start": offset + claim.start,
                    "end": offset + claim.end,
                    "supported": bool(claim.quotes),
                    "citations": await self._places(claim.quotes),
                    "unsupported": claim.unsupported,
                }
            )

    async def _places(self, quotes: Sequence[Excerpt]) -> list[int]:
        for quote in quotes:
            if quote not in self._quotes:
                self._quotes[quote] = len(self.turn.citations)
                self.turn.citations.append(await citation_of(quote))
        return [self._quotes[quote] for quote in quotes]
