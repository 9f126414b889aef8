"""Work that no request asks for. Each worker does it while serving, and none of it is urgent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from app.errors import DatabaseUnavailable
from app.runtime import Runtime, idempotency
from app.runtime.batches import in_batches
from app.services import accounts, challenges, feed, games, leaderboards, player_data

logger = logging.getLogger(__name__)

_UNPLAYED_GAMES_KEPT = timedelta(days=30)
# Fewer changes than this slow no count of a rank, so they are not worth a transaction.
_CHANGES_WORTH_TIDYING = 200
_SECONDS_BETWEEN_PRUNINGS = 60
# A server that is stopped whenever it is idle must get round to its chores too.
_MOST_SECONDS_TO_FIRST_RUN = 10


@dataclass(frozen=True, slots=True)
class Pruned:
    idempotency_records: int
    games: int


async def prune(runtime: Runtime) -> Pruned:
    """Drop the rows that nobody will ask for again. Any number of processes may do so at once."""
    db, now = runtime.db, runtime.clock()
    await player_data.finish_departures(runtime)
    await leaderboards.tidy_ranges(db)
    await in_batches(db, partial(feed.store.delete_old, before=now - feed.KEPT))
    await in_batches(db, partial(accounts.store.delete_expired_marks, now=now))
    await in_batches(db, partial(challenges.store.delete_unplayed, now=now))
    unplayed = partial(games.store.delete_never_played, unchanged_since=now - _UNPLAYED_GAMES_KEPT)
    return Pruned(
        idempotency_records=await in_batches(db, partial(idempotency.forget_expired, now=now)),
        games=await in_batches(db, unplayed),
    )


@asynccontextmanager
async def keeping_up(runtime: Runtime) -> AsyncIterator[None]:
    async def watch_clock() -> None:
        """The clock notices a step back only between two readings, so keep those close."""
        runtime.clock()

    stop = asyncio.Event()
    tidy = partial(leaderboards.tidy_ranges, runtime.db, at_least=_CHANGES_WORTH_TIDYING)
    chores = asyncio.gather(
        _repeat(watch_clock, seconds=0.1, stop=stop),
        _repeat(tidy, seconds=2, stop=stop),
        _repeat(partial(prune, runtime), seconds=_SECONDS_BETWEEN_PRUNINGS, stop=stop),
    )
    try:
        yield
    finally:
        stop.set()
        with suppress(TimeoutError):  # A chore that is cut off goes on at the next start.
            await asyncio.wait_for(chores, runtime.settings.database_timeout)


async def _repeat(
    chore: Callable[[], Awaitable[object]], *, seconds: float, stop: asyncio.Event
) -> None:
    wait = min(seconds, _MOST_SECONDS_TO_FIRST_RUN)
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), wait)
            return
        wait = seconds
        try:
            await chore()
        except DatabaseUnavailable:
            pass  # It has been logged, and the next round tries again.
        except Exception:
            logger.exception("A background chore failed.")
