"""What the model server can do, as coroutines. Computing is left to the runner's thread."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from inference.cache.disk import DiskCache
from inference.cache.prefix import common_length
from inference.cache.scope import Claim, Scope, Section
from inference.decoding.sampling import Sampler
from inference.decoding.text import TextStream
from inference.encoders import Encoders
from inference.engine import Engine
from inference.hardware import Hardware
from inference.model.download import fetch
from inference.model.loading import load_model
from inference.prompt import ChatFormat
from inference.protocol import CacheRequest, GenerateRequest, ModelInfo, Priority, Refusal
from inference.runner import Runner
from inference.sequence import Sequence

T = TypeVar("T")

DEFAULT_MAX_TOKENS = 1024
EMBED_BATCH = 8  # a question waits for at most one batch
LONGEST_TOKEN = 32  # characters, on average over a prompt; anything longer is refused without tokenising
SMALLEST_POOL = 2048


@dataclass(frozen=True)
class Options:
    model: str
    cache_folder: Path
    precision: str = "half"
    memory_bytes: int | None = None
    disk_bytes: int | None = None


class Service:
    def __init__(self, options: Options, hardware: Hardware) -> None:
        folder = fetch(options.model)
        model = load_model(folder, hardware.device, options.precision)
        self._format = ChatFormat(folder)
        self._encoders = Encoders(model.device, model.precision)
        token_bytes = model.state_shape.token_bytes
        budget = Hardware.detect().cache_bytes(token_bytes) if options.memory_bytes is None else options.memory_bytes
        if budget // token_bytes < SMALLEST_POOL:
            raise ValueError(f"its memory cache needs at least {SMALLEST_POOL * token_bytes / 1e9:.2f} GB")
        disk = DiskCache(options.cache_folder, model.fingerprint, options.disk_bytes)
        self.engine = Engine(model, budget // token_bytes, disk, hardware.step_tokens)
        self.runner = Runner(self.engine)
        self.info = ModelInfo(
            model=options.model,
            device=model.device.type,
            precision=model.precision,
            context=self.engine.context,
            section_bytes=hardware.section_bytes(self.engine.context),
        )
        # First calls are slow; pay for them before anyone asks.
        self._encoders.embed(["warm"])
        self._encoders.rerank("warm", ["warm"])
        self.prepare(GenerateRequest.model_validate({"messages": [{"role": "user", "content": "warm"}], "owner": ""}))

    def prepare(self, request: GenerateRequest) -> Sequence:
        """Tokenise and check a request, so that it can be refused before its stream starts."""
        context = self.engine.context
        if sum(len(message.text) for message in request.messages) > context * LONGEST_TOKEN:
            raise Refusal(400, f"The prompt is longer than the model's context of {context} tokens.")
        tokens = self._format.encode(request.messages, dated=request.section is None)
        if len(tokens) >= context:
            raise Refusal(400, f"The prompt has {len(tokens)} tokens, and the model's context is {context}.")
        section = None
        if scope := request.section:
            length = common_length(self._format.section_tokens(request.messages[: scope.messages]), tokens)
            section = Section(scope.workspace, scope.document, length)
        wanted = request.max_completion_tokens or request.max_tokens or DEFAULT_MAX_TOKENS
        temperature = 1.0 if request.temperature is None else request.temperature
        return Sequence(
            tokens,
            # Room for the whole reply is promised at the start, so one request may not ask for most of the pool.
            min(wanted, context - len(tokens), self.engine.pool.capacity // 8),
            Claim(Scope(f"owner:{request.owner}", frozenset(request.documents)), section),
            sample=Sampler(temperature, request.top_p or 1.0, request.seed),
        )

    async def generate(self, sequence: Sequence, stop: str | list[str] | None) -> AsyncGenerator[str, None]:
        """The reply's text, piece by piece. Closing the generator cancels the sequence."""
        pieces: asyncio.Queue[str | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()
        text = TextStream(self._format.tokenizer.backend_tokenizer, [stop] if isinstance(stop, str) else stop or [])

        def on_token(token: int) -> bool:
            if piece := text.add(token):
                loop.call_soon_threadsafe(pieces.put_nowait, piece)
            return text.stopped

        sequence.on_token = on_token
        sequence.outcome.add_done_callback(lambda _: loop.call_soon_threadsafe(pieces.put_nowait, None))
        try:
            self._start(sequence)
            while (piece := await pieces.get()) is not None:
                yield piece
            sequence.outcome.result()
            if rest := text.finish():
                yield rest
        finally:
            sequence.outcome.cancel()

    async def cache(self, request: CacheRequest) -> bool:
        """Compute a section and store it on disk. False if it does not fit."""
        tokens = await asyncio.to_thread(self._format.section_tokens, request.messages)
        if len(tokens) > self.engine.context:
            return False
        section = Section(request.section.workspace, request.section.document, len(tokens))
        claim = Claim(section.scope, section, asked=False, wanted_at=request.wanted_at)
        sequence = Sequence(tokens, 0, claim, Priority.CACHE)
        self._start(sequence)
        return await asyncio.wrap_future(sequence.outcome) == "stored"

    async def forget(self, document: str) -> None:
        await self._run(Priority.QUESTION, partial(self.engine.forget, document))

    async def embed(self, texts: list[str], priority: Priority) -> list[list[float]]:
        # Texts of like length share a batch, since a batch is padded to its longest.
        order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
        vectors: dict[int, list[float]] = {}
        for start in range(0, len(order), EMBED_BATCH):
            batch = order[start : start + EMBED_BATCH]
            embedded = await self._run(priority, partial(self._encoders.embed, [texts[index] for index in batch]))
            vectors.update(zip(batch, embedded, strict=True))
        return [vectors[index] for index in range(len(texts))]

    async def rerank(self, query: str, texts: list[str]) -> list[float]:
        return await self._run(Priority.QUESTION, partial(self._encoders.rerank, query, texts))

    def _start(self, sequence: Sequence) -> None:
        self.runner.submit(sequence.priority, partial(self.engine.add, sequence))

    async def _run(self, priority: Priority, call: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.runner.submit(priority, call))
