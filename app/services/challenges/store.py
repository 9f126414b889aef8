"""The SQL of challenges, their players and their standings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import (
    Column,
    ColumnElement,
    FromClause,
    Select,
    and_,
    bindparam,
    case,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    true,
    tuple_,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, delete_some, inline
from app.db.tables import challenge_players as entrants
from app.db.tables import contests, games, players
from app.engine import Status
from app.errors import NotFound
from app.runtime.ids import as_id
from app.services.accounts import Player
from app.services.accounts.store import PLAYER_COLUMNS
from app.services.challenges.challenge import Challenge, Standing, Standings
from app.services.games import elapsed_ms
from app.services.games.store import CLOCK_COLUMNS

_PLAYERS = select(func.count()).where(entrants.c.challenge_id == contests.c.id).scalar_subquery()
_REMATCHES = contests.alias()
_REMATCH_ID = select(_REMATCHES.c.id).where(_REMATCHES.c.rematch_of == contests.c.id)
_CHALLENGES = select(
    *contests.c["id", "size_name", "width", "height", "mines", "no_guess", "difficulty", "seats"],
    *contests.c["is_official", "created_at", "closes_at", "is_closing"],
    case((contests.c.is_race, contests.c.opens_at)),
    _REMATCH_ID.scalar_subquery(),
    _PLAYERS,
    *PLAYER_COLUMNS,
).outerjoin_from(contests, players, and_(players.c.id == contests.c.creator_id, ~players.c.hidden))
_CONTROLS = select(
    *contests.c["id", "creator_id", "seats", "rematch_of", "is_race", "is_unplayed"],
    *contests.c["opens_at", "closes_at", "is_closing", "is_closed_early"],
).where(contests.c.id == bindparam("id"))
_LOCKED_CONTROLS = {
    None: _CONTROLS,
    "share": _CONTROLS.with_for_update(read=True),
    "change": _CONTROLS.with_for_update(key_share=True),
}


def _is_entrants(attempts: FromClause) -> ColumnElement[bool]:
    is_theirs = attempts.c.player_id == entrants.c.player_id
    return and_(is_theirs, attempts.c.contest_id == entrants.c.challenge_id)


# Not always number 1: a user who has returned after erasing themselves starts at 2.
_OTHERS = games.alias()
_EARLIEST = select(func.min(_OTHERS.c.attempt)).where(_is_entrants(_OTHERS)).correlate(entrants)
_IS_FIRST_ATTEMPT = and_(_is_entrants(games), games.c.attempt == _EARLIEST.scalar_subquery())
_FIRST_ATTEMPTS = (
    select(
        *PLAYER_COLUMNS,
        *games.c["status", "progress", "attempt", "unranked_reason"],
        *CLOCK_COLUMNS,
    )
    .join_from(entrants, players)
    .outerjoin(games, _IS_FIRST_ATTEMPT)
    .where(entrants.c.challenge_id == bindparam("id"), ~players.c.hidden)
    .order_by(entrants.c.player_id)
)
# A standing takes about as long to write out as this many cells.
_CELLS_A_STANDING = 20


async def get(connection: AsyncConnection, challenge_id: str) -> Challenge:
    query = _CHALLENGES.where(contests.c.id == as_id(challenge_id))
    return _challenge_of(_found((await connection.execute(query)).first()))


async def get_controls(
    connection: AsyncConnection, challenge_id: str, *, lock: Literal["share", "change"] | None
) -> AnyRow:
    """What decides who may play a challenge, and when it closes."""
    rows = await connection.execute(_LOCKED_CONTROLS[lock], {"id": as_id(challenge_id)})
    return _found(rows.first())


async def change(connection: AsyncConnection, challenge_id: str, **columns: object) -> None:
    await connection.execute(update(contests).filter_by(id=challenge_id).values(columns))


async def list_newest(
    connection: AsyncConnection, player_id: str, before: tuple[datetime, str] | None, *, limit: int
) -> list[Challenge]:
    def newest(owner: Column[str], *key: Column[Any]) -> Select[*tuple[Any, ...]]:
        query = select(key[-1]).where(owner == player_id).order_by(*(each.desc() for each in key))
        query = query.where(tuple_(*key) < before) if before else query
        return query.limit(inline(limit)).subquery().select()

    made = newest(*contests.c["creator_id", "created_at", "id"])
    joined = newest(*entrants.c["player_id", "created_at", "challenge_id"])
    rows = await connection.execute(_CHALLENGES.where(contests.c.id.in_(union(made, joined))))
    return sorted(map(_challenge_of, rows), key=lambda each: (each.created_at, each.id))[::-1]


async def count_open(
    connection: AsyncConnection, creator_id: str, now: datetime, *, since: datetime
) -> int:
    theirs = select(func.count()).where(contests.c.creator_id == creator_id)
    query = theirs.where(contests.c.created_at >= since, contests.c.closes_at > now)
    return (await connection.execute(query)).scalar_one()


async def has_joined(connection: AsyncConnection, challenge_id: str, player_id: str) -> bool:
    query = select(entrants).filter_by(challenge_id=challenge_id, player_id=player_id)
    return (await connection.execute(query)).first() is not None


async def count_players(connection: AsyncConnection, challenge_id: str) -> int:
    query = select(func.count()).where(entrants.c.challenge_id == challenge_id)
    return (await connection.execute(query)).scalar_one()


async def add_player(connection: AsyncConnection, challenge_id: str, player_id: str) -> None:
    row = select(contests.c.id, literal(player_id), contests.c.created_at).filter_by(
        id=challenge_id
    )
    await connection.execute(insert(entrants).from_select(entrants.c.keys(), row))


async def list_progress(connection: AsyncConnection, challenge_id: str) -> Sequence[AnyRow]:
    """For each player, hidden or not: the `id` and `finished_at` of their first attempt."""
    query = select(entrants.c.player_id, games.c.id, games.c.finished_at)
    query = query.outerjoin_from(entrants, games, _IS_FIRST_ATTEMPT)
    return (await connection.execute(query.where(entrants.c.challenge_id == challenge_id))).all()


async def list_closing(connection: AsyncConnection, player_id: str) -> list[str]:
    query = select(contests.c.id).join(entrants).where(entrants.c.player_id == player_id)
    return sorted(await connection.scalars(query.where(contests.c.is_closing)))


async def delete_unplayed(connection: AsyncConnection, now: datetime) -> int:
    """Deletes one batch of the challenges that closed with no attempt."""
    return await delete_some(
        connection,
        contests,
        contests.c.is_unplayed == true(),
        contests.c.closes_at <= now,
        # Those who wait for a challenge that is called off should learn that, and not get a 404.
        or_(~contests.c.is_closed_early, contests.c.closes_at <= now - timedelta(days=1)),
        ~_REMATCH_ID.exists(),  # Its players are the list of who may join the rematch.
    )


async def hand_over(connection: AsyncConnection, player_id: str, *, to: str | None) -> None:
    """Give a player's places and challenges to another player, or to nobody."""
    theirs = entrants.c.player_id == player_id
    if to:
        joined = select(entrants.c.challenge_id).filter_by(player_id=to)
        moving = update(entrants).where(
            theirs, entrants.c.challenge_id.not_in(joined.correlate(None))
        )
        await connection.execute(moving.values(player_id=to))
    await connection.execute(delete(entrants).where(theirs))
    await connection.execute(update(contests).filter_by(creator_id=player_id).values(creator_id=to))


