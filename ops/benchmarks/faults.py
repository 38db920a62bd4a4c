"""Kills docqa's processes with SIGKILL while a user works, and checks that nothing is lost or left behind.

    python -m ops.benchmarks.faults --rounds 50

A round takes one document from upload to deletion. One victim dies at a random moment of one phase, and the user
tries again as a script would. It stops at the first broken promise.
"""

import argparse
import itertools
import os
import random
import signal
import statistics
import subprocess
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import httpx
import psutil

from docqa.bench.scratch import wait_for
from docqa.cli.client import events
from ops.benchmarks.service import Service, running
from ops.benchmarks.vaults import QUESTION, Vault, files_holding

PHASES = ("upload", "ingestion", "caching", "answering", "deletion")
CHILDREN = {"web": "web", "read worker": "read", "background worker": "background", "model server": "inference"}
VICTIMS = (*CHILDREN, "all")
PATIENCE_S = 240  # after which a stream hangs, or a recovery has failed
PAGES = 3
RAMBLING = {"temperature": 2, "max_tokens": 40}  # so that most of a question's time is spent in its stream


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Trial:
    def __init__(self, service: Service, key: str, seed: int = 0) -> None:
        self._service, self._chance = service, random.Random(seed)
        headers = {"Authorization": f"Bearer {key}"}
        self._http = httpx.Client(
            base_url=f"{service.url}/api/v1", headers=headers, timeout=PATIENCE_S, trust_env=False
        )
        self._usual_s: dict[str, float] = {}
        self._doomed: list[psutil.Process] = []
        self._answers: list[dict[str, Any]] = []  # finished, and of documents that still exist
        self.counts: Counter[str] = Counter()
        self._run(PHASES[:-1])  # this one stays, with an answer from every round
        self._witness = self._document
        self._run(PHASES)

    def round(self, victim: str, phase: str) -> float:
        """Returns the seconds from the kill until the round was over and docqa was whole again."""
        self._run(PHASES, victim, phase)
        self._until(lambda: self._service.http.get("/healthz").is_success and len(self._children()) == len(CHILDREN))
        seconds = time.monotonic() - self._killed_at
        wait_for(lambda: not any(map(is_alive, self._doomed)), 30, "the victim's own children to end")
        self._until(lambda: self._ask(self._witness))
        self._check_answers()
        listed = self._http.get("/documents").raise_for_status().json()["items"]
        assert [(one["id"], one["status"]) for one in listed] == [(self._witness, "ready")], listed
        return seconds

    def audit(self) -> None:
        result = subprocess.run(
            [*self._service.command, "audit"], env=self._service.env, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stdout + result.stderr

    def _run(self, phases: tuple[str, ...], victim: str = "", struck: str = "") -> None:
        self._vault = Vault.make(self._chance, PAGES)
        for phase in phases:
            began, killer = time.monotonic(), None
            if phase == struck:
                killer = threading.Timer(self._chance.random() * self._usual_s[phase], self._kill, [victim])
                killer.start()
            getattr(self, f"_{phase}")()
            if killer:
                killer.join()
            elif not victim:
                self._usual_s[phase] = time.monotonic() - began

    def _upload(self) -> None:
        form, file = {"cache": "now", "reuse": "true"}, {"file": ("vault.pdf", self._vault.pdf)}
        whole = self._http.build_request("POST", "/documents", data=form, files=file)
        body = whole.read()

        def slowly() -> Iterator[bytes]:
            for start in range(0, len(body), 2000):
                time.sleep(0.01)
                yield body[start : start + 2000]

        sent = self._until(
            lambda: self._http.post("/documents", content=slowly(), headers=whole.headers).raise_for_status()
        )
        self._document = sent.json()["id"]

    def _ingestion(self) -> None:
        self._until(lambda: self._state()["indexed"] == 1)

    def _caching(self) -> None:
        self._until(lambda: not self._state()["busy"] and self._state()["cached"] == 1)

    def _answering(self) -> None:
        for keep_going in (False, True):
            answer = self._until(lambda: self._ask(self._document, keep_going))  # noqa: B023
            assert self._vault.word in answer["sources"][0]["text"], answer
        self._check_answers()

    def _deletion(self) -> None:
        self._answers = [one for one in self._answers if one["sources"][0]["document_id"] != self._document]
        self._until(lambda: self._http.delete(f"/documents/{self._document}").status_code in (204, 404))
        data = self._service.data
        self._until(lambda: not list(data.glob(f"**/{self._document}*")) and not self._traces())

    def _traces(self) -> list[Any]:
        """An upload that was cut short, and so never accepted, may keep its file for ten minutes."""
        found = files_holding(self._service.data, self._vault.word)
        return [path for path in found if path.parent.name != "documents"]

    def _state(self) -> dict[str, Any]:
        state = self._http.get(f"/documents/{self._document}").raise_for_status().json()
        assert not state["error"], state
        return state

    def _ask(self, document: str, keep_going: bool = False) -> dict[str, Any] | None:
        body = {"question": QUESTION, "document_ids": [document], "stream": True, "keep_going": keep_going}
        with self._http.stream("POST", "/ask", json=body | RAMBLING) as response:
            self.counts["streams begun"] += response.is_success
            *_, (name, last) = events(response.raise_for_status())
        if name != "done":
            assert (name, last["error"]["status"]) == ("error", 503), last
            self.counts["streams that ended with an error event"] += 1
            return None
        self._answers.append(last)
        self.counts["finished answers"] += 1
        return last

    def _check_answers(self) -> None:
        for answer in self._answers:
            path = f"/conversations/{answer['conversation_id']}"
            stored = self._until(lambda: self._http.get(path).raise_for_status().json())  # noqa: B023
            assert stored["turns"] == [answer], (stored, answer)

    def _until(self, attempt: Callable[[], Any]) -> Any:
        """A lost connection and a 503 are worth another try. A timeout or any other status is a fault."""
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            if self._service.process.poll() == -signal.SIGKILL:
                self._service.launch()
            try:
                if result := attempt():
                    return result
            except httpx.NetworkError, httpx.RemoteProtocolError:
                pass
            except httpx.HTTPStatusError as error:
                if error.response.status_code != 503:
                    raise
            time.sleep(0.1)
        raise TimeoutError(f"docqa did not recover within {PATIENCE_S} s")

    def _children(self) -> list[psutil.Process]:
        return list(filter(is_alive, psutil.Process(self._service.process.pid).children()))

    def _kill(self, victim: str) -> None:
        """Then waits until it is dead, or a check could pass on the strength of a dying process."""
        top = psutil.Process(self._service.process.pid)
        chosen = top if victim == "all" else next(one for one in top.children() if CHILDREN[victim] in one.cmdline())
        self._doomed, self._killed_at = [chosen, *chosen.children(recursive=True)], time.monotonic()
        (os.killpg if victim == "all" else os.kill)(chosen.pid, signal.SIGKILL)
        wait_for(lambda: not is_alive(chosen), 30, "the victim to die")


def measure(model: str, rounds: int, seed: int) -> None:
    pairs = list(itertools.product(VICTIMS, PHASES))
    random.Random(seed).shuffle(pairs)
    seconds: dict[str, list[float]] = {victim: [] for victim in VICTIMS}
    with running(model) as service:
        trial = Trial(service, service.key, seed)
        for number, (victim, phase) in zip(range(1, rounds + 1), itertools.cycle(pairs), strict=False):
            seconds[victim].append(trial.round(victim, phase))
            print(f"{number:3} {victim:18} {phase:10} {seconds[victim][-1]:5.1f} s", flush=True)
        trial.audit()
    print("Every promise held.", dict(trial.counts))
    for victim, some in seconds.items():
        if some:
            print(f"{victim:18} median {statistics.median(some):.0f} s, longest {max(some):.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    measure(**vars(parser.parse_args()))
