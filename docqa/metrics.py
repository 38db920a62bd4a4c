"""What this process counts and logs of its requests. No label or field holds a user's text."""

from typing import Any

from django.http import HttpRequest
from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from docqa import admission
from inference import logs

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)

disable_created_metrics()
_requests = Counter("docqa_requests", "Responses begun.", ["route", "method", "status"])
_waits = Histogram("docqa_request_seconds", "Until a response begins.", ["route"], buckets=SECONDS)
_first_tokens = Histogram("docqa_first_token_seconds", "From a question's arrival.", buckets=SECONDS)
_tokens = Counter("docqa_tokens", "Of finished replies. Cached ones are among the prompt's.", ["kind"])
_broken = Counter("docqa_broken_replies", "Replies that failed after they had been accepted.")
Gauge("docqa_queue_length", "Questions and searches under way.").set_function(lambda: len(admission.places))


def note_request(request: HttpRequest, status: int, seconds: float) -> None:
    """By its route's pattern: a path or a query may hold a token, or words that were searched for."""
    route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
    note_response(route, request.method, status, seconds, getattr(getattr(request, "auth", None), "id", None))


def note_response(route: str, method: str | None, status: int, seconds: float, user: int | None = None) -> None:
    method = method if method in METHODS else "other"
    _requests.labels(route, method, status).inc()
    _waits.labels(route).observe(seconds)
    if route not in ("/healthz", "/metrics"):
        logs.event("request", route=route, method=method, status=status, ms=round(1000 * seconds, 1), user=user)


def note_reply(usage: dict[str, Any], timings: dict[str, float], is_question: bool) -> None:
    counts = usage | usage["prompt_tokens_details"]
    tokens = {kind: counts[f"{kind}_tokens"] for kind in ("prompt", "cached", "completion")}
    for kind, count in tokens.items():
        _tokens.labels(kind).inc(count)
    if is_question:
        _first_tokens.observe(timings["first_token_ms"] / 1000)
    logs.event("reply", tokens=tokens, first_token_ms=timings["first_token_ms"], total_ms=timings["total_ms"])


def note_broken_reply(status: int) -> None:
    _broken.inc()
    logs.event("broken reply", status=status)
