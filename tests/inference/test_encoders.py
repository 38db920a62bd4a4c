import numpy as np
import torch

from inference.encoders import EMBEDDER, Encoders
from tests.pdfs import FACTS, filler


def test_the_fast_encoders_agree_with_fp32_whatever_shares_their_batch(caplog):
    plain, fast = (Encoders(EMBEDDER, torch.device("cpu"), precision) for precision in ("fp32", "int8"))
    texts, question = [*FACTS, filler(1, 12), "灯塔建于1874年。", "?"], "When was the lighthouse built?"
    assert "slower" not in caplog.text
    assert (np.array(fast.embed(texts)) * plain.embed(texts)).sum(1).min() > 0.999
    assert np.allclose(fast.rerank(question, texts), plain.rerank(question, texts), atol=0.35)
    assert np.allclose(fast.rerank(question, texts[:1]), fast.rerank(question, texts)[:1], atol=1e-4)
