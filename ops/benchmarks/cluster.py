"""Runs docqa as on several hosts, and compares the cache's hit rate with one model server and with several.

    python -m ops.benchmarks.cluster FOLDER...

Every process has a data folder of its own. They share PostgreSQL, Redis and an S3 bucket, and stand behind nginx.
"""

import argparse
import random
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import check_call

import httpx

from docqa.bench.scratch import free_port, wait_for
from ops.benchmarks import servers
from ops.benchmarks.scoring import Figures, read_cases, show
from ops.benchmarks.service import Service


class Cluster(Service):
    """`url` is nginx's. Commands run as on one more host."""

    def __init__(self, model: str, folder: Path, model_servers: int = 2, **settings: str) -> None:
        super().__init__(model, folder / "operator", **settings)
        self._folder, self._count, self._running = folder, model_servers, ExitStack()
        self.hosts: dict[str, servers.Process] = {}

    def start(self) -> None:
        keep, balancer = self._running.enter_context, free_port()
        web, models = [free_port(), free_port()], [free_port() for _ in range(self._count)]
        self.postgresql, self.redis = keep(servers.postgresql()), keep(servers.redis(self._folder))
        self.s3 = keep(servers.S3(self._folder))
        keep(servers.nginx(self._folder, self.port, balancer, web, models))
        self.env |= self.s3.settings("originals") | {
            "DOCQA_DATABASE_URL": self.postgresql.new_database(),
            "DOCQA_REDIS_URL": f"redis://127.0.0.1:{self.redis.port}",
            "DOCQA_SECRET_KEY": secrets.token_hex(32),
            "DOCQA_MODEL_SERVER_URL": f"http://127.0.0.1:{balancer}",
            "DOCQA_MODEL_SERVERS": ",".join(f"http://127.0.0.1:{port}" for port in models),
            "DOCQA_MODEL_SERVER_SECRET": secrets.token_hex(16),
            "DOCQA_LOG_FORMAT": "json",
            "OMP_NUM_THREADS": "1",  # the model servers share this machine's cores
        }
        for number, port in enumerate(models, 1):
            self._host(f"model-{number}", port, "model", "--port", port)
        check_call([*self.command, "migrate", "--verbosity=0"], env=self.env)
        for number, port in enumerate(web, 1):
            self._host(f"web-{number}", port, "web", "--port", port)
            for queue in ("read", "background"):
                self._host(f"{queue}-{number}", None, "worker", queue)
        for host in self.hosts.values():
            host.wait()
        wait_for(self.healthy, 900, "the model servers")

    def stop(self, *_: object) -> None:
        self._running.close()

    def healthy(self) -> bool:
        secret = {"Authorization": f"Bearer {self.env['DOCQA_MODEL_SERVER_SECRET']}"}
        with suppress(httpx.TransportError):
            addresses = self.env["DOCQA_MODEL_SERVERS"].split(",")
            return all(self.http.get(f"{address}/info", headers=secret).is_success for address in addresses)
        return False

    def folder_of(self, host: str) -> Path:
        return self._folder / host

    def _host(self, name: str, port: int | None, *arguments: object) -> None:
        env = self.env | {"DOCQA_DATA_DIR": str(self.folder_of(name))}
        self.hosts[name] = servers.Process(self._folder / f"{name}.log", port, *self.command, *arguments, env=env)
        self.hosts[name].launch()
        self._running.push(self.hosts[name])


@contextmanager
def running(model: str, model_servers: int) -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder, Cluster(model, Path(folder), model_servers) as cluster:
        yield cluster


def hit_rate(cluster: Cluster, cases: list[tuple[Path, str]]) -> Figures:
    """Nothing is cached ahead, so a hit needs the server that an earlier question on its section went to."""
    documents = {path: cluster.add(path, cache="never") for path in dict(cases)}
    for document in documents.values():
        cluster.settle(document, cached=False)
    figures = {}
    for name in ("first asked", "asked again"):
        usages = []
        for path, question in cases:
            body = {"question": question, "document_ids": [documents[path]], "max_tokens": 1}
            usages.append(cluster.http.post("/api/v1/ask", json=body).raise_for_status().json()["usage"])
        cached, read = (sum(usage[key] for usage in usages) for key in ("cached_tokens", "prompt_tokens"))
        figures[f"hit rate, {name}"] = cached / read
    return figures


def measure(folders: list[Path], model: str, limit: int, model_servers: int) -> None:
    every = [(folder / case["document"], case["question"]) for folder in folders for case in read_cases(folder)]
    cases, figures = random.Random(0).sample(every, min(limit, len(every))), {}
    for count in (1, model_servers):
        with running(model, count) as cluster:
            figures[f"{count} server{'s' * (count > 1)}"] = hit_rate(cluster, cases)
    print(f"{len(cases)} questions on {len(dict(cases))} documents.")
    show(figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="each holds questions.jsonl and its PDFs")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--limit", type=int, default=60, help="of questions")
    parser.add_argument("--model-servers", type=int, default=3)
    measure(**vars(parser.parse_args()))
