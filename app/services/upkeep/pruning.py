"""Dropping rows that nobody will ask for again."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from app.runtime import Runtime, idempotency
from app.runtime.batches import in_batches
from app.services import accounts, games, host, leaderboards, player_data

_UNPLAYED_GAMES_KEPT = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Pruned:
    idempotency_records: int
    games: int


async def prune(runtime: Runtime) -> Pruned:
    db, now = runtime.db, runtime.clock()
    await player_data.finish_departures(runtime)
    await leaderboards.tidy_ranges(db)
    await in_batches(db, partial(host.store.delete_old, before=now - host.feed.KEPT))
    await in_batches(db, partial(accounts.store.delete_expired_marks, now=now))
    unplayed = partial(games.store.delete_never_played, unchanged_since=now - _UNPLAYED_GAMES_KEPT)
    return Pruned(
        idempotency_records=await in_batches(db, partial(idempotency.delete_expired, now=now)),
        games=await in_batches(db, unplayed),
    )
