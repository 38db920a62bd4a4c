"""The service that searches here, and has another server generate. Of the model, it loads only the tokenizer."""

import asyncio
import os
import time
from dataclasses import dataclass

from transformers import AutoConfig

from inference.cache.disk import drop_stale
from inference.encoders import Encoders
from inference.hardware import Hardware
from inference.model.download import fetch
from inference.prompt import ChatFormat
from inference.protocol import DEFAULT_MAX_TOKENS, Activity, GenerateRequest, ModelInfo
from inference.refusal import Refusal
from inference.relay import dialects
from inference.relay.client import Client, misconfigured
from inference.relay.reply import RelayedReply
from inference.runner import Runner
from inference.sequence import Times
from inference.service import Service, Setup

FRESH_S = 2
SAMPLE = "The keeper paid $3,400 in 1874. Größe, 灯台"


@dataclass(frozen=True)
class Peer:
    kind: str
    model: str  # its own name for it
    context: int


class RelayService(Service):
    def __init__(self, setup: Setup, hardware: Hardware) -> None:
        drop_stale(setup.cache_folder)
        folder = fetch(setup.model, weights=False)
        self._chat, self._setup, self._hardware = ChatFormat(folder), setup, hardware
        self._longest = AutoConfig.from_pretrained(folder).get_text_config().max_position_embeddings
        super().__init__(Encoders(setup.embedder, hardware.device, setup.precision), Runner(None), hardware)
        self._client = Client(setup.generation_url or "", os.environ.get("DOCQA_GENERATION_KEY", "").strip())
        self._replies: set[RelayedReply] = set()
        self._forgotten: set[str] = set()
        self._peer: Peer | None = None
        self._seen = 0.0

    @property
    def news(self) -> str:
        return f"Search is ready. {self._setup.model} runs on the generation server."

    async def info(self) -> ModelInfo:
        peer = await self._meet()
        return ModelInfo(
            model=self._setup.model,
            device=peer.kind,
            precision="unknown",
            english_only=False,  # or it would be asked to choose among quotes, which takes a grammar of ours
            embedder=self._encoders.name,
            vector_size=self._encoders.vector_size,
            context=peer.context,
            section_bytes=self._hardware.section_bytes(peer.context, elsewhere=True),
        )

    def activity(self) -> Activity:
        return Activity(running=len(self._replies), waiting=0, tiers=[], recent=list(self._recent))

    async def generate(self, request: GenerateRequest) -> RelayedReply:
        dialects.check(request)
        times = Times()
        body = await asyncio.to_thread(self._body, request, await self._meet())
        if self._forgotten.intersection(request.documents):
            raise Refusal.deleted()
        reply = RelayedReply(self._client, request, body, times, lambda text: len(self._chat.plain_tokens(text)))

        def ended(_: object) -> None:
            self._replies.remove(reply)
            if times.first_token:
                self._note(request, times.first_token - times.arrived, reply.prompt_tokens, reply.cached_tokens)

        self._replies.add(reply)
        reply.task.add_done_callback(ended)
        await reply.begin()
        return reply

    async def forget(self, documents: list[str]) -> None:
        self._forgotten.update(documents)
        for reply in self._replies:
            if reply.documents & self._forgotten:
                reply.cancel()

    def _body(self, request: GenerateRequest, peer: Peer) -> dialects.Body:
        tokens = self._chat.prompt(request, peer.context)
        biases = {token: bias for text, bias in request.text_bias for token in self._chat.plain_tokens(text)}
        length = min(request.max_tokens or DEFAULT_MAX_TOKENS, peer.context - len(tokens))
        steering = dialects.body(peer.kind, request, biases | request.logit_bias)
        return {"model": peer.model, "prompt": tokens, "max_tokens": length} | steering

    async def _meet(self) -> Peer:
        """It may have been restarted with another model."""
        if not self._peer or time.monotonic() - self._seen > FRESH_S:
            card = ((await self._client.json("GET", "/v1/models")).get("data") or [{}])[0]
            if card.get("owned_by") not in dialects.DIALECTS:
                raise misconfigured("It is not vLLM, SGLang or llama.cpp's")
            context = card.get("max_model_len") or (card.get("meta") or {}).get("n_ctx") or self._longest
            if (peer := Peer(card["owned_by"], card["id"], context)) != self._peer:
                await self._compare_tokens(peer)
            self._peer, self._seen = peer, time.monotonic()
        return self._peer

    async def _compare_tokens(self, peer: Peer) -> None:
        """Another model would read our token ids as nonsense, and give no error."""
        text = {"content": SAMPLE} if peer.kind == "llamacpp" else {"prompt": SAMPLE, "add_special_tokens": False}
        theirs = await self._client.json("POST", "/tokenize", {"model": peer.model} | text)
        if theirs["tokens"] != self._chat.plain_tokens(SAMPLE):
            raise misconfigured(f"Its model has other tokens than DOCQA_MODEL, {self._setup.model}")