async def list_first_attempts(connection: AsyncConnection, challenge_id: str) -> Sequence[AnyRow]:
    """A row for each player who has joined and is not hidden, in a stable order."""
    return (await connection.execute(_FIRST_ATTEMPTS, {"id": challenge_id})).all()


def size_of(standings: Sequence[object]) -> int:
    return _CELLS_A_STANDING * len(standings)


def standings_of(challenge: Challenge, rows: Sequence[AnyRow]) -> Standings:
    items = sorted(map(_standing_of, rows), key=Standing.order)
    return Standings(items, challenge.closes_at, challenge.rematch_id)


def _found(row: AnyRow | None) -> AnyRow:
    if row is None:
        raise NotFound("No challenge has this id.")
    return row


def _standing_of(row: AnyRow) -> Standing:
    player = Player(*row[: len(PLAYER_COLUMNS)])
    if row.status is None:
        return Standing(player)
    is_ranked = row.attempt == 1 and row.unranked_reason is None
    return Standing(player, Status(row.status), row.progress, elapsed_ms(row), is_ranked)


def _challenge_of(row: AnyRow) -> Challenge:
    own, creator = row[: -len(PLAYER_COLUMNS)], row[-len(PLAYER_COLUMNS) :]
    return replace(Challenge(*own), creator=Player(*creator) if creator[0] else None)
