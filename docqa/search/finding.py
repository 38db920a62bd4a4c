"""Search on its own, with no answer."""

from collections.abc import Sequence

from asgiref.sync import sync_to_async

from docqa import model_server
from docqa.library.models import Document
from docqa.search.index import Index, index_for
from docqa.search.naming import documents_of
from docqa.search.ranking import RERANKED, Hit, Pool, search


async def find_passages(documents: Sequence[Document], query: str, limit: int) -> tuple[list[Hit], Index]:
    """A query that names documents is kept to those."""
    index = await sync_to_async(index_for)(list(documents), await model_server.info())
    named = documents_of(mention for mention in index.named(query) if mention.names)
    pool = Pool(max(limit, RERANKED), index.places_in(named) if named else None)
    return (await search(index, query, [pool]))[:limit], index
