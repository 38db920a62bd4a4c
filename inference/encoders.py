"""The embedder and the reranker."""

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

from inference.model import kernels
from inference.model.download import fetch
from inference.model.linear import compact

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANK_TOKENS = 192  # a question and a passage; it bounds the cost of passages full of figures


class Encoders:
    def __init__(self, device: torch.device, precision: str) -> None:
        self._embedder = SentenceTransformer(str(fetch(EMBEDDER)), device=str(device))
        self._reranker = CrossEncoder(str(fetch(RERANKER)), device=str(device), max_length=RERANK_TOKENS)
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
