"""The embedder and the reranker."""

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

from inference.model import kernels
from inference.model.download import fetch
from inference.model.linear import compact

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
PASSAGE_TOKENS = 192  # with its question, if it has one; it bounds the cost of passages full of figures


class Encoders:
    def __init__(self, embedder: str, device: torch.device, precision: str) -> None:
        self._embedder = SentenceTransformer(str(fetch(embedder)), device=str(device))
        self._reranker = CrossEncoder(str(fetch(RERANKER)), device=str(device), max_length=PASSAGE_TOKENS)
        self._embedder.max_seq_length = PASSAGE_TOKENS
        # Never below 16 bits: stored vectors must not depend on the language model's precision.
        if precision != "fp32" and device.type == "cpu" and kernels.has_x86_kernels():
            for encoder in (self._embedder, self._reranker):
                compact(encoder, kernels.fp16)

    def embed(self, texts: list[str]) -> list[list[float]]:
        """Unit vectors."""
        return self._embedder.encode(texts, normalize_embeddings=True, show_progress_bar=False).tolist()

    def rerank(self, query: str, texts: list[str]) -> list[float]:
        """The log-odds that each text answers `query`."""
        pairs = [(query, text) for text in texts]
        return self._reranker.predict(pairs, activation_fn=torch.nn.Identity(), show_progress_bar=False).tolist()
