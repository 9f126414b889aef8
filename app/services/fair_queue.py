"""Threads behind a bounded queue in which callers take turns."""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from app.errors import Overloaded
from app.metrics import Metrics

T = TypeVar("T")


class _Job(NamedTuple):
    call: Callable[[], Any]
    future: asyncio.Future[Any]
    queued_at: float


class FairQueue:
    """A caller runs one job at a time, so none can hold every thread or pass another twice.

    When the queue is full, whoever has most jobs waiting loses their newest. A job that waited
    longer than `patience` seconds is refused, not run: its client has probably gone.
    """

    def __init__(
        self, name: str, *, threads: int, size: int, patience: float, metrics: Metrics
    ) -> None:
        self._size = size
        self._patience = patience
        self._seconds = metrics.solver_seconds.labels(name)
        self._depth_gauge = metrics.solver_queue_depth.labels(name)
        self._changed = threading.Condition()
        self._waiting: dict[str, deque[_Job]] = {}  # In the order of their turns.
        self._running: set[str] = set()
        self._depth = 0
        self._closed = False
        for _ in range(threads):
            threading.Thread(target=self._work, name=f"solver-{name}", daemon=True).start()

    def submit(self, caller: str, call: Callable[[], T]) -> asyncio.Future[T]:
        """The future raises what `call` raises, or Overloaded."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        with self._changed:
            self._waiting.setdefault(caller, deque()).append(_Job(call, future, monotonic()))
            if self._depth < self._size:
                self._add_to_depth(1)
            else:
                self._shed(caller)
            if caller not in self._running:
                self._changed.notify()
        return future

    def close(self) -> None:
        """Each thread ends after the job that it is running."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _shed(self, newcomer: str) -> None:
        greediest = max(
            self._waiting, key=lambda each: (len(self._waiting[each]), each == newcomer)
        )
        _settle(self._waiting[greediest].pop().future, None, _overloaded())
        if not self._waiting[greediest]:
            del self._waiting[greediest]

    def _work(self) -> None:
        caller = None
        while turn := self._next_turn(after=caller):
            caller = turn[0]
            self._run(turn[1])
            del turn  # An idle thread must not keep a large body and its answer alive.

    def _next_turn(self, after: str | None) -> tuple[str, _Job] | None:
        with self._changed:
            if after is not None:
                self._running.remove(after)
                if after in self._waiting:
                    self._waiting[after] = self._waiting.pop(after)
            while not self._closed:
                for caller, jobs in self._waiting.items():
                    if caller not in self._running:
                        job = jobs.popleft()
                        if not jobs:
                            del self._waiting[caller]
                        self._running.add(caller)
                        self._add_to_depth(-1)
                        return caller, job
                self._changed.wait()
        return None

    def _run(self, job: _Job) -> None:
        started = monotonic()
        result = None
        error: Exception | None = None
        if started - job.queued_at > self._patience:
            error = _overloaded()
        else:
            try:
                result = job.call()
            except Exception as raised:
                error = raised
            self._seconds.observe(monotonic() - started)
        with suppress(RuntimeError):  # The loop has closed, and nobody is waiting.
            job.future.get_loop().call_soon_threadsafe(_settle, job.future, result, error)

    def _add_to_depth(self, change: int) -> None:
        self._depth += change
        self._depth_gauge.set(self._depth)


def _settle(future: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if future.cancelled():
        return
    if error:
        future.set_exception(error)
    else:
        future.set_result(result)


def _overloaded() -> Overloaded:
    return Overloaded("The solver is busy. Try again shortly, with fewer requests at once.")
