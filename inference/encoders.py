"""The embedder and the reranker."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.util import batch_to_device

from inference.model.checks import agree, passes
from inference.model.download import digest, fetch
from inference.model.linear import compact
from inference.model.precision import Precision

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
PASSAGE_TOKENS = 192  # with its question, if it has one; it bounds the cost of passages full of figures
BATCH = 32
TOLERANCE = 0.05
# The first input shows the int8 kernel which channels are loud.
SAMPLES = [
    "The keeper, born in 1874, paid $3,400 (net) for the lighthouse; nobody on the island knows why.",
    "Wo ist der Bahnhof? Está cerca del río.",
]


class Encoders:
    def __init__(self, embedder: str, device: torch.device, precision: str) -> None:
        # Vectors are stored under this name, and a folder may move, or come to hold another model.
        self.name = f"folder:{digest(Path(embedder))}" if Path(embedder).is_dir() else embedder
        self._embedder = SentenceTransformer(str(fetch(embedder)), device=str(device)).eval()
        self._reranker = CrossEncoder(str(fetch(RERANKER)), device=str(device), max_length=PASSAGE_TOKENS).eval()
        self._embedder.max_seq_length = PASSAGE_TOKENS
        chosen = Precision.choose("fp32" if precision == "fp32" else "auto", device)
        for encoder, run in (
            (self._embedder, self.embed),
            (self._reranker, lambda texts: self.rerank("Who paid?", texts)),
        ):
            if chosen.name in ("int8", "fp16"):
                compact(encoder, chosen.kernel)
            run(SAMPLES)  # first calls are slow
            if chosen.name == "int8":
                _use_our_attention(encoder.transformers_model, run)
        self.vector_size = len(self.embed(SAMPLES)[0])

    def embed(self, texts: list[str]) -> list[list[float]]:
        """Unit vectors."""
        vectors = _run(self._embedder, texts, "sentence_embedding")[:, : self._embedder.truncate_dim]
        return torch.nn.functional.normalize(vectors).tolist()

    def rerank(self, query: str, texts: list[str]) -> list[float]:
        """The log-odds that each text answers `query`."""
        return _run(self._reranker, [(query, text) for text in texts], "scores").flatten().tolist()


@torch.inference_mode()
def _run(encoder: Any, inputs: list[Any], output: str) -> torch.Tensor:
    """The library's own `encode` visits every module on each call, which takes as long as embedding a question."""
    prompt = encoder.prompts.get(encoder.default_prompt_name)
    batches = (encoder.preprocess(inputs[at : at + BATCH], prompt=prompt) for at in range(0, len(inputs), BATCH))
    return torch.cat([encoder(batch_to_device(batch, encoder.device))[output].float() for batch in batches])


def _use_our_attention(network: Any, run: Callable[[list[str]], Any]) -> None:
    from inference.model.cpu import encoding

    def agrees() -> bool:
        network.set_attn_implementation(encoding.NAME)
        return agree(torch.tensor(run(SAMPLES)), plain, TOLERANCE)

    if network is not None and network.config.model_type in ("bert", "roberta", "xlm-roberta"):
        plain, stock = torch.tensor(run(SAMPLES)), network.config._attn_implementation
        if not passes("its attention kernel for search", agrees):
            network.set_attn_implementation(stock)
