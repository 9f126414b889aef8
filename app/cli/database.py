"""What the commands that use the database share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from app.db import Database

T = TypeVar("T")


def with_database(job: "Callable[[Database], Awaitable[T]]") -> T:
    """Run `job` on the database that the settings name."""
    from app.config import Settings
    from app.db import Database

    async def run() -> T:
        async with Database(Settings()) as db:
            return await job(db)

    return asyncio.run(run())
