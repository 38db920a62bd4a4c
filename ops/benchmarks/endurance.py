"""Has a crowd ask without pause, checks whose text each answer holds, and follows each process's memory.

    python -m ops.benchmarks.endurance --clients 64 --questions 2000

One client in eight reads slowly, and one in eight leaves each stream after its first event.
"""

import argparse
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil

from docqa.bench.scratch import wait_for
from docqa.cli.client import events
from ops.benchmarks.scoring import Figures, show
from ops.benchmarks.service import Service, running
from ops.benchmarks.vaults import QUESTION, Vault

SLOW, LEAVING = 0, 1
COLUMNS = 8


class Crowd:
    def __init__(self, url: str, keys: list[str], documents: int) -> None:
        chance, self.outcomes = random.Random(0), Counter[str]()
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        users = [
            httpx.Client(
                base_url=f"{url}/api/v1",
                headers={"Authorization": f"Bearer {key}"},
                timeout=300,
                limits=limits,
                trust_env=False,
            )
            for key in keys
        ]
        self._owned = [(users[at % len(users)], Vault.make(chance)) for at in range(documents)]
        self._ids = [self._add(*each) for each in self._owned]

    def ask(self, clients: int, questions: int) -> None:
        left = iter(range(questions))

        def client(number: int) -> list[str]:
            return [outcome for turn in left for outcome in self._ask(turn, number % 8)]

        with ThreadPoolExecutor(clients) as threads:
            for outcomes in threads.map(client, range(clients)):
                self.outcomes.update(outcomes)

    def _add(self, user: httpx.Client, vault: Vault) -> str:
        sent = user.post("/documents", files={"file": ("vault.pdf", vault.pdf)}, data={"cache": "now"})
        document = sent.raise_for_status().json()["id"]
        wait_for(lambda: not user.get(f"/documents/{document}").json()["busy"], 300, "caching")
        return document

    def _ask(self, turn: int, habit: int) -> list[str]:
        (user, vault), document = self._owned[at := turn % len(self._ids)], self._ids[at]
        body = {"question": QUESTION, "document_ids": [document], "stream": True, "max_tokens": 16}
        refusals, said = list[str](), ""
        while True:
            with user.stream("POST", "/ask", json=body | {"keep_going": turn % 3 == 0}) as response:
                if response.status_code != 429:
                    for name, data in events(response.raise_for_status()):
                        if habit == LEAVING:
                            return [*refusals, "left"]
                        said += data["text"] if name == "token" else ""
                        time.sleep(0.3 * (habit == SLOW))
                    break
            refusals.append("refused with 429, and sent again")
            time.sleep(int(response.headers["Retry-After"]))
        assert (name, data.get("answer")) == ("done", said), data
        assert {source["document_id"] for source in data["sources"]} == {document}, data
        assert not any(other.word in said for _, other in self._owned if other != vault), data
        return [*refusals, "answered with its own word" if vault.word in said else "answered in other words"]


def memory(service: Service) -> Figures:
    def name(process: psutil.Process) -> str:
        return next(word for word in process.cmdline() if word in ("web", "read", "background", "inference"))

    return {f"{name(one)}, MB": one.memory_info().rss / 1e6 for one in psutil.Process(service.process.pid).children()}


def measure(model: str, clients: int, questions: int, queue_limit: int) -> None:
    with running(model, DOCQA_CACHE_MEMORY_GB="0.3", DOCQA_QUEUE_LIMIT=str(queue_limit)) as service:
        crowd = Crowd(service.url, [service.create_key(f"user-{number}") for number in range(4)], 12)
        figures = {}
        for column in range(1, COLUMNS + 1):
            began = time.monotonic()
            crowd.ask(clients, share := questions // COLUMNS)
            figures[str(column * share)] = memory(service) | {"questions a second": share / (time.monotonic() - began)}
    print(dict(crowd.outcomes))
    show(figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--questions", type=int, default=2000)
    parser.add_argument("--queue-limit", type=int, default=48, help="below the number of clients, so that it is passed")
    measure(**vars(parser.parse_args()))
