"""What the whole service is doing, and the switch that pauses caching ahead."""

from statistics import median

from django.db.models import Count
from pydantic import BaseModel, Field

from docqa import model_server
from docqa.ingest.models import Job, Pause
from inference.protocol import Activity, ModelInfo
from inference.refusal import Refusal


class ServiceStatus(BaseModel):
    trouble: str | None = Field(description="Why questions cannot be answered. The model's fields are then null.")
    model_failed: bool = Field(False, description="The trouble will not pass by itself.")
    model: ModelInfo | None = None
    activity: Activity | None = None
    hit_rate: float | None = Field(None, description="The share of the recent replies' prompt tokens that was cached.")
    first_token_ms: float | None = Field(None, description="The recent replies' median.")
    jobs: dict[str, int] = Field(description="How many documents are at each stage.")
    cache_paused: bool


async def service_status() -> ServiceStatus:
    counts = {stage: count async for stage, count in Job.objects.values_list("stage").annotate(Count("pk"))}
    jobs = {stage.name.lower(): counts.get(stage, 0) for stage in Job.Stage}
    status = ServiceStatus(trouble=None, jobs=jobs, cache_paused=await Pause.objects.aexists())
    try:
        status.model, status.activity = await model_server.info(), await model_server.activity()
    except Refusal as refusal:
        status.trouble, status.model_failed = str(refusal), refusal.code == "model_failed"
    if status.activity and (recent := status.activity.recent):
        status.hit_rate = sum(one.cached_tokens for one in recent) / sum(one.prompt_tokens for one in recent)
        status.first_token_ms = median(one.first_token_ms for one in recent)
    return status


async def pause_caching(paused: bool) -> None:
    await (Pause.objects.aget_or_create(id=1) if paused else Pause.objects.all().adelete())
