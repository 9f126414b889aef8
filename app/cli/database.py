"""What the commands that use the database share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from app.db import Database
    from app.runtime import Runtime

T = TypeVar("T")


def with_database(job: "Callable[[Database], Awaitable[T]]") -> T:
    """Run `job` on the database that the settings name, whatever tables that has."""
    from app.config import Settings
    from app.db import Database

    async def run() -> T:
        async with Database(Settings()) as db:
            return await job(db)

    return asyncio.run(run())


def with_runtime(use_case: "Callable[[Runtime], Awaitable[T]]") -> T:
    """Run a use case as a route would, with the same listeners."""
    from app.config import Settings
    from app.metrics import Metrics
    from app.runtime.clock import system_clock
    from app.services.wiring import open_runtime

    async def run() -> T:
        async with open_runtime(Settings(), system_clock, Metrics()) as runtime:
            await runtime.db.require_migrated()
            return await use_case(runtime)

    return asyncio.run(run())
