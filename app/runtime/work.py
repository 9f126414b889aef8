"""Runs what takes more than a few milliseconds off the event loop, so that it holds up nobody."""

import logging
import threading
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from time import monotonic
from typing import TypeVar

from app import solver
from app.errors import MinesweeperError
from app.metrics import Metrics
from app.runtime.fair_queue import Caller as Caller
from app.runtime.fair_queue import FairQueue
from app.runtime.pacing import Pacer

logger = logging.getLogger(__name__)

T = TypeVar("T")

# A job's size is the cells, moves or bytes that it handles. A small one takes less time than
# handing it to a thread would, and a large one takes tens of milliseconds.
SMALL = 2500
_LARGE = 250_000
# The solver's tries before it gets the whole budget: their steps, and the size that each counts as.
# The first is enough to count a classic game's position, and the second for advice on it.
_TRIES = ((100_000, 0), (100_000_000, _LARGE))

_LEAST_SECONDS_TO_REST = 0.002
_MOST_REST_SECONDS = 1

_NOBODY = Caller("", "")
_caller: ContextVar[Caller] = ContextVar("caller", default=_NOBODY)


class WorkQueue:
    """Two lanes, so that a job of milliseconds never waits behind one of seconds."""

    def __init__(self, *, threads: int, queue: int, metrics: Metrics) -> None:
        lane = partial(FairQueue, threads=threads, rest=self._rest, metrics=metrics)
        # Short jobs are small in memory too, so more of them may wait.
        self._short = lane("short", size=8 * queue)
        self._long = lane("long", size=queue)
        self._last_caller = _NOBODY
        self._shared_until = 0.0
        self.pacer = Pacer()
        self.is_warm = False

    def begin_request(self, caller: Caller) -> None:
        """Jobs that the present task submits from now on use this caller's turns."""
        _caller.set(caller)
        if caller != self._last_caller:
            self._last_caller = caller
            self._shared_until = monotonic() + 2 * _MOST_REST_SECONDS

    async def run(self, job: Callable[[], T], *, size: int | None = None) -> T:
        """Give `size` if the job's time grows with that. Raises Overloaded if the queue is full."""
        if size is not None and size <= SMALL:
            return job()
        lane = self._long if size is None or size > _LARGE else self._short
        return await lane.run(_caller.get(), job)

    async def solve(self, job: Callable[[solver.Budget], T], *, size: int) -> T:
        """`run` for the solver, whose time nobody can tell beforehand.

        The job is tried on growing budgets. A try counts only if it leaves some of its budget, so
        the answer is always the one that the whole budget gives.
        """
        # Until the solver is compiled, even the smallest job can take half a minute.
        for steps, least_size in _TRIES if self.is_warm else ():
            budget = solver.Budget(steps)
            try:
                result = await self.run(partial(job, budget), size=max(size, least_size))
            except MinesweeperError:
                if budget.left:
                    raise
            else:
                if budget.left:
                    return result
        return await self.run(partial(job, solver.Budget()))

    def warm_up(self) -> None:
        """Start to load the solver, or to compile it. `is_warm` tells when that is done."""
        threading.Thread(target=self._warm_up, name="solver-warm-up").start()

    def close(self) -> None:
        self._short.close()
        self._long.close()

    def _rest(self, seconds: float) -> float:
        # A job that runs Python slows the event loop even from a thread, as they share the GIL.
        # So while other clients are active, one caller's jobs get at most half of the time.
        if seconds < _LEAST_SECONDS_TO_REST or monotonic() > self._shared_until:
            return 0
        return min(seconds, _MOST_REST_SECONDS)

    def _warm_up(self) -> None:
        is_first_start = not solver.is_compiled()
        if is_first_start:
            logger.info("Compiling the solver, once. Games work meanwhile; analysis waits for it.")
        solver.warm_up()
        self.is_warm = True
        if is_first_start:
            logger.info("The solver is compiled.")
