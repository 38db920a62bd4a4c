"""The service that generates with our own engine."""

import asyncio
import threading
import weakref
from functools import partial

from inference.cache.disk import DiskCache
from inference.cache.scope import Claim, Section
from inference.decoding.draft_model import DraftModel
from inference.encoders import Encoders
from inference.engine import Engine
from inference.generation import Generation
from inference.hardware import GB, Hardware
from inference.intake import Intake
from inference.model.download import fetch, is_english_only
from inference.model.language import LanguageModel
from inference.model.loading import load_model
from inference.priority import Priority
from inference.prompt import ChatFormat
from inference.protocol import Activity, CacheRequest, GenerateRequest, Message, ModelInfo, TierUse
from inference.runner import Runner
from inference.sequence import Sequence, Times
from inference.service import Service, Setup

SMALLEST_POOL = 2048


class LocalService(Service):
    def __init__(self, setup: Setup, hardware: Hardware) -> None:
        folder = fetch(setup.model)
        model = load_model(folder, hardware.device, setup.precision, setup.kv_precision)
        chat = ChatFormat(folder)
        small = _load_draft_model(setup, model, chat) if setup.draft_model else None
        encoders = Encoders(setup.embedder, model.device, model.precision)
        self._token_bytes = size = sum(each.state_shape.token_bytes for each in (model, small) if each)
        budget = Hardware.detect().cache_bytes(size) if setup.memory_bytes is None else setup.memory_bytes
        if (capacity := budget // size) < SMALLEST_POOL:
            raise ValueError(f"its memory cache needs at least {SMALLEST_POOL * size / GB:.2f} GB")
        disk = DiskCache(setup.cache_folder, model.fingerprint, setup.disk_bytes)
        draft_model = DraftModel(small, capacity, model.vocabulary) if small else None
        self._engine = engine = Engine(model, capacity, disk, hardware.step_tokens, draft_model, hardware.host_bytes)
        super().__init__(encoders, Runner(engine), hardware)
        self._intake = Intake(chat, model, engine.context, capacity)
        self._info = ModelInfo(
            model=setup.model,
            device=model.device.type,
            precision=model.precision,
            english_only=is_english_only(folder),
            embedder=encoders.name,
            vector_size=encoders.vector_size,
            context=engine.context,
            section_bytes=hardware.section_bytes(engine.context),
        )
        threading.Thread(target=disk.keep_shedding, daemon=True).start()
        # First calls are slow; pay for them before anyone asks.
        chat.encode([Message(role="user", content="warm")])
        engine.pool.clear(disk.size // size)  # faulting a page in takes as long as reading it
        engine.timed.calibrate()
        if draft_model:
            draft_model.timed.calibrate()

    @property
    def news(self) -> str:
        memory, disk = self._engine.pool.capacity * self._token_bytes / GB, self._engine.disk.budget / GB
        budgets = f"{memory:.1f} GB in memory, {disk:.1f} GB on disk"
        return f"{self._info.model} is ready ({self._info.precision}). KV cache: {budgets}."

    async def info(self) -> ModelInfo:
        return self._info

    def activity(self) -> Activity:
        """It only reads counts, so it does not wait for the computing thread."""
        scheduler, host, disk = self._engine.scheduler, self._engine.tiers.host, self._engine.disk
        slots, size = scheduler.cache.capacity, self._token_bytes
        pool = {"bytes": (slots - scheduler.cache.free.count) * size, "budget": slots * size}
        tiers = [TierUse(name="memory", **pool)]
        if self._info.device != "cpu":
            tiers = [TierUse(name="gpu", **pool), TierUse(name="memory", bytes=host.size, budget=host.budget)]
        tiers.append(TierUse(name="disk", bytes=disk.size, budget=disk.budget))
        return Activity(
            running=len(scheduler.running), waiting=len(scheduler.waiting), tiers=tiers, recent=list(self._recent)
        )

    async def generate(self, request: GenerateRequest) -> Generation:
        generation = await asyncio.to_thread(self._intake.prepare, request, times := Times())
        sequence = generation.sequence
        # A future keeps its callbacks. If one held the sequence, only a rare full collection would free it.
        ended = weakref.proxy(sequence)

        def note(_: object) -> None:
            if times.first_token:
                self._note(request, times.first_token - times.arrived, ended.prompt_tokens, ended.cached_tokens)

        try:
            await self._run(request.priority, partial(self._engine.add, sequence))
        except asyncio.CancelledError:
            generation.cancel()
            raise
        if sequence.outcome.done():
            sequence.outcome.result()
        sequence.outcome.add_done_callback(note)
        return generation

    async def forget(self, documents: list[str]) -> None:
        await self._run(Priority.QUESTION, lambda: list(map(self._engine.forget, documents)))

    async def cache(self, request: CacheRequest) -> bool:
        tokens = await asyncio.to_thread(self._intake.chat.section_tokens, request.messages)
        if len(tokens) > self._engine.context:
            return False
        section = Section(request.section.workspace, request.section.document, len(tokens))
        claim = Claim(section.scope, section, asked=False, wanted_at=request.wanted_at)
        sequence = Sequence(tokens, 0, claim, Priority.CACHE)
        self.runner.submit(Priority.CACHE, partial(self._engine.add, sequence))
        return await asyncio.wrap_future(sequence.outcome) == "stored"

    def cached_sections(self, workspace: str) -> dict[str, int]:
        return self._engine.disk.counts(workspace)

    def want(self, document: str) -> None:
        self._engine.disk.want(document)

    async def clear(self) -> None:
        await self._run(Priority.QUESTION, self._engine.clear)


def _load_draft_model(setup: Setup, model: LanguageModel, chat: ChatFormat) -> LanguageModel:
    try:
        folder = fetch(setup.draft_model or "")
        if ChatFormat(folder).tokenizer.get_vocab() != chat.tokenizer.get_vocab():
            raise ValueError("its tokens are not the model's")
        return load_model(folder, model.device, "half")  # at its size, int8's extra steps cost more than they save
    except Exception as error:
        raise ValueError(f"DOCQA_DRAFT_MODEL, {setup.draft_model}, cannot be used: {error}") from error
