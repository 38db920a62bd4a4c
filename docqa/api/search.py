from uuid import UUID

from ninja import Router, Schema
from pydantic import Field

from docqa import admission
from docqa.answers.schemas import Query
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.library.selection import Selection, ready, select
from docqa.search.finding import find_passages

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
    admission.admit(request.auth.id)
    documents = ready(await select(request.auth, body))
    hits, _ = await find_passages(documents, body.query, body.limit)
    fields = ("document_id", "page", "text", "heading")
    items = [Found(score=hit.score, **{name: getattr(hit.passage, name) for name in fields}) for hit in hits]
    return Results(items=items, documents_searched=len(documents))
