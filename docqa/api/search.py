from uuid import UUID

from asgiref.sync import sync_to_async
from ninja import Router, Schema
from pydantic import Field

from docqa import model_server
from docqa.answers.schemas import Query
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.library.selection import Selection, ready, select
from docqa.search.index import index_for
from docqa.search.naming import documents_of
from docqa.search.ranking import RERANKED, Pool, search

router = Router()


class Search(Selection):
    query: Query
    limit: int = Field(5, ge=1, le=50)


class Found(Schema):
    document_id: UUID
    page: int
    text: str
    heading: str = Field(description="What the passage stands under.")
    score: float = Field(description="Higher is better. Roughly, the log-odds that it answers the query.")


class Results(Schema):
    items: list[Found]
    documents_searched: int


@router.post("/search", response=or_error({200: Results}))
async def search_passages(request: Request, body: Search) -> Results:
    """The best passages, best first. The language model is not used."""
    documents = ready(await select(request.auth, body))
    index = await sync_to_async(index_for)(documents, await model_server.info())
    named = documents_of(mention for mention in index.named(body.query) if mention.names)
    pool = Pool(max(body.limit, RERANKED), index.places_in(named) if named else None)
    hits = (await search(index, body.query, [pool]))[: body.limit]
    fields = ("document_id", "page", "text", "heading")
    items = [Found(score=hit.score, **{name: getattr(hit.passage, name) for name in fields}) for hit in hits]
    return Results(items=items, documents_searched=len(documents))
