"""Threads behind a bounded queue in which callers take turns."""

import asyncio
import threading
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from app.errors import Overloaded
from app.metrics import Metrics

T = TypeVar("T")


class Caller(NamedTuple):
    """Where a request comes from, and who sent it: a player's id, or else the address again."""

    address: str
    id: str


class _Job(NamedTuple):
    call: Callable[[], Any]
    future: asyncio.Future[Any]
    queued_at: float


@dataclass(slots=True)
class _Line:
    """One caller's waiting jobs."""

    jobs: deque[_Job] = field(default_factory=deque)
    rests_until: float = 0


class FairQueue:
    """Addresses take turns, and the callers at one address share its turns.

    An address runs one job at a time, so it can never hold every thread. After a job that took
    `seconds`, its caller's waiting jobs are held back for `rest(seconds)`.

    When the queue is full, whoever has most jobs waiting loses their newest. A job that has waited
    longer than `patience` seconds is refused, because its client has probably gone.
    """

    def __init__(
        self,
        name: str,
        *,
        threads: int,
        size: int,
        patience: float,
        rest: Callable[[float], float],
        metrics: Metrics,
    ) -> None:
        self._size = size
        self._patience = patience
        self._rest = rest
        self._seconds = metrics.solver_seconds.labels(name)
        self._depth_gauge = metrics.solver_queue_depth.labels(name)
        self._changed = threading.Condition()
        self._lines: dict[Caller, _Line] = {}  # In the order of their turns.
        self._busy_addresses: set[str] = set()
        self._depth = 0
        self._closed = False
        for _ in range(threads):
            threading.Thread(target=self._work, name=f"work-{name}", daemon=True).start()

    def submit(self, caller: Caller, call: Callable[[], T]) -> asyncio.Future[T]:
        """The future raises what `call` raises, or Overloaded."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        with self._changed:
            self._lines.setdefault(caller, _Line()).jobs.append(_Job(call, future, monotonic()))
            if self._depth < self._size:
                self._add_to_depth(1)
            else:
                self._shed(caller)
            if caller.address not in self._busy_addresses:
                self._changed.notify()
        return future

    def close(self) -> None:
        """Each thread ends after the job that it is running."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _shed(self, newcomer: Caller) -> None:
        waiting = {caller: len(line.jobs) for caller, line in self._lines.items()}
        by_address: Counter[str] = Counter()
        for caller, count in waiting.items():
            by_address[caller.address] += count
        greediest = max(
            waiting, key=lambda each: (by_address[each.address], waiting[each], each == newcomer)
        )
        _settle(self._lines[greediest].jobs.pop().future, None, _overloaded())
        if waiting[greediest] == 1:
            del self._lines[greediest]

    def _work(self) -> None:
        while turn := self._next_turn():
            started = monotonic()
            self._run(turn[1])
            self._end_turn(turn[0], monotonic() - started)
            del turn  # An idle thread must not keep a large body and its answer alive.

    def _next_turn(self) -> tuple[Caller, _Job] | None:
        """Waits for a job that may run. Returns None once the queue is closed."""
        with self._changed:
            while not self._closed:
                now, rests = monotonic(), []
                for caller, line in self._lines.items():
                    if caller.address in self._busy_addresses:
                        continue
                    if line.rests_until > now:
                        rests.append(line.rests_until - now)
                        continue
                    if len(line.jobs) == 1:
                        del self._lines[caller]
                    self._busy_addresses.add(caller.address)
                    self._add_to_depth(-1)
                    return caller, line.jobs.popleft()
                self._changed.wait(min(rests, default=None))
        return None

    def _end_turn(self, caller: Caller, seconds: float) -> None:
        """Send everyone at the caller's address to the back, and the caller last of all."""
        with self._changed:
            self._busy_addresses.remove(caller.address)
            neighbours = [each for each in self._lines if each.address == caller.address]
            for each in sorted(neighbours, key=lambda each: each == caller):
                self._lines[each] = self._lines.pop(each)
            if caller in self._lines:
                self._lines[caller].rests_until = monotonic() + self._rest(seconds)
            if neighbours:
                self._changed.notify()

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
        with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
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
    return Overloaded("The server is busy. Try again shortly, with fewer requests at once.")
