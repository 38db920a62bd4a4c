"""Prometheus's view: this web process's own counts, and the state of the whole service."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Count
from django.http import HttpResponse
from ninja import Router
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from docqa import data_folder, model_server
from docqa.api.attachments import gives
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.ingest.models import Erasure
from docqa.ingest.status import job_counts
from docqa.library.models import Document
from inference.protocol import Activity

router = Router()


@dataclass
class _Gauges(Collector):
    found: list[Metric]

    def add(self, name: str, meaning: str, labels: list[str], values: dict[Any, int]) -> None:
        self.found.append(gauge := GaugeMetricFamily(f"docqa_{name}", meaning, labels=labels))
        for key, value in values.items():
            gauge.add_metric(key, value)

    def collect(self) -> Iterator[Metric]:
        return iter(self.found)


@router.get("/metrics", response=or_error({}), openapi_extra=gives("text/plain"))
async def metrics(request: Request) -> HttpResponse:
    """In Prometheus's format. Any user's key will do: it holds no one's text."""
    gauges = _Gauges([])
    counts = {status: count async for status, count in Document.objects.values_list("status").annotate(Count("pk"))}
    gauges.add("documents", "All users'.", ["status"], {(one,): counts.get(one, 0) for one in Document.Status.values})
    jobs = await job_counts()
    gauges.add("jobs", "Documents with work left.", ["stage"], {(stage,): jobs[stage] for stage in jobs})
    gauges.add("erasures", "Deletions that are not yet complete.", [], {(): await Erasure.objects.acount()})
    gauges.add("disk_free_bytes", "In this host's data folder.", [], {(): data_folder.space().free})

    servers = {str(place): one for place, one in enumerate(await model_server.activities(), 1)}
    up = {name: one for name, one in servers.items() if isinstance(one, Activity)}
    gauges.add("model_up", "By its place in DOCQA_MODEL_SERVERS.", ["server"], {(one,): one in up for one in servers})
    requests = {(name, state): getattr(up[name], state) for name in up for state in ("running", "waiting")}
    gauges.add("model_requests", "Background ones too.", ["server", "state"], requests)
    tiers = {(name, tier.name): tier for name in up for tier in up[name].tiers}
    gauges.add("cache_bytes", "KV state.", ["server", "tier"], {key: tiers[key].bytes for key in tiers})
    gauges.add("cache_budget_bytes", "For KV state.", ["server", "tier"], {key: tiers[key].budget for key in tiers})
    return HttpResponse(generate_latest() + generate_latest(gauges), CONTENT_TYPE_PLAIN_0_0_4)
