import math
from typing import Any

from django.http import HttpRequest, HttpResponse

from docqa.accounts.models import User
from docqa.ingest.status import service_status
from docqa.web.layout import show
from docqa.web.refusals import signed_in
from inference.protocol import RecentReply

WARM = 0.5  # of a prompt's tokens


@signed_in
async def status(request: HttpRequest, user: User) -> HttpResponse:
    found = await service_status()
    plot = _plot(found.activity.recent) if found.activity and found.activity.recent else None
    return await show(request, user, "status", status=found, plot=plot)


def _plot(replies: list[RecentReply]) -> dict[str, Any]:
    """In percent of its width and height. The scale is logarithmic: a cold reply takes ten times a warm one."""
    powers = [math.log10(max(1, reply.first_token_ms)) for reply in replies]
    low, high = math.floor(min(powers)), math.floor(max(powers)) + 1

    def down(power: float) -> float:
        return 100 * (high - power) / (high - low)

    points = [
        {
            "x": 100 * (at + 0.5) / len(replies),
            "y": down(power),
            "ms": reply.first_token_ms,
            "warm": reply.cached_tokens >= WARM * reply.prompt_tokens,
        }
        for at, (reply, power) in enumerate(zip(replies, powers, strict=True))
    ]
    return {"points": points, "lines": [{"y": down(power), "ms": 10**power} for power in range(low, high + 1)]}
