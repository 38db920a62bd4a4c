"""The one thread that computes. It gives the device to the most urgent work: a task, or an engine step."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from inference.engine import Engine
from inference.priority import Priority

# A question is three calls in a row (embed, rerank, generate). Background work stays out of the gaps.
QUIET_S = 0.1
# Embedding gets a turn this often even among questions, since some of them may be waiting for it.
PATIENCE_S = 2.0


@dataclass(eq=False)
class Task:
    priority: Priority
    call: Callable[[], Any]
    result: Future[Any] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)

    def run(self) -> None:
        if self.result.set_running_or_notify_cancel():
            try:
                self.result.set_result(self.call())
            except Exception as error:
                self.result.set_exception(error)


class Runner:
    def __init__(self, engine: Engine | None) -> None:
        self.engine = engine
        self._changed = threading.Condition()
        self._tasks: list[Task] = []
        self._quiet_until = 0.0
        self._stopping = False

    def submit[T](self, priority: Priority, call: Callable[[], T]) -> Future[T]:
        task = Task(priority, call)
        with self._changed:
            self._tasks = [*self._tasks, task]  # replaced, never changed, so that a step can read it unlocked
            self._changed.notify()
        return task.result

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def run(self) -> None:
        while turn := self._next_turn():
            self._take_turn(*turn)
        if self.engine:
            self.engine.tiers.flush()

    def _take_turn(self, priority: Priority, tasks: list[Task]) -> None:
        for task in tasks:
            task.run()
        if self.engine and self.engine.scheduler.priority == priority:
            self.engine.step(lambda: self._stopping or any(task.priority < priority for task in self._tasks))
        if priority == Priority.QUESTION:
            self._quiet_until = time.monotonic() + QUIET_S

    def _next_turn(self) -> tuple[Priority, list[Task]] | None:
        with self._changed:
            while not self._stopping:
                now = time.monotonic()
                wanted = [task.priority for task in self._tasks]
                if self.engine and (generating := self.engine.scheduler.priority) is not None:
                    wanted.append(generating)
                overdue = [t for t in self._tasks if t.priority == Priority.INDEX and now - t.since > PATIENCE_S]
                if not wanted:
                    self._changed.wait(1)  # a signal handler on this same thread may have notified just too early
                elif (priority := min(wanted)) > Priority.QUESTION and now < self._quiet_until and not overdue:
                    self._changed.wait(self._quiet_until - now)
                else:
                    due = [task for task in self._tasks if task.priority == priority or task in overdue]
                    self._tasks = [task for task in self._tasks if task not in due]
                    return priority, due
            return None
