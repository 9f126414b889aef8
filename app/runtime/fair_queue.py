"""Threads behind a bounded queue in which callers take turns."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from time import monotonic
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from app.errors import Overloaded
from app.metrics import Metrics

T = TypeVar("T")

# A job that has waited this long is refused, because its client has probably gone.
PATIENCE_SECONDS = 10


class Caller(NamedTuple):
    """Where a request comes from, and who sent it: a player's id, or else the address again."""

    address: str
    id: str


class FairQueue:
    """Addresses take turns at the threads, and the callers at one address share its turns.

    A job takes its caller's lock, then its address's lock, then a thread. Each is given out in the
    order in which it was asked for. So an address runs one job at a time, and its next job goes
    behind those of all other addresses.

    After a job that took `seconds`, its caller's waiting jobs are held back for `rest(seconds)`.
    """

    def __init__(
        self,
        name: str,
        *,
        threads: int,
        size: int,
        rest: Callable[[float], float],
        metrics: Metrics,
    ) -> None:
        self._size = size
        self._rest = rest
        self._threads = ThreadPoolExecutor(threads, f"work-{name}")
        self._free_threads = asyncio.Semaphore(threads)
        self._locks: WeakValueDictionary[Caller | str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: dict[asyncio.Timeout, Caller] = {}  # Oldest first.
        self._seconds = metrics.solver_seconds.labels(name)
        self._depth = metrics.solver_queue_depth.labels(name)

    async def run(self, caller: Caller, job: Callable[[], T]) -> T:
        """Raises what `job` raises, or Overloaded."""
        loop = asyncio.get_running_loop()
        own, address = (
            self._locks.setdefault(key, asyncio.Lock()) for key in (caller, caller.address)
        )
        rest = 0.0
        async with AsyncExitStack() as turn:
            async with self._waiting_as(caller):
                await own.acquire()
                turn.callback(lambda: loop.call_later(rest, own.release) if rest else own.release())
                await turn.enter_async_context(address)
                await turn.enter_async_context(self._free_threads)
            started = monotonic()
            try:
                return await loop.run_in_executor(self._threads, job)
            finally:
                self._seconds.observe(seconds := monotonic() - started)
                if caller in self._waiting.values():
                    rest = self._rest(seconds)

    def close(self) -> None:
        """Each thread ends after the job that it is running."""
        self._threads.shutdown(wait=False)

    @asynccontextmanager
    async def _waiting_as(self, caller: Caller) -> AsyncIterator[None]:
        """Holds a place in the queue. Losing the place ends the wait with Overloaded."""
        place = asyncio.timeout(PATIENCE_SECONDS)
        try:
            async with place:
                self._waiting[place] = caller
                if len(self._waiting) > self._size:
                    self._refuse_greediest()
                self._depth.set(len(self._waiting))
                yield
        except TimeoutError:
            detail = "The server is busy. Try again shortly, with fewer requests at once."
            raise Overloaded(detail) from None
        finally:
            self._waiting.pop(place, None)
            self._depth.set(len(self._waiting))

    def _refuse_greediest(self) -> None:
        """The address with most jobs waiting loses one: the newest of its caller with most."""
        waiting = self._waiting
        jobs = Counter(waiting.values())
        at_address = Counter(caller.address for caller in waiting.values())
        place = max(
            reversed(waiting),
            key=lambda each: (at_address[waiting[each].address], jobs[waiting[each]]),
        )
        del waiting[place]
        if not place.expired():
            place.reschedule(0)
