"""Two of each process, each with a data folder of its own, on PostgreSQL, Redis and S3, behind nginx."""

import json
import random
import re
import subprocess

import pytest

from docqa.bench.scratch import free_port, wait_for
from docqa.cli.client import events
from ops.benchmarks import servers
from ops.benchmarks.cluster import Cluster, hit_rate
from ops.benchmarks.endurance import Crowd
from ops.benchmarks.vaults import QUESTION, Vault, files_holding
from tests.pdfs import FACTS, make_pdf
from tests.programs import SMALL_MODEL
from tests.served.running import BUILT, NEVER_LOGGED, Script, Served, cached_share, ending_after, refusal

MODELS = ("model-1", "model-2")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(SMALL_MODEL, tmp_path_factory.mktemp("cluster"), DOCQA_CACHE_MEMORY_GB="0.3") as running:
        yield running
    for host in running.hosts.values():
        lines = host.log.read_text().splitlines()  # Celery may give a traceback when Redis is killed
        assert [line for line in lines if re.search(NEVER_LOGGED, line) and "ConnectionError" not in line] == []


@pytest.fixture(scope="module")
def user(cluster):
    return Script(cluster.url, cluster.key)


def holders(cluster, document):
    return [host for host in MODELS if list(cluster.folder_of(host).glob(f"kv/*/{document}/*"))]


def test_hosts_share_no_disk(cluster, user):
    first, second = (Script(cluster.hosts[name].url, cluster.key) for name in ("web-1", "web-2"))
    document = first.add(pdf := make_pdf(FACTS), cache="now")
    assert cluster.s3.names() == [f"originals/{document}.pdf"]
    assert not list(cluster.data.parent.rglob("*.pdf"))

    answer = second.answer(BUILT, document)
    assert ("1874" in answer["answer"], cached_share(answer) > 0.8) == (True, True)
    assert "41" in first.answer("How tall is it?", conversation_id=answer["conversation_id"])["answer"]
    path = f"/api/v1/documents/{document}"
    assert (user.get(f"{path}/file").content, user.get(f"{path}/thumbnail").status_code) == (pdf, 200)
    assert user.get(f"{path}/file", headers={"Range": "bytes=5-99"}).content == pdf[5:100]

    first.delete(path).raise_for_status()
    assert (cluster.s3.names(), holders(cluster, document), second.ask(BUILT, document).status_code) == ([], [], 404)


def test_nginx_passes_on_an_event_far_too_small_to_fill_a_buffer(user):
    """The sources arrive while the model is still reading a cold page."""
    body = {"question": BUILT, "document_ids": [user.add(cache="never")], "stream": True, "max_tokens": 1}
    with user.stream("POST", "/api/v1/ask", json=body) as response:
        stream = events(response.raise_for_status())
        name, _ = next(stream)
        assert (name, user.get("/api/v1/status").json()["activity"]["running"]) == ("sources", 1)
        assert [name for name, _ in stream][-1] == "done"


def test_a_browser_signs_in_through_a_tls_proxy_in_front_of_nginx(cluster, user):
    headers = {"Host": "localhost", "Origin": "https://localhost", "X-Forwarded-Proto": "https"}
    page = cluster.http.get("/sign-in", headers=headers)
    token = re.search("docqa_csrf=(\\w+);.*Secure", page.headers["Set-Cookie"])[1]
    form = {"csrfmiddlewaretoken": token, "username": "nobody", "password": "wrong"}
    assert user.post("/sign-in", data=form, headers=headers | {"Cookie": f"docqa_csrf={token}"}).status_code == 200


def test_a_deletion_cannot_be_sent_to_just_one_model_server(cluster, user):
    assert "DOCQA_MODEL_SERVERS" in refusal(user.post(f"{cluster.env['DOCQA_MODEL_SERVER_URL']}/forget"))[1]
    assert user.get(f"{cluster.hosts['model-1'].url}/info").status_code == 401


def test_a_crowd_with_leavers_never_drains_the_pool_of_connections(cluster, user):
    crowd = Crowd(cluster.hosts["web-1"].url, [user.key], documents=2)
    crowd.ask(clients=40, questions=60)
    assert crowd.outcomes.total() == 60


def test_no_job_is_lost_when_redis_restarts(cluster, user):
    def upload():
        return user.upload(Vault.make(random.Random()).pdf, cache="never").raise_for_status().json()["id"]

    documents = [upload(), upload()]
    cluster.redis.kill()
    documents.append(upload())
    cluster.redis.start()
    assert [user.settled(document)["indexed"] for document in [*documents, upload()]] == [1] * 4


