"""The chores that each worker does while it serves. No answer is wrong if they are late."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from app.errors import DatabaseUnavailable
from app.runtime import Runtime
from app.services import leaderboards, player_data

logger = logging.getLogger(__name__)

# Fewer changes than this slow no count of a rank, so they are not worth a transaction.
_CHANGES_WORTH_TIDYING = 200


@asynccontextmanager
async def keeping_up(runtime: Runtime) -> AsyncIterator[None]:
    stop = asyncio.Event()
    tidy = partial(leaderboards.tidy_ranges, runtime.db, at_least=_CHANGES_WORTH_TIDYING)
    chores = asyncio.gather(
        _repeat(tidy, seconds=2, stop=stop),
        _repeat(partial(player_data.finish_departures, runtime), seconds=60, stop=stop),
    )
    try:
        yield
    finally:
        stop.set()
        with suppress(TimeoutError):  # A chore that is cut off goes on at the next start.
            await asyncio.wait_for(chores, runtime.settings.database_timeout)


async def _repeat(
    chore: Callable[[], Awaitable[None]], *, seconds: float, stop: asyncio.Event
) -> None:
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), seconds)
            return
        try:
            await chore()
        except DatabaseUnavailable:
            pass  # It has been logged, and the next round tries again.
        except Exception:
            logger.exception("A background chore failed.")
