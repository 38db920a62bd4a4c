"""The embedder and the reranker."""

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

from inference.model.download import fetch
from inference.model.linear import use_half_weights

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
RERANK_TOKENS = 192  # a question and a passage; it bounds the cost of passages full of figures


class Encoders:
    def __init__(self, device: torch.device, precision: str) -> None:
        self._embedder = SentenceTransformer(str(fetch(EMBEDDER)), device=str(device))
        self._reranker = CrossEncoder(str(fetch(RERANKER)), device=str(device), max_length=RERANK_TOKENS)
        if precision == "fp16":
            use_half_weights(self._embedder)
            use_half_weights(self._reranker)

    def embed(self, texts: list[str]) -> list[list[float]]:
        """Unit vectors."""
        return self._embedder.encode(texts, normalize_embeddings=True, show_progress_bar=False).tolist()

    def rerank(self, query: str, texts: list[str]) -> list[float]:
        """The log-odds that each text answers `query`."""
        pairs = [(query, text) for text in texts]
        return self._reranker.predict(pairs, activation_fn=torch.nn.Identity(), show_progress_bar=False).tolist()
