"""Finds the best passages: keyword and vector results are fused, and the first few reranked."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from docqa import model_server
from docqa.library.excerpts import Excerpt
from docqa.search.index import Index
from docqa.search.keywords import Places

FETCHED = 20
RERANKED = 6
FIRST_LOOK = 2  # of them
RANK_OFFSET = 10  # the larger, the more that agreeing on a passage counts against ranking it first
# Log-odds lost for each place in the fused order. Where the reranker cannot tell passages apart, that order stands.
RANK_COST = 0.25
SURE_WORDS, SURE_SHARE, SURE_LEAD = 3, 0.6, 1.5  # within these, the encoders hardly ever choose otherwise


@dataclass(frozen=True)
class Hit:
    passage: Excerpt
    score: float  # roughly, the log-odds that the passage answers the question


@dataclass(frozen=True)
class Pool:
    """A place to take candidates from."""

    count: int = RERANKED
    within: Places | None = None
    keywords: str = ""  # besides the question's

    @property
    def fetched(self) -> int:
        return max(FETCHED, self.count)


def fuse(*rankings: list[Excerpt]) -> list[Excerpt]:
    """Reciprocal rank fusion."""
    scores: dict[Excerpt, float] = defaultdict(float)
    for ranking in rankings:
        for rank, passage in enumerate(ranking):
            scores[passage] += 1 / (RANK_OFFSET + rank)
    return sorted(scores, key=lambda passage: -scores[passage])


def _stands_out(index: Index, wanted: set[str], found: dict[Excerpt, float]) -> bool:
    """Whether the best passage by keywords has most of these words, and no other comes close."""
    best, second, *_ = *found.values(), 0, 0
    is_clear = len(wanted) >= SURE_WORDS and best > SURE_LEAD * second
    return is_clear and index.share(wanted, list(found)[:1]) >= SURE_SHARE


async def search(
    index: Index, question: str, pools: Sequence[Pool], enough: float = math.inf, wanted: set[str] | None = None
) -> list[Hit]:
    """Best first, and never empty. Each pool's best passages are among the hits, unless the first scores `enough`.

    A passage that stands out by the `wanted` words is given that score, and neither encoder runs.
    """

    def by_keywords() -> list[dict[Excerpt, float]]:
        return [index.keyword_scores(f"{question} {pool.keywords}", pool.fetched, pool.within) for pool in pools]

    def best(pool: Pool, fused: list[Excerpt]) -> list[Excerpt]:
        fused = fused if pool.keywords else fuse(fused, index.by_vector(vector, pool.fetched, pool.within))
        # Before there are vectors, a question may match nothing. The opening is the best guess.
        first = range(len(index.passages)) if pool.within is None else pool.within
        return fused[: pool.count] or [index.passages[place] for place in first[: pool.count]]

    def candidates() -> dict[Excerpt, int]:
        ranked = (pair for pool, some in zip(pools, found, strict=True) for pair in enumerate(best(pool, list(some))))
        return {passage: rank for rank, passage in sorted(ranked, key=lambda pair: -pair[0])}

    async def scored(passages: list[Excerpt]) -> list[Hit]:
        scores = await model_server.rerank(question, [one.in_context for one in passages]) if passages else []
        return [Hit(one, score - RANK_COST * ranks[one]) for one, score in zip(passages, scores, strict=True)]

    found = await asyncio.to_thread(by_keywords)
    if enough < math.inf and wanted and _stands_out(index, wanted, found[0]):
        return [Hit(next(iter(found[0])), enough)]
    vector = (await model_server.embed([question], embedder=index.model.embedder))[0]
    ranks = await asyncio.to_thread(candidates)
    order = sorted(ranks, key=ranks.__getitem__)
    hits = await scored(order[:FIRST_LOOK] if enough < math.inf else order)
    if hits[0].score < enough or hits[0].score < hits[-1].score:
        hits += await scored(order[len(hits) :])
    return sorted(hits, key=lambda hit: -hit.score)
