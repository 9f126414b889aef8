"""Builds the one object through which routes and commands reach everything else."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from app.config import Settings
from app.db import Database
from app.metrics import Metrics
from app.runtime import Runtime
from app.runtime.clock import Clock, WatchedClock
from app.runtime.events import Events
from app.runtime.rate_limits import RateLimits
from app.runtime.sockets import OpenSockets
from app.runtime.work import WorkQueue
from app.services import challenges, feed, results, upkeep
from app.services.accounts import TokenOwners
from app.services.challenges import Watchers
from app.services.daily import DailyBoards
from app.services.games import GameFinished, Groups


@dataclass(frozen=True)
class Services(Runtime):
    """The runtime, with what a serving worker keeps in memory."""

    metrics: Metrics
    rate_limits: RateLimits
    sockets: OpenSockets
    groups: Groups
    token_owners: TokenOwners
    daily_boards: DailyBoards
    watchers: Watchers


@asynccontextmanager
async def open_runtime(
    settings: Settings, clock: Clock, metrics: Metrics
) -> AsyncIterator[Runtime]:
    """All that a command needs. It does not connect yet."""
    async with Database(settings) as db:
        work = WorkQueue(
            threads=settings.solver_threads, queue=settings.solver_queue, metrics=metrics
        )
        try:
            yield Runtime(settings, db, WatchedClock(clock), work, _events(settings))
        finally:
            work.close()


@asynccontextmanager
async def open_services(
    settings: Settings, clock: Clock, metrics: Metrics
) -> AsyncIterator[Services]:
    async with AsyncExitStack() as stack:
        runtime = await stack.enter_async_context(open_runtime(settings, clock, metrics))
        await stack.enter_async_context(runtime.db.migrated_when_possible())
        services = Services(
            **vars(runtime),
            metrics=metrics,
            rate_limits=RateLimits(settings, clock),
            sockets=OpenSockets(settings, metrics),
            groups=Groups(runtime),
            token_owners=TokenOwners(runtime.db, clock),
            daily_boards=DailyBoards(runtime),
            watchers=Watchers(runtime),
        )
        for part in services.groups, services.rate_limits, services.token_owners, services.watchers:
            stack.push_async_callback(part.close)
        await services.rate_limits.check_redis()
        await stack.enter_async_context(upkeep.keeping_up(runtime))
        runtime.work.warm_up()
        yield services


def _events(settings: Settings) -> Events:
    events = Events()
    # The feed comes first, so that it tells of a game before the date that the game counts for.
    if settings.host_key:
        feed.listen(events)
    events.listen(GameFinished, partial(results.record, events))
    # Last, because every player of a challenge waits for the lock that it takes.
    events.listen(GameFinished, challenges.close_if_done)
    return events
