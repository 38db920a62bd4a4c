import re

from docqa import model_server
from docqa.answers.models import Conversation, Turn
from docqa.ingest import stages
from docqa.ingest.models import Job
from tests.docqa.scripted import MODEL, script_search
from tests.pdfs import filler


def test_caching_starts_at_the_opening_and_moves_to_where_someone_asks(user, read, monkeypatch):
    document, pages = read([f"Leaf{page} begins.\n{filler(page, 8)}" for page in range(1, 10)]), []

    async def cache(request):
        pages.extend(map(int, re.findall(r"Leaf(\d) begins", request.messages[0].content.partition("\n\n")[2])[-1:]))
        return True

    script_search(monkeypatch, MODEL.model_copy(update={"section_bytes": 700}))
    monkeypatch.setattr(model_server, "cache", cache)
    for _ in stages.cache(Job.objects.get()):
        if pages == [1, 2] and not Turn.objects.exists():
            sources = [{"document_id": str(document.id), "page": 7, "text": ""}]
            Turn.objects.create(conversation=Conversation.objects.create(user=user), document=document, sources=sources)
    assert (pages[:4], sorted(pages)) == ([1, 2, 7, 8], list(range(1, 10)))
