"""What the commands that use the database share."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from app.db import Database

T = TypeVar("T")


def with_database(job: "Callable[[Database], Awaitable[T]]", *, migrated: bool = False) -> T:
    """Run `job` on the database that the settings name, which may have to be `migrated`."""
    from app.config import Settings
    from app.db import Database

    async def run() -> T:
        async with Database(Settings()) as db:
            if migrated:
                await db.require_migrated()
            return await job(db)

    return asyncio.run(run())
