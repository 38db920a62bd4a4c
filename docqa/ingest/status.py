"""What the whole service is doing, and the switch that pauses caching ahead."""

from statistics import median

from django.db.models import Count
from pydantic import BaseModel, Field

from docqa import data_folder, model_server
from docqa.ingest.models import Job, Pause
from inference.protocol import RECENT_REPLIES, Activity, ModelInfo, TierUse
from inference.refusal import Refusal


class ServiceStatus(BaseModel):
    trouble: str | None = Field(description="Why questions cannot be answered. The model's fields are then null.")
    model_failed: bool = Field(False, description="The trouble will not pass by itself.")
    model: ModelInfo | None = None
    activity: Activity | None = Field(None, description="Of all the model servers together.")
    warnings: list[str] = Field([], description="What is wrong, although questions can be answered.")
    hit_rate: float | None = Field(None, description="The share of the recent replies' prompt tokens that was cached.")
    first_token_ms: float | None = Field(None, description="The recent replies' median.")
    jobs: dict[str, int] = Field(description="How many documents are at each stage.")
    cache_paused: bool


async def job_counts() -> dict[str, int]:
    counts = {stage: count async for stage, count in Job.objects.values_list("stage").annotate(Count("pk"))}
    return {stage.name.lower(): counts.get(stage, 0) for stage in Job.Stage}


async def service_status() -> ServiceStatus:
    status = ServiceStatus(trouble=None, jobs=await job_counts(), cache_paused=await Pause.objects.aexists())
    try:
        status.model, servers = await model_server.info(), await model_server.activities()
    except Refusal as refusal:
        status.trouble, status.model_failed = str(refusal), refusal.code == "model_failed"
    else:
        status.activity = _together([one for one in servers if isinstance(one, Activity)])
        away = [(place, one) for place, one in enumerate(servers, 1) if isinstance(one, Refusal)]
        status.warnings = [f"Model server {place} of {len(servers)}: {refusal}" for place, refusal in away]
        if len(servers) > 1 and not await model_server.all_agree():
            status.warnings.append("The model servers differ in their models or hardware. Give them all the same.")
    if (space := data_folder.space()).for_uploads < 0:
        waiting = ", and background work waits" * (space.for_jobs < 0)
        status.warnings.append(f"The server's disk is nearly full. Uploads are refused{waiting}.")
    if status.activity and (recent := status.activity.recent):
        status.hit_rate = sum(one.cached_tokens for one in recent) / sum(one.prompt_tokens for one in recent)
        status.first_token_ms = median(one.first_token_ms for one in recent)
    return status


def _together(servers: list[Activity]) -> Activity:
    tiers: dict[str, TierUse] = {}
    for tier in (tier for server in servers for tier in server.tiers):
        total = tiers.setdefault(tier.name, TierUse(name=tier.name, bytes=0, budget=0))
        total.bytes, total.budget = total.bytes + tier.bytes, total.budget + tier.budget
    recent = sorted((reply for server in servers for reply in server.recent), key=lambda reply: reply.ended_at)
    return Activity(
        running=sum(server.running for server in servers),
        waiting=sum(server.waiting for server in servers),
        tiers=list(tiers.values()),
        recent=recent[-RECENT_REPLIES:],
    )


async def pause_caching(paused: bool) -> None:
    await (Pause.objects.aget_or_create(id=1) if paused else Pause.objects.all().adelete())
