"""The dates that a player has played."""

import datetime as dt
from dataclasses import dataclass

from pydantic import TypeAdapter

from app.errors import InvalidRequest
from app.runtime import Runtime
from app.runtime.paging import Page, Pager, Paging
from app.services import games, leaderboards, results
from app.services.accounts import Player
from app.services.daily import store
from app.services.leaderboards import Leaderboard

_KEYS = TypeAdapter(dt.date)


@dataclass(frozen=True, slots=True)
class PlayedDate:
    date: dt.date
    attempts: int
    cleared: bool
    counted: bool
    best_ms: int | None


async def list_played_dates(
    runtime: Runtime, *, player: Player, first: dt.date | None, last: dt.date | None, paging: Paging
) -> Page[PlayedDate]:
    """Earliest first, from `first` to `last` inclusive. A mended date is listed too."""
    if first and last and first > last:
        raise InvalidRequest("`from` must not be after `to`.", field="from")
    pager = Pager(paging, _KEYS, "calendar", player.id, first, last)
    first, last = max(first or dt.date.min, pager.after or dt.date.min), last or dt.date.max
    async with runtime.db.read() as connection:
        played = await store.sum_up_dates(connection, player.id, first, last, pager.fetch + 1)
        counted = await results.read_dates(connection, player.id)
        dates = sorted(day for day in {*played, *counted} - {pager.after} if first <= day <= last)
        boards = {
            day: Leaderboard.of_contest(games.DAILY.name, str(day)) for day in dates[: pager.fetch]
        }
        times = await leaderboards.read_scores(connection, player.id, boards.values())
    items = [
        PlayedDate(
            day,
            *played.get(day, (0, False)),
            counted=day in counted,
            best_ms=times[board].value if board in times else None,
        )
        for day, board in boards.items()
    ]
    return pager.page(items, lambda each: each.date)
