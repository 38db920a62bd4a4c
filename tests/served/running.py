"""`docqa serve` as users run it: real processes, a real model, a real broker."""

import re
import uuid
from contextlib import ExitStack, contextmanager

import httpx

from docqa.bench.scratch import wait_for
from docqa.cli.client import events
from ops.benchmarks.service import Service
from tests import stack
from tests.pdfs import guide_pages, make_pdf
from tests.programs import SMALL_MODEL

BUILT = "When was the Marrow Point lighthouse built?"
TICKET = "How much does a ferry ticket cost?"
PATIENCE_S = 300
NEVER_LOGGED = "Traceback|leaked|lighthouse|ferry|guide.pdf|dq-"  # a fault, a library's noise, users' text, or a key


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
    with ExitStack() as kept:
        served = Served(folder, **stack.settings(kept) | settings)
        served.launch(*arguments)
        kept.callback(lambda: print(served.log.read_text()))
        kept.callback(served.stop)
        wait_for(lambda: until(served), 900, "docqa to start")
        yield served
    assert not re.search(NEVER_LOGGED, served.log.read_text())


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


def ending_after(blow, user, question, document):
    """The last event's name and status, if `blow` falls during an answer that would not end by itself."""
    body = {"question": question, "document_ids": [document], "stream": True, "max_tokens": 1500}
    with user.stream("POST", "/api/v1/ask", json=body | {"logit_bias": {"33": 100}}) as response:
        stream = events(response.raise_for_status())
        next(name for name, _ in stream if name == "token")
        blow()
        *_, (name, last) = stream
    return name, last.get("error", {}).get("status")


def cached_share(answer):
    return answer["usage"]["cached_tokens"] / answer["usage"]["prompt_tokens"]


def refusal(response):
    return response.status_code, response.json()["error"]["message"]
