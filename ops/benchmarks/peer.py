"""The usual self-hosted setup, as the baseline: retrieval settings as in AnythingLLM and
Open WebUI (1,000-character chunks, all-MiniLM-L6-v2, best four), answered by llama.cpp at
Q8_0 with its own prefix reuse on. It runs in this process, so it pays for no web layer."""

import os
import re
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from llama_cpp import Llama
from llama_cpp.llama_speculative import LlamaPromptLookupDecoding
from pypdf import PdfReader
from semantic_text_splitter import TextSplitter
from sentence_transformers import SentenceTransformer

from ops.benchmarks.reply import Reply
from ops.benchmarks.to_gguf import convert

INSTRUCTION = "Answer the question using only the document excerpts. Be brief."
DECLINES = re.compile(
    r"(\bnot|n't|\bcannot|\bno) (\w+ ){0,2}(know|mention|provide|contain|specif|state|information|answer)", re.I
)


class Peer:
    def __init__(self, model: str, flash_attention: bool = True, lookup: bool = False) -> None:
        weights = Path(tempfile.gettempdir()) / f"{model.replace('/', '--')}-q8_0.gguf"
        if not weights.exists():
            convert(model, weights.with_suffix(".part"))
            weights.with_suffix(".part").rename(weights)
        cores = os.cpu_count()
        self.llm = Llama(
            str(weights),
            n_ctx=8192,
            n_threads=cores,
            n_threads_batch=cores,
            flash_attn=flash_attention,
            verbose=False,
            logits_all=lookup,
            draft_model=LlamaPromptLookupDecoding(num_pred_tokens=2) if lookup else None,
        )
        self.embedder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
        self.documents: dict[str, tuple[list[tuple[int, str]], np.ndarray]] = {}
        self.histories: dict[str, list[dict]] = defaultdict(list)

    def add(self, path: Path) -> str:
        splitter = TextSplitter(1000, overlap=100)
        chunks = [
            (number, chunk)
            for number, page in enumerate(PdfReader(path).pages, 1)
            for chunk in splitter.chunks(page.extract_text())
        ]
        vectors = self.embedder.encode([text for _, text in chunks], normalize_embeddings=True)
        self.documents[path.name] = chunks, vectors
        return path.name

    def settle(self, document: str, cached: bool) -> None:
        """Nothing runs in the background."""

    def remove(self, document: str) -> None:
        del self.documents[document]

    def ask(self, document: str, question: str, conversation: str | None = None) -> Reply:
        reply = Reply()
        chunks, vectors = self.documents[document]
        scores = vectors @ self.embedder.encode(question, normalize_embeddings=True)
        best = [chunks[index] for index in np.argsort(-scores)[:4]]
        history = self.histories[conversation] if conversation else []
        prompt = "".join(f"{text}\n\n" for _, text in best) + f"Question: {question}"
        self._stream(
            [{"role": "system", "content": INSTRUCTION}, *history, {"role": "user", "content": prompt}], 96, reply
        )
        history += [{"role": "user", "content": question}, {"role": "assistant", "content": reply.text}]
        reply.pages, reply.answered = [page for page, _ in best], not DECLINES.search(reply.text)
        return reply

    def chat(self, messages: list[dict], max_tokens: int) -> Reply:
        return self._stream(messages, max_tokens, Reply())

    def _stream(self, messages: list[dict], max_tokens: int, reply: Reply) -> Reply:
        for chunk in self.llm.create_chat_completion(messages, max_tokens=max_tokens, temperature=0, stream=True):
            reply.add(chunk["choices"][0]["delta"].get("content"))
        return reply
