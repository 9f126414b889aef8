"""Shares the event loop between callers, as the fair queue shares the threads.

Even a cheap request costs the loop a millisecond or two, so a caller who keeps several in flight
can fill it. Without this, four such requests slow a bystander about five times in
`benchmarks.http_fairness`.

Each caller is charged for the time that their requests hold the loop. One who has used more than
their share waits before their next request, but only while they have another in flight and some
other caller is within theirs. So a client that is alone, or sends one request at a time, never
waits.
"""

import asyncio
import types
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Generator
from functools import partial
from time import monotonic
from typing import Any, TypeVar, cast

T = TypeVar("T")

SHARE = 0.2
# A caller may run this far ahead of their share, which covers a page that loads all at once.
BURST_SECONDS = 0.1
_MOST_WAIT_SECONDS = 1
_ACTIVE_SECONDS = 2
_SECONDS_A_REPORT = 0.005


class Pacer:
    def __init__(self) -> None:
        self._in_flight: Counter[str] = Counter()
        # For each caller, when their share of the time will have caught up with what they used.
        self._paid_at: OrderedDict[str, float] = OrderedDict()
        # The latest caller who was within their share, with one request in flight.
        self._modest_caller = ""
        self._modest_until = 0.0

    async def run(self, caller: str, request: Callable[[], Awaitable[T]]) -> T:
        now = monotonic()
        wait = self._paid_at.get(caller, 0) - now - BURST_SECONDS / SHARE
        self._in_flight[caller] += 1
        try:
            if wait <= 0:
                if self._in_flight[caller] == 1:
                    self._modest_caller, self._modest_until = caller, now + _ACTIVE_SECONDS
            elif now < self._modest_until and caller != self._modest_caller:
                # A request that awaits nothing would end before the next one began, and so seem
                # to be alone. Yielding once lets those that arrived with it be counted.
                await asyncio.sleep(wait if self._in_flight[caller] > 1 else 0)
            return await _timed(request(), partial(self.charge, caller))
        finally:
            self._in_flight[caller] -= 1
            if not self._in_flight[caller]:
                del self._in_flight[caller]

    def charge(self, caller: str, seconds: float) -> None:
        now = monotonic()
        paid_at = max(self._paid_at.pop(caller, now), now) + seconds / SHARE
        while self._paid_at and next(iter(self._paid_at.values())) < now:
            self._paid_at.popitem(last=False)
        self._paid_at[caller] = min(paid_at, now + BURST_SECONDS / SHARE + _MOST_WAIT_SECONDS)


@types.coroutine
def _timed(request: Awaitable[T], report: Callable[[float], None]) -> Generator[Any, Any, T]:
    """Awaits `request`, and reports how long it holds the loop, a few milliseconds at a time.

    This is time by the clock and not CPU time, so that the shares hold on a busy machine too.
    """
    steps = request.__await__()
    resume: Callable[[Any], Any] = steps.send
    value, used = None, 0.0
    try:
        while True:
            started = monotonic()
            try:
                awaited = resume(value)
            except StopIteration as done:
                return cast(T, done.value)
            finally:
                used += monotonic() - started
            if used > _SECONDS_A_REPORT:
                report(used)
                used = 0
            try:
                resume, value = steps.send, (yield awaited)
            except BaseException as error:  # Above all, a cancellation.
                resume, value = steps.throw, error
    finally:
        report(used)
