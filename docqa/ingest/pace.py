"""Estimates when a job will end."""

import time
from collections import deque

WINDOW_S = 30


class Pace:
    """Only recent progress counts: a job that resumes rushes through what it had done before."""

    def __init__(self) -> None:
        self._marks: deque[tuple[float, float]] = deque()

    def seconds_left(self, done: float, total: float) -> float | None:
        now = time.monotonic()
        self._marks.append((now, done))
        while len(self._marks) > 2 and now - self._marks[1][0] > WINDOW_S:
            self._marks.popleft()
        then, before = self._marks[0]
        return (total - done) * (now - then) / (done - before) if done > before else None
