"""`docqa serve` as users run it: real processes, a real model, a real broker."""

import uuid
from contextlib import contextmanager

import httpx

from docqa.bench.scratch import wait_for
from ops.benchmarks.service import Service
from tests.pdfs import guide_pages, make_pdf
from tests.programs import SMALL_MODEL

BUILT = "When was the Marrow Point lighthouse built?"
TICKET = "How much does a ferry ticket cost?"
PATIENCE_S = 300


class Served(Service):
    def __init__(self, folder, model=SMALL_MODEL, **settings):
        super().__init__(model, folder / "data", DOCQA_CACHE_DISK_GB="1", **settings)
        self.log = folder / "log"

    def launch(self, *arguments):
        with self.log.open("a") as output:
            super().launch(*arguments, output=output)

    def script(self):
        return Script(self.url, self.create_key(f"user-{uuid.uuid4().hex}"))

    def kv_files(self, document):
        return list(self.data.glob(f"kv/*/{document}/*"))


@contextmanager
def serving(folder, *arguments, until=Served.healthy, **settings):
    served = Served(folder, **settings)
    served.launch(*arguments)
    try:
        wait_for(lambda: until(served), 900, "docqa to start")
        yield served
    finally:
        served.stop()
        print(served.log.read_text())


class Script(httpx.Client):
    """One user's view of the API."""

    def __init__(self, url, key):
        super().__init__(base_url=url, headers={"Authorization": f"Bearer {key}"}, timeout=PATIENCE_S, trust_env=False)
        self.key = key

    def upload(self, data=None, name="guide.pdf", **form):
        data = make_pdf(guide_pages()) if data is None else data
        return self.post("/api/v1/documents", files={"file": (name, data)}, data=form)

    def state(self, document):
        return self.get(f"/api/v1/documents/{document}").raise_for_status().json()

    def settled(self, document):
        wait_for(lambda: not self.state(document)["busy"], PATIENCE_S, "background work")
        return self.state(document)

    def add(self, data=None, **form):
        return self.settled(self.upload(data, **form).raise_for_status().json()["id"])["id"]

    def ask(self, question, *documents, **options):
        return self.post("/api/v1/ask", json={"question": question, "document_ids": documents, **options})

    def answer(self, question, *documents, **options):
        return self.ask(question, *documents, **options).raise_for_status().json()


def cached_share(answer):
    return answer["usage"]["cached_tokens"] / answer["usage"]["prompt_tokens"]


def refusal(response):
    return response.status_code, response.json()["error"]["message"]