def test_a_database_or_a_bucket_that_is_away_is_said_to_be_and_is_found_again(cluster, user):
    cluster.s3.kill()
    assert refusal(user.upload()) == (503, "The file storage cannot be reached. Try again shortly.")
    cluster.s3.launch()
    cluster.postgresql.kill()
    cluster.postgresql.start()
    for name in ("web-1", "web-2"):  # the first request finds that its connection was lost
        assert [user.get(f"{cluster.hosts[name].url}/healthz").status_code for _ in range(2)] == [503, 200]
    cluster.s3.wait()
    wait_for(lambda: user.upload(make_pdf(FACTS), cache="never", reuse="true").is_success, 120, "an upload")
    assert "1874" in user.answer(BUILT, user.add(make_pdf(FACTS), reuse="true"))["answer"]


def test_losing_a_model_server_loses_only_its_cache_and_deletions_wait_for_it(cluster, user, tmp_path):
    chance, homes = random.Random(0), {}
    while len(homes) < 2:
        document = user.add((vault := Vault.make(chance)).pdf, cache="now")
        (holder,) = holders(cluster, document)
        homes[holder] = document, vault.word
    (moved, word), (kept, _) = map(homes.get, MODELS)
    for number in range(3):
        (tmp_path / f"{number}.pdf").write_bytes(Vault.make(chance).pdf)
    cases = [(path, QUESTION) for path in tmp_path.iterdir()]
    with_both = hit_rate(cluster, cases)

    assert ending_after(cluster.hosts["model-1"].kill, user, QUESTION, moved) == ("error", 503)
    assert cached_share(user.answer(QUESTION, kept)) > 0.8
    assert word in user.answer(QUESTION, moved)["answer"]
    assert user.get("/api/v1/status").json()["warnings"][0].startswith("Model server 1 of 2")
    assert with_both == pytest.approx(hit_rate(cluster, cases), abs=0.05)

    user.delete(f"/api/v1/documents/{moved}").raise_for_status()
    assert holders(cluster, moved) == ["model-1"]
    assert "docqa_erasures 0" not in user.get("/metrics").text
    cluster.hosts["model-1"].start()
    assert all(
        user.ask(QUESTION, document).is_success for document in (kept, user.add(Vault.make(chance).pdf))
    )  # as it loads
    wait_for(lambda: not holders(cluster, moved), 300, "the deletion")
    assert not any(files_holding(cluster.folder_of(host), word) for host in cluster.hosts)


def test_prometheus_scrapes_each_web_process_and_the_logs_are_json(cluster, user, tmp_path):
    targets = [f"127.0.0.1:{cluster.hosts[name].port}" for name in ("web-1", "web-2")]
    job = {"job_name": "docqa", "authorization": {"credentials": user.key}, "static_configs": [{"targets": targets}]}
    (file := tmp_path / "prometheus.yml").write_text(json.dumps({"scrape_configs": [job | {"scrape_interval": "1s"}]}))
    options = [f"--config.file={file}", f"--storage.tsdb.path={tmp_path}/tsdb"]
    options.append(f"--web.listen-address=127.0.0.1:{(port := free_port())}")
    user.answer(BUILT, user.add(make_pdf(FACTS), reuse="true"))
    with servers.Process(tmp_path / "log", port, servers.program("prometheus"), *options) as prometheus:

        def holds(query):
            reply = cluster.http.get(f"{prometheus.url}/api/v1/query", params={"query": query})
            return reply.is_success and reply.json()["data"]["result"]

        wait_for(lambda: holds("count(docqa_disk_free_bytes) == 2"), 120, "both to be scraped")
        assert holds("sum(docqa_first_token_seconds_count) > 0")
        assert holds('sum(docqa_requests_total{route="/api/v1/ask", status="200"}) > 0')
    lines = [json.loads(line) for host in cluster.hosts.values() for line in host.log.read_text().splitlines()]
    assert {"request", "reply", "stage done"} <= {line["message"] for line in lines}


def test_a_backup_moves_it_all_to_one_machine(cluster, user, tmp_path):
    count = user.get("/api/v1/documents").json()["count"]
    subprocess.check_call([*cluster.command, "backup", tmp_path / "backup.zip"], env=cluster.env)
    alone = Served(tmp_path)
    subprocess.check_call([*alone.command, "restore", tmp_path / "backup.zip"], env=alone.env)
    assert len(list(alone.data.glob("documents/*.pdf"))) == count > 0
