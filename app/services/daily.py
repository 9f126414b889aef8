"""A player's attempts at the daily boards."""

import datetime as dt
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import case, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db import Database
from app.db.tables import counted_dates, games, scores
from app.engine import GameState, Status
from app.errors import InvalidRequest, OfflineDisabled
from app.services import idempotency, players, saved_games
from app.services.clock import Clock
from app.services.daily_boards import DailyBoards
from app.services.idempotency import Answer, Key
from app.services.ids import new_id
from app.services.paging import Page, Pager, Paging
from app.services.players import Player
from app.services.saved_games import GAME_COLUMNS, SavedGame

_KEYS = TypeAdapter(dt.date)


@dataclass(frozen=True, slots=True)
class PlayedDate:
    date: dt.date
    attempts: int
    cleared: bool
    counted: bool
    best_ms: int | None


async def start(
    db: Database,
    *,
    player: Player,
    day: dt.date,
    offline: bool,
    offline_allowed: bool,
    boards: DailyBoards,
    key: Key | None,
    clock: Clock,
) -> Answer:
    """The player's unfinished attempt at that date, or else a new one."""

    async def work() -> Answer:
        board = await boards.get(day, clock())
        if offline and not offline_allowed:
            raise OfflineDisabled("This server has offline play turned off. Leave out `offline`.")
        while True:
            async with db.write() as connection:
                last = await _last_attempt(connection, player, day, lock=True)
                if last and not last.state.is_over:
                    return await _resume(connection, last, offline, key, last.time(clock()))
                await players.lock(connection, player)
                # Another device may have begun the next attempt while we waited for that lock.
                if await _last_attempt(connection, player, day) == last:
                    now = clock()
                    game = _next_attempt(player, day, board, last, offline, now)
                    write = saved_games.inserting(game)
                    return await idempotency.store(connection, key, game, now, write, created=True)

    return await idempotency.once(db, key, clock, work)


async def calendar(
    db: Database, *, player: Player, first: dt.date | None, last: dt.date | None, paging: Paging
) -> Page[PlayedDate]:
    """The dates that the player has played, earliest first, from `first` to `last` inclusive."""
    if first and last and first > last:
        raise InvalidRequest("`from` must not be after `to`.", field="from")
    pager = Pager(paging, _KEYS, "calendar", player.id, first, last)
    counted = select(counted_dates).filter_by(player_id=player.id, date=games.c.date).exists()
    query = (
        select(
            games.c.date,
            func.max(games.c.attempt),
            func.count(case((games.c.status == Status.WON.value, 1))) > 0,
            counted,
        )
        .where(games.c.player_id == player.id, games.c.date.is_not(None))
        .group_by(games.c.date)
        .order_by(games.c.date)
        .limit(pager.fetch)
    )
    if first:
        query = query.where(games.c.date >= first)
    if last:
        query = query.where(games.c.date <= last)
    if pager.after:
        query = query.where(games.c.date > pager.after)
    async with db.read() as connection:
        rows = (await connection.execute(query)).all()
        times = select(scores.c.period, scores.c.sort_key).where(
            scores.c.player_id == player.id,
            scores.c.leaderboard == "daily",
            scores.c.period.in_([row.date.isoformat() for row in rows]),
        )
        best_ms = {row.period: row.sort_key for row in await connection.execute(times)}
    played = [PlayedDate(*row, best_ms=best_ms.get(row.date.isoformat())) for row in rows]
    return pager.page(played, lambda each: each.date)


async def _last_attempt(
    connection: AsyncConnection, player: Player, day: dt.date, *, lock: bool = False
) -> SavedGame | None:
    attempts = select(*GAME_COLUMNS).filter_by(player_id=player.id, date=day)
    query = attempts.order_by(games.c.attempt.desc()).limit(1)
    row = (await connection.execute(query.with_for_update() if lock else query)).first()
    return None if row is None else SavedGame.of(row)


async def _resume(
    connection: AsyncConnection, game: SavedGame, offline: bool, key: Key | None, now: dt.datetime
) -> Answer:
    writes = []
    if offline and game.offline_at is None:
        game = replace(game.changed(now), offline_at=now)
        writes.append(saved_games.updating(game))
    return await idempotency.store(connection, key, game, now, *writes)


def _next_attempt(
    player: Player,
    day: dt.date,
    board: GameState,
    last: SavedGame | None,
    offline: bool,
    now: dt.datetime,
) -> SavedGame:
    return SavedGame(
        board,
        id=new_id(),
        player_id=player.id,
        mode="daily",
        created_at=now,
        updated_at=now,
        date=day,
        attempt=last.attempt + 1 if last and last.attempt else 1,
        offline_at=now if offline or (last and last.offline_at) else None,
    )
