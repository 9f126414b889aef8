"""The SQL that reads, moves or deletes many of a player's games."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Any

from sqlalchemy import Select, bindparam, case, delete, func, select, tuple_, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.statements import AnyRow, inline
from app.db.tables import games
from app.engine import Status
from app.runtime import idempotency
from app.services.games import ContestId
from app.services.games.store import COLUMNS, IS_UNFINISHED

GAMES_AT_ONCE = 100
# Each click can have a row in the move log, and an idempotency record.
_CLICKS_AT_ONCE = 2000
_BYTES_AT_ONCE = 50_000

_SIZES = select(games.c.id, games.c.clicks, func.length(games.c.state).label("bytes"))
_CONTEST_COLUMNS = games.c["date", "challenge_id"]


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


async def delete_games(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    await connection.execute(delete(games).where(games.c.id.in_(game_ids)))


async def move_games(
    connection: AsyncConnection, game_ids: Collection[str] | Select[str], *, to: str, now: datetime
) -> None:
    await idempotency.hand_over(connection, game_ids, to=to, now=now)
    await connection.execute(update(games).where(games.c.id.in_(game_ids)).values(player_id=to))


async def move_current_games(
    connection: AsyncConnection, player_id: str, *, to: str, now: datetime
) -> None:
    """Those that cannot wait: unfinished ones, those of a contest, and the last few finished."""
    theirs = select(games.c.id).filter_by(player_id=player_id).correlate(None)
    newest = theirs.order_by(games.c.updated_at.desc()).limit(GAMES_AT_ONCE).subquery()
    current = union(
        theirs.where(IS_UNFINISHED),
        theirs.where(games.c.date.is_not(None)),
        theirs.where(games.c.challenge_id.is_not(None)),
        newest.select(),
    ).subquery()
    await move_games(connection, select(current.c.id), to=to, now=now)


async def lock_unfinished(connection: AsyncConnection, player_ids: Collection[str]) -> None:
    await connection.execute(_unfinished(player_ids).order_by(games.c.id).with_for_update())


async def try_to_lock_unfinished(connection: AsyncConnection, player_ids: Collection[str]) -> bool:
    query = _unfinished(player_ids)
    locked = set(await connection.scalars(query.with_for_update(skip_locked=True)))
    return locked == set(await connection.scalars(query))


async def list_contests(connection: AsyncConnection, player_id: str) -> set[ContestId]:
    found: set[ContestId] = set()
    for column in _CONTEST_COLUMNS:
        query = select(column).filter_by(player_id=player_id).distinct()
        found.update(
            await connection.scalars(query.where(column.is_not(None), games.c.attempt.is_not(None)))
        )
    return found


async def list_live_contests(
    connection: AsyncConnection, player_id: str, now: datetime
) -> dict[ContestId, datetime]:
    """Those that the player has attempted and that have not closed, with when they will."""
    attempts = (
        select(games.c.date)
        .filter_by(player_id=player_id)
        .distinct()
        .where(games.c.attempt.is_not(None))
    )
    recent = attempts.where(games.c.date >= now.date() - timedelta(days=1))
    ends: dict[ContestId, datetime] = {
        day: engine.closes_at(day) for day in await connection.scalars(recent)
    }
    challenges = attempts.with_only_columns(games.c.challenge_id, games.c.closes_at)
    for challenge_id, closes_at in await connection.execute(
        challenges.where(games.c.challenge_id.is_not(None))
    ):
        ends[challenge_id] = closes_at
    return {contest: end for contest, end in ends.items() if end > now}


async def list_attempts(
    connection: AsyncConnection, player_ids: Collection[str], contests: Collection[ContestId]
) -> dict[ContestId, list[AnyRow]]:
    found: dict[ContestId, list[AnyRow]] = defaultdict(list)
    wanted = set(contests)
    for column in _CONTEST_COLUMNS if wanted else ():
        query = select(column, *games.c["id", "player_id", "attempt", "created_at"]).where(
            games.c.player_id.in_(player_ids), column.is_not(None), games.c.attempt.is_not(None)
        )
        for row in await connection.execute(query):
            if row[0] in wanted:
                found[row[0]].append(row)
    return found


async def set_attempts(connection: AsyncConnection, numbers: Mapping[str, int]) -> None:
    """Give games, by id, new attempt numbers. A ranked result past number 1 becomes a retry."""
    if not numbers:
        return
    rows = [{"game_id": game_id, "number": number} for game_id, number in numbers.items()]
    one, number = (
        update(games).filter_by(id=bindparam("game_id")),
        bindparam("number", type_=games.c.attempt.type),
    )
    is_spoilt = games.c.finished_at.is_not(None) & games.c.unranked_reason.is_(None) & (number > 1)
    reason = case((is_spoilt, "retry"), else_=games.c.unranked_reason)
    # By way of negative numbers, because the unique index is checked after each row.
    await connection.execute(one.values(attempt=-number), rows)
    await connection.execute(one.values(attempt=number, unranked_reason=reason), rows)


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
