"""BM25 over passages, which it knows by their places. No lookup here walks through all of them in Python."""

import math

import bm25s
import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.int64]


class Keywords:
    def __init__(self, corpus: list[list[str]]) -> None:
        self._count, self._bm25 = len(corpus), bm25s.BM25(csc_backend="scipy")
        # bm25s cannot index a corpus with no words at all.
        self._bm25.index([words or ["-"] for words in corpus], show_progress=False)

    def best(self, terms: list[str], count: int, within: Places | None = None) -> tuple[Places, NDArray[np.float32]]:
        """Places and their scores. Of equals, the first comes first."""
        scores = self._bm25.get_scores_from_ids(self._bm25.get_tokens_ids(terms))
        scores = scores if within is None else scores[within]
        # The best of a sample is a floor for the best of all, and leaves few to sort.
        sample = np.sort(scores[:: max(1, math.isqrt(len(scores) // count))])
        close = np.flatnonzero(scores >= max(sample[-count] if len(sample) >= count else 0, np.finfo(np.float32).tiny))
        best = close[np.argsort(-scores[close], kind="stable")[:count]]
        return best if within is None else within[best], scores[best]

    def counts(self, term: str, starts: Places, stops: Places) -> Places:
        """How many passages of each stretch have the term."""
        holders = self._holders(term)
        return holders.searchsorted(stops.astype(holders.dtype)) - holders.searchsorted(starts.astype(holders.dtype))

    def share(self, wanted: set[str], places: Places) -> float:
        """How much of `wanted` the passages hold between them, from 0 to 1. Rare terms count for more."""
        held = total = 0.0
        for term in wanted:
            total += (weight := math.log((self._count + 1) / (len(self._holders(term)) + 0.5)))
            held += weight * self.counts(term, places, places + 1).any()
        return held / total if total else 1

    def _holders(self, term: str) -> NDArray[np.int32]:
        """In order."""
        scores, column = self._bm25.scores, self._bm25.vocab_dict.get(term)
        return scores["indices"][slice(0) if column is None else slice(*scores["indptr"][column : column + 2])]
