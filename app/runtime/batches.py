"""Long database jobs, as short transactions that leave room for other writes."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db import Database

_LEAST_PAUSE_SECONDS = 0.01


async def in_batches(db: Database, batch: Callable[[AsyncConnection], Awaitable[int]]) -> int:
    """Run `batch` in one transaction after another, until it returns 0. Returns the sum."""
    total = 0
    while True:
        async with db.write() as connection:
            started = monotonic()
            done = await batch(connection)
        if not done:
            return total
        total += done
        # SQLite keeps no queue for its write lock. Another process gets the lock only if it finds
        # it free, so leave it free for at least as long as it was held.
        await asyncio.sleep(max(_LEAST_PAUSE_SECONDS, monotonic() - started))
