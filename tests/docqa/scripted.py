"""What stands in for the model server, in tests of the logic around it."""

import numpy as np

from docqa import model_server
from docqa.search.terms import telling
from inference.protocol import ModelInfo

MODEL = ModelInfo(
    model="scripted",
    device="cpu",
    precision="fp32",
    english_only=True,
    embedder="e",
    vector_size=4,
    context=8000,
    section_bytes=2500,
)


def script_search(monkeypatch, model=MODEL):
    """All vectors are alike, and the reranker counts shared words."""

    async def info():
        return model

    async def embed(texts, priority=None, embedder=None):
        return np.ones((len(texts), 4), np.float32)

    async def rerank(query, texts):
        return [3.0 * len(telling(query) & telling(text)) - 5 for text in texts]

    for call in (info, embed, rerank):
        monkeypatch.setattr(model_server, call.__name__, call)
