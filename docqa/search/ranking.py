"""Finds the best passages: keyword and vector results are fused, and the first few reranked."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass

from docqa import model_server
from docqa.library.excerpts import Excerpt
from docqa.library.sections import Section
from docqa.search.index import Index

FETCHED = 20
RERANKED = 6
RERANKED_NEARBY = 2
RANK_OFFSET = 10  # the larger, the more that agreeing on a passage counts against ranking it first
# Log-odds lost for each place in the fused order. Where the reranker cannot tell passages apart, that order stands.
RANK_COST = 0.5


@dataclass(frozen=True)
class Hit:
    passage: Excerpt
    score: float  # roughly, the log-odds that the passage answers the question


def fuse(*rankings: list[Excerpt]) -> list[Excerpt]:
    """Reciprocal rank fusion."""
    scores: dict[Excerpt, float] = defaultdict(float)
    for ranking in rankings:
        for rank, passage in enumerate(ranking):
            scores[passage] += 1 / (RANK_OFFSET + rank)
    return sorted(scores, key=lambda passage: -scores[passage])


async def search(index: Index, question: str, nearby: Section | None = None) -> list[Hit]:
    """Best first, and never empty. The best passages of `nearby` are always among the hits."""
    vector = (await model_server.embed([question]))[0]

    def best(count: int, within: Section | None) -> list[Excerpt]:
        fused = fuse(index.by_keywords(question, FETCHED, within), index.by_vector(vector, FETCHED, within))
        # Before there are vectors, "what is this about?" matches nothing. The opening is the best guess.
        return (fused or list((within.passages if within else index.passages)[:count]))[:count]

    def candidates() -> list[Excerpt]:
        return list(dict.fromkeys(best(RERANKED, None) + (best(RERANKED_NEARBY, nearby) if nearby else [])))

    passages = await asyncio.to_thread(candidates)
    scores = await model_server.rerank(question, [index.described(passage) for passage in passages])
    hits = [Hit(passage, scores[rank] - RANK_COST * rank) for rank, passage in enumerate(passages)]
    return sorted(hits, key=lambda hit: -hit.score)
