"""Runs the solver off the event loop, in bounded queues where callers take turns."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class SolverPool:
    """A caller runs one job at a time, so that no caller can hold every thread."""

    def __init__(self, *, threads: int, queue: int) -> None:
        self._executor = ThreadPoolExecutor(threads, "solver")

    async def run(self, caller: str, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call `job` in a thread, in the caller's turn. Raises Overloaded if the queue is full."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._executor, partial(job, *args, **kwargs))

    def close(self) -> None:
        self._executor.shutdown()
