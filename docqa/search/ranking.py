"""Finds the best passages: keyword and vector results are fused, and the first few reranked."""

import asyncio
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from docqa import model_server
from docqa.library.excerpts import Excerpt
from docqa.search.index import Index, Places

FETCHED = 20
RERANKED = 6
FIRST_LOOK = 2  # of them
RANK_OFFSET = 10  # the larger, the more that agreeing on a passage counts against ranking it first
# Log-odds lost for each place in the fused order. Where the reranker cannot tell passages apart, that order stands.
RANK_COST = 0.25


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


def fuse(*rankings: list[Excerpt]) -> list[Excerpt]:
    """Reciprocal rank fusion."""
    scores: dict[Excerpt, float] = defaultdict(float)
    for ranking in rankings:
        for rank, passage in enumerate(ranking):
            scores[passage] += 1 / (RANK_OFFSET + rank)
    return sorted(scores, key=lambda passage: -scores[passage])


async def search(index: Index, question: str, pools: Sequence[Pool], enough: float = math.inf) -> list[Hit]:
    """Best first, and never empty. Each pool's best passages are among the hits, unless the first scores `enough`."""
    vector = (await model_server.embed([question]))[0]

    def best(pool: Pool) -> list[Excerpt]:
        fetched = max(FETCHED, pool.count)
        by_keywords = index.by_keywords(f"{question} {pool.keywords}", fetched, pool.within)
        fused = by_keywords if pool.keywords else fuse(by_keywords, index.by_vector(vector, fetched, pool.within))
        # Before there are vectors, a question may match nothing. The opening is the best guess.
        first = range(len(index.passages)) if pool.within is None else pool.within
        return fused[: pool.count] or [index.passages[place] for place in first[: pool.count]]

    def candidates() -> dict[Excerpt, int]:
        ranked = sorted(((rank, one) for pool in pools for rank, one in enumerate(best(pool))), key=lambda it: -it[0])
        return {passage: rank for rank, passage in ranked}

    async def scored(passages: list[Excerpt]) -> list[Hit]:
        scores = await model_server.rerank(question, [one.in_context for one in passages]) if passages else []
        return [Hit(one, score - RANK_COST * ranks[one]) for one, score in zip(passages, scores, strict=True)]

    ranks = await asyncio.to_thread(candidates)
    order = sorted(ranks, key=ranks.__getitem__)
    hits = await scored(order[:FIRST_LOOK] if enough < math.inf else order)
    if hits[0].score < enough or hits[0].score < hits[-1].score:
        hits += await scored(order[len(hits) :])
    return sorted(hits, key=lambda hit: -hit.score)
