"""Finds the nearest of many unit vectors, which it knows by their places."""

import faiss
import numpy as np
from numpy.typing import NDArray

from docqa.search.keywords import Places

EXACT = 20_000  # among more vectors than this, their signs first pick a shortlist: those are a 32nd of the bytes
SHORTLIST = 1000

faiss.omp_set_num_threads(1)  # the other cores are the model's


class Vectors:
    """One thread may add while others search."""

    def __init__(self, count: int, width: int) -> None:
        self._vectors, self._signs = np.zeros((count, width), np.float32), np.zeros((count, -(-width // 8)), np.uint8)
        self._present = np.zeros(count, bool)

    def add(self, start: int, vectors: NDArray[np.float32]) -> None:
        places = slice(start, start + len(vectors))
        self._vectors[places], self._signs[places] = vectors, np.packbits(vectors > 0, axis=1)
        self._present[places] = True

    def nearest(self, query: NDArray[np.float32], count: int, within: Places | None = None) -> Places:
        places = np.flatnonzero(self._present) if within is None else within[self._present[within]]
        if not len(places):
            return places
        if len(places) > EXACT:
            signs = _rows(self._signs, places)
            places = places[faiss.knn_hamming(np.packbits(query > 0)[None], signs, SHORTLIST)[1][0]]
        vectors = _rows(self._vectors, places)
        return places[faiss.knn(query[None], vectors, min(count, len(places)), faiss.METRIC_INNER_PRODUCT)[1][0]]


def _rows(table: np.ndarray, places: Places) -> np.ndarray:
    """Without a copy, if they lie in a row."""
    return table[places[0] : places[-1] + 1] if (np.diff(places) == 1).all() else table.take(places, 0)
