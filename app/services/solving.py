"""Runs the solver off the event loop, so that no caller's work holds up another's."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from app import solver
from app.errors import PositionTooComplex
from app.metrics import Metrics
from app.services.fair_queue import FairQueue

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

# A few milliseconds' worth, which is far more than a position from a classic game takes.
QUICK_STEPS = solver.DEFAULT_STEPS // 1000

_PATIENCE_SECONDS = 10


class SolverPool:
    """Two lanes: a main one, and a quick one that a long job can never occupy."""

    def __init__(self, *, threads: int, queue: int, metrics: Metrics) -> None:
        lane = partial(FairQueue, patience=_PATIENCE_SECONDS, metrics=metrics)
        self._main = lane("main", threads=threads, size=queue)
        self._quick = lane("quick", threads=1, size=8 * queue)  # Its jobs are small to hold, too.
        self.is_warm = False
        threading.Thread(target=self._warm_up, name="solver-warm-up").start()

    async def run(self, caller: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `job` in a thread, in the caller's turn. Raises Overloaded if the queue is full."""
        return await self._main.submit(caller, partial(job, *args, **kwargs))

    async def run_quickly_if_easy(self, caller: str, job: Callable[[solver.Budget], T]) -> T:
        """Try `job` in the quick lane first. It must raise when its budget runs out."""
        if self.is_warm:  # Compiling would hold the quick lane for as long as it takes.
            try:
                return await self._quick.submit(caller, partial(job, solver.Budget(QUICK_STEPS)))
            except PositionTooComplex:
                pass
        return await self.run(caller, job, solver.Budget())

    def close(self) -> None:
        self._main.close()
        self._quick.close()

    def _warm_up(self) -> None:
        is_first_start = not solver.is_compiled()
        if is_first_start:
            logger.info("Compiling the solver, once. Games work meanwhile; analysis waits for it.")
        solver.warm_up()
        self.is_warm = True
        if is_first_start:
            logger.info("The solver is compiled.")
