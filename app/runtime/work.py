"""Runs what takes more than a few milliseconds off the event loop, so that it holds up nobody."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from time import monotonic
from typing import TypeVar

from app import solver
from app.engine import Position
from app.errors import PositionTooComplex
from app.metrics import Metrics
from app.runtime.fair_queue import Caller, FairQueue

logger = logging.getLogger(__name__)

T = TypeVar("T")

# A few milliseconds' worth, which is far more than a position from a classic game takes.
QUICK_STEPS = solver.DEFAULT_STEPS // 1000
# Up to this many cells, or moves, take too little time to be worth a thread.
SMALL = 2500

_ORDINARY_CELLS = 1000
_ORDINARY_STEPS = solver.DEFAULT_STEPS // 20
_LARGE_UPLOAD_BYTES = 1024 * 1024
_PATIENCE_SECONDS = 10
_LEAST_SECONDS_TO_REST = 0.002
_MOST_REST_SECONDS = 1

_NOBODY = Caller("", "")
_caller: ContextVar[Caller] = ContextVar("caller", default=_NOBODY)


class WorkQueue:
    """Five lanes, so that a short job never waits behind a long one.

    `main` takes any job. `quick` takes counts that need few steps, `advice` takes work on an
    ordinary position, `boards` plays and writes out large games, and `uploads` reads large files.
    Every method raises Overloaded when its lane is full.
    """

    def __init__(self, *, threads: int, queue: int, metrics: Metrics) -> None:
        lane = partial(FairQueue, patience=_PATIENCE_SECONDS, rest=self._rest, metrics=metrics)
        self._main = lane("main", threads=threads, size=queue)
        # The jobs of these two are small in memory too, so more of them may wait.
        self._quick = lane("quick", threads=1, size=8 * queue)
        self._advice = lane("advice", threads=threads, size=8 * queue)
        self._boards = lane("boards", threads=1, size=queue)
        self._uploads = lane("uploads", threads=1, size=max(1, queue // 16))
        self._last_caller = _NOBODY
        self._shared_until = 0.0
        self.is_warm = False

    def begin_request(self, caller: Caller) -> None:
        """Jobs that the present task submits from now on use this caller's turns."""
        _caller.set(caller)
        if caller != self._last_caller:
            self._last_caller = caller
            self._shared_until = monotonic() + 2 * _MOST_REST_SECONDS

    async def run(self, job: Callable[[], T], *, size: int | None = None) -> T:
        """Give `size`, the cells and moves that the job handles, if its time grows with that."""
        if size is None:
            return await self._main.submit(_caller.get(), job)
        return job() if size <= SMALL else await self._boards.submit(_caller.get(), job)

    async def run_on_upload(self, size: int, job: Callable[[], T]) -> T:
        """For a job that holds a file of `size` bytes while it waits. Few large ones may wait."""
        lane = self._uploads if size > _LARGE_UPLOAD_BYTES else self._main
        return await lane.submit(_caller.get(), job)

    async def run_quickly_if_easy(self, job: Callable[[solver.Budget], T]) -> T:
        """Try `job` on a small budget first. It must raise when its budget runs out."""
        if self.is_warm:  # Compiling the solver would block the lane for half a minute.
            with suppress(PositionTooComplex):
                quick = partial(job, solver.Budget(QUICK_STEPS))
                return await self._quick.submit(_caller.get(), quick)
        return await self.run(partial(job, solver.Budget()))

    async def run_on_position(
        self, read: Callable[[], Position], job: Callable[[solver.Budget], T]
    ) -> T:
        """For advice and the like, which take many steps even on an ordinary position.

        `read` quickly gives the position that `job` works on. Only one that is of ordinary size
        and easy to count is tried in the short lane, so a hopeless one wastes little of it.
        """

        def run_if_ordinary() -> T:
            position = read()
            if len(position.cells) <= _ORDINARY_CELLS:
                solver.analyze(position, budget=solver.Budget(QUICK_STEPS))
                budget = solver.Budget(_ORDINARY_STEPS)
                result = job(budget)
                if budget.left:  # Advice that ran out of steps could be better with more.
                    return result
            raise PositionTooComplex("The job is too long for this lane.")

        if self.is_warm:
            with suppress(PositionTooComplex):
                return await self._advice.submit(_caller.get(), run_if_ordinary)
        return await self.run(partial(job, solver.Budget()))

    def warm_up(self) -> None:
        """Start to load the solver, or to compile it. `is_warm` tells when that is done."""
        threading.Thread(target=self._warm_up, name="solver-warm-up").start()

    def close(self) -> None:
        for lane in self._main, self._quick, self._advice, self._boards, self._uploads:
            lane.close()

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
