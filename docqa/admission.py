"""Bounds the questions and searches that this web process has under way. A place is held until its task ends."""

import asyncio
from typing import Any

from django.conf import settings

from inference.refusal import Refusal

RETRY_S = 5
ONE_USER = 0.75  # of the places, so that a script never shuts everyone else out
HINTS = 0.25

places: dict[asyncio.Task[Any], int] = {}  # each with its user's id


def admit(user_id: int, is_hint: bool = False) -> None:
    """A hint, such as a question that is still being typed, is taken only while the queue is short."""
    limit, own = settings.QUEUE_LIMIT, sum(holder == user_id for holder in places.values())
    if len(places) >= limit * (HINTS if is_hint else 1) or own >= limit * ONE_USER:
        raise Refusal.too_many("docqa has too many questions waiting. Try again shortly.", RETRY_S, "queue_full")
    _hold(_current(), user_id)


def hand_over(task: asyncio.Task[Any]) -> None:
    """For an answer that outlives its request."""
    _hold(task, places.pop(_current()))


def _hold(task: asyncio.Task[Any], user_id: int) -> None:
    places[task] = user_id
    task.add_done_callback(lambda _: places.pop(task, None))


def _current() -> asyncio.Task[Any]:
    """Django runs a request's view, and sends its response, in one task."""
    task = asyncio.current_task()
    assert task
    return task
