"""The SQL that reads or moves many of a player's games."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any

from sqlalchemy import Select, case, false, func, select, tuple_, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, inline
from app.db.tables import games
from app.engine import Status
from app.runtime import idempotency
from app.services.games.store import COLUMNS, IS_UNFINISHED

GAMES_AT_ONCE = 100
# Each click can have a row of its own in the log.
_CLICKS_AT_ONCE = 2000
_BYTES_AT_ONCE = 50_000

_SIZES = select(
    games.c.id,
    (games.c.clicks + games.c.wasted_clicks).label("clicks"),
    func.length(games.c.state).label("bytes"),
)


async def list_next_batch(connection: AsyncConnection, player_id: str) -> list[str]:
    """Some of the player's games, few enough for one short transaction."""
    return await _one_batch(connection, _SIZES.filter_by(player_id=player_id))


async def list_oldest(
    connection: AsyncConnection, player_id: str, status: Status, after: tuple[datetime, str] | None
) -> Sequence[AnyRow]:
    """One batch of whole rows, in the order of their last change."""
    key = games.c["updated_at", "id"]
    query = _SIZES.filter_by(player_id=player_id, status=status.value).order_by(*key)
    query = query.where(tuple_(*key) > after) if after else query
    while game_ids := await _one_batch(connection, query):
        # The conditions are repeated, because a game may have changed since the last statement.
        batch = query.with_only_columns(*COLUMNS).limit(len(game_ids))
        if rows := (await connection.execute(batch)).all():
            return rows
    return []


async def lock_games(
    connection: AsyncConnection, game_ids: Collection[str], *, owner_id: str
) -> list[str]:
    """Returns those that are still the owner's."""
    query = select(games.c.id, games.c.player_id).where(games.c.id.in_(game_ids))
    rows = await connection.execute(query.order_by(games.c.id).with_for_update())
    return [row.id for row in rows if row.player_id == owner_id]


async def move_games(
    connection: AsyncConnection, guest_id: str, game_ids: Collection[str] | Select[str], *, to: str
) -> None:
    await idempotency.hand_over(connection, guest_id, game_ids, to=to)
    # They stop being fair games, or a user could log in with only those guests who won.
    unfair = case((games.c.fair.is_not(None), false()))
    moved = update(games).where(games.c.id.in_(game_ids)).values(player_id=to, fair=unfair)
    await connection.execute(moved)


async def move_current_games(connection: AsyncConnection, guest_id: str, *, to: str) -> None:
    """Those that cannot wait: unfinished ones, those of a contest, and the last few finished."""
    theirs = select(games.c.id).filter_by(player_id=guest_id).correlate(None)
    newest = theirs.order_by(games.c.updated_at.desc()).limit(GAMES_AT_ONCE).subquery()
    current = union(
        theirs.where(IS_UNFINISHED),
        theirs.where(games.c.date.is_not(None)),
        theirs.where(games.c.contest_id.is_not(None)),
        newest.select(),
    ).subquery()
    await move_games(connection, guest_id, select(current.c.id), to=to)


async def lock_unfinished(connection: AsyncConnection, player_ids: Collection[str]) -> None:
    await connection.execute(_unfinished(player_ids).order_by(games.c.id).with_for_update())


async def try_to_lock_unfinished(connection: AsyncConnection, player_ids: Collection[str]) -> bool:
    query = _unfinished(player_ids)
    locked = set(await connection.scalars(query.with_for_update(skip_locked=True)))
    return locked == set(await connection.scalars(query))


def _unfinished(player_ids: Collection[str]) -> Select[str]:
    return select(games.c.id).where(games.c.player_id.in_(player_ids), IS_UNFINISHED)


async def _one_batch(connection: AsyncConnection, sizes: Select[*tuple[Any, ...]]) -> list[str]:
    rows = (await connection.execute(sizes.limit(inline(GAMES_AT_ONCE)))).all()
    shares = (row.clicks / _CLICKS_AT_ONCE + row.bytes / _BYTES_AT_ONCE for row in rows)
    return [
        row.id
        for row, filled in zip(rows, accumulate(shares, initial=0), strict=False)
        if filled < 1
    ]
