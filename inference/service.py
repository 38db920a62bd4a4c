"""What the model server can do, as coroutines. Computing is left to the runner's thread."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from inference.cache.disk import DiskCache
from inference.cache.scope import Claim, Section
from inference.decoding.draft_model import DraftModel
from inference.encoders import EMBEDDER, Encoders
from inference.engine import Engine
from inference.generation import Generation
from inference.hardware import Hardware
from inference.intake import Intake
from inference.model.download import fetch, is_english_only
from inference.model.language import LanguageModel
from inference.model.loading import load_model
from inference.priority import Priority
from inference.prompt import ChatFormat
from inference.protocol import Activity, CacheRequest, GenerateRequest, Message, ModelInfo, RecentReply, TierUse
from inference.runner import Runner
from inference.sequence import Sequence, Times

T = TypeVar("T")

SMALLEST_POOL = 2048
RECENT_REPLIES = 200


@dataclass(frozen=True)
class Setup:
    model: str
    cache_folder: Path
    draft_model: str | None = None
    embedder: str = EMBEDDER
    precision: str = "auto"
    kv_precision: str = "auto"
    memory_bytes: int | None = None
    disk_bytes: int | None = None


class Service:
    def __init__(self, setup: Setup, hardware: Hardware) -> None:
        folder = fetch(setup.model)
        model = load_model(folder, hardware.device, setup.precision, setup.kv_precision)
        chat = ChatFormat(folder)
        small = _load_draft_model(setup, model, chat) if setup.draft_model else None
        self._encoders = Encoders(setup.embedder, model.device, model.precision)
        self.token_bytes = sum(each.state_shape.token_bytes for each in (model, small) if each)
        budget = Hardware.detect().cache_bytes(self.token_bytes) if setup.memory_bytes is None else setup.memory_bytes
        if (capacity := budget // self.token_bytes) < SMALLEST_POOL:
            raise ValueError(f"its memory cache needs at least {SMALLEST_POOL * self.token_bytes / 1e9:.2f} GB")
        disk = DiskCache(setup.cache_folder, model.fingerprint, setup.disk_bytes)
        draft_model = DraftModel(small, capacity, model.vocabulary) if small else None
        self.engine = Engine(model, capacity, disk, hardware.step_tokens, draft_model, hardware.host_bytes)
        self._embed_batch = hardware.embed_batch
        self._recent: deque[RecentReply] = deque(maxlen=RECENT_REPLIES)
        self.runner = Runner(self.engine)
        self.intake = Intake(chat, model, self.engine.context, capacity)
        self.info = ModelInfo(
            model=setup.model,
            device=model.device.type,
            precision=model.precision,
            english_only=is_english_only(folder),
            embedder=setup.embedder,
            context=self.engine.context,
            section_bytes=hardware.section_bytes(self.engine.context),
        )
        # First calls are slow; pay for them before anyone asks.
        chat.encode([Message(role="user", content="warm")])
        self.engine.pool.clear(disk.size // self.token_bytes)  # faulting a page in takes as long as reading it
        self.engine.timed.calibrate()
        if draft_model:
            draft_model.timed.calibrate()

    async def generate(self, request: GenerateRequest) -> Generation:
        """Start a reply, or refuse it. Cancelling its sequence's outcome ends it."""
        generation = await asyncio.to_thread(self.intake.prepare, request, Times())
        outcome = generation.sequence.outcome
        try:
            await self._run(request.priority, partial(self.engine.add, generation.sequence))
        except asyncio.CancelledError:
            outcome.cancel()
            raise
        if outcome.done():
            outcome.result()
        if request.priority == Priority.QUESTION:
            outcome.add_done_callback(lambda _: self._note(generation.sequence, request.spent_ms))
        return generation

    def _note(self, sequence: Sequence, spent_ms: float) -> None:
        if (times := sequence.times).first_token:
            waited = round(spent_ms + 1000 * (times.first_token - times.arrived), 1)
            counts = {"prompt_tokens": sequence.prompt_tokens, "cached_tokens": sequence.cached_tokens}
            self._recent.append(RecentReply(first_token_ms=waited, **counts))

    def activity(self) -> Activity:
        """It only reads counts, so it does not wait for the computing thread."""
        scheduler, host, disk = self.engine.scheduler, self.engine.tiers.host, self.engine.disk
        slots, size = scheduler.cache.capacity, self.token_bytes
        pool = {"bytes": (slots - scheduler.cache.free.count) * size, "budget": slots * size}
        tiers = [TierUse(name="memory", **pool)]
        if self.info.device != "cpu":
            tiers = [TierUse(name="gpu", **pool), TierUse(name="memory", bytes=host.size, budget=host.budget)]
        tiers.append(TierUse(name="disk", bytes=disk.size, budget=disk.budget))
        return Activity(
            running=len(scheduler.running), waiting=len(scheduler.waiting), tiers=tiers, recent=list(self._recent)
        )

    async def clear(self) -> None:
        await self._run(Priority.QUESTION, self.engine.clear)

    async def cache(self, request: CacheRequest) -> bool:
        """Compute a section and store it on disk. False if it does not fit."""
        tokens = await asyncio.to_thread(self.intake.chat.section_tokens, request.messages)
        if len(tokens) > self.engine.context:
            return False
        section = Section(request.section.workspace, request.section.document, len(tokens))
        claim = Claim(section.scope, section, asked=False, wanted_at=request.wanted_at)
        sequence = Sequence(tokens, 0, claim, Priority.CACHE)
        self.runner.submit(Priority.CACHE, partial(self.engine.add, sequence))
        return await asyncio.wrap_future(sequence.outcome) == "stored"

    async def forget(self, document: str) -> None:
        await self._run(Priority.QUESTION, partial(self.engine.forget, document))

    async def embed(self, texts: list[str], priority: Priority) -> list[list[float]]:
        # Texts of like length share a batch, since a batch is padded to its longest.
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        vectors: dict[int, list[float]] = {}
        for start in range(0, len(order), self._embed_batch):
            batch = order[start : start + self._embed_batch]
            embedded = await self._run(priority, partial(self._encoders.embed, [texts[index] for index in batch]))
            vectors.update(zip(batch, embedded, strict=True))
        return [vectors[index] for index in range(len(texts))]

    async def rerank(self, query: str, texts: list[str], priority: Priority) -> list[float]:
        return await self._run(priority, partial(self._encoders.rerank, query, texts))

    async def _run(self, priority: Priority, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.runner.submit(priority, call))


def _load_draft_model(setup: Setup, model: LanguageModel, chat: ChatFormat) -> LanguageModel:
    try:
        folder = fetch(setup.draft_model or "")
        if ChatFormat(folder).tokenizer.get_vocab() != chat.tokenizer.get_vocab():
            raise ValueError("its tokens are not the model's")
        return load_model(folder, model.device, "half")  # at its size, int8's extra steps cost more than they save
    except Exception as error:
        raise ValueError(f"DOCQA_DRAFT_MODEL, {setup.draft_model}, cannot be used: {error}") from error
