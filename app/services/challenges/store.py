"""The SQL of challenges, their players and their standings."""

from collections.abc import Sequence
from dataclasses import fields
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import (
    Column,
    Select,
    and_,
    bindparam,
    delete,
    func,
    insert,
    select,
    tuple_,
    union,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.statements import AnyRow, inline
from app.db.tables import challenge_players as entrants
from app.db.tables import challenges, games, players
from app.engine import GameState, Status
from app.runtime.ids import as_id
from app.services.accounts import Player
from app.services.accounts.store import PLAYER_COLUMNS
from app.services.challenges.challenge import Challenge, Standing

_OWN_FIELDS = [field.name for field in fields(Challenge) if field.name in challenges.c]
_PLAYERS = select(func.count()).where(entrants.c.challenge_id == challenges.c.id).scalar_subquery()
_CHALLENGES = select(*challenges.c[*_OWN_FIELDS], _PLAYERS, *PLAYER_COLUMNS).outerjoin_from(
    challenges, players, and_(players.c.id == challenges.c.creator_id, ~players.c.hidden)
)
_FIRST_ATTEMPTS = (
    select(
        *PLAYER_COLUMNS,
        *games.c["status", "progress", "unranked_reason"],
        *games.c["started_at", "updated_at", "paused_at", "paused_ms"],
    )
    .join_from(entrants, players)
    .outerjoin(
        games,
        and_(
            games.c.player_id == entrants.c.player_id,
            games.c.challenge_id == entrants.c.challenge_id,
            games.c.attempt == 1,
        ),
    )
    .where(entrants.c.challenge_id == bindparam("id"), ~players.c.hidden)
    .order_by(entrants.c.player_id)
)
# A standing takes about as long to write out as this many cells.
_CELLS_A_STANDING = 20


async def add(
    connection: AsyncConnection, challenge: Challenge, creator_id: str, state: GameState
) -> None:
    row = {name: getattr(challenge, name) for name in _OWN_FIELDS}
    await connection.execute(
        insert(challenges), {**row, "creator_id": creator_id, "state": engine.pack(state)}
    )


async def find(connection: AsyncConnection, challenge_id: str) -> Challenge | None:
    query = _CHALLENGES.where(challenges.c.id == as_id(challenge_id))
    row = (await connection.execute(query)).first()
    return None if row is None else _challenge_of(row)


async def read_state(connection: AsyncConnection, challenge_id: str) -> GameState:
    query = select(challenges.c.state).filter_by(id=challenge_id)
    return engine.unpack((await connection.execute(query)).scalar_one())


async def list_newest(
    connection: AsyncConnection, player_id: str, before: tuple[datetime, str] | None, *, limit: int
) -> list[Challenge]:
    def newest(owner: Column[str], *key: Column[Any]) -> Select[*tuple[Any, ...]]:
        query = select(key[-1]).where(owner == player_id).order_by(*(each.desc() for each in key))
        query = query.where(tuple_(*key) < before) if before else query
        return query.limit(inline(limit)).subquery().select()

    made = newest(*challenges.c["creator_id", "created_at", "id"])
    joined = newest(*entrants.c["player_id", "created_at", "challenge_id"])
    rows = await connection.execute(_CHALLENGES.where(challenges.c.id.in_(union(made, joined))))
    return sorted(map(_challenge_of, rows), key=lambda each: (each.created_at, each.id))[::-1]


async def count_open(
    connection: AsyncConnection, creator_id: str, now: datetime, *, since: datetime
) -> int:
    theirs = select(func.count()).where(challenges.c.creator_id == creator_id)
    query = theirs.where(challenges.c.created_at >= since, challenges.c.closes_at > now)
    return (await connection.execute(query)).scalar_one()


async def has_joined(connection: AsyncConnection, challenge_id: str, player_id: str) -> bool:
    query = select(entrants).filter_by(challenge_id=challenge_id, player_id=player_id)
    return (await connection.execute(query)).first() is not None


async def lock_and_count_players(connection: AsyncConnection, challenge_id: str) -> int:
    await connection.execute(
        select(challenges.c.id).filter_by(id=challenge_id).with_for_update(key_share=True)
    )
    query = select(func.count()).where(entrants.c.challenge_id == challenge_id)
    return (await connection.execute(query)).scalar_one()


async def add_player(connection: AsyncConnection, challenge: Challenge, player_id: str) -> None:
    row = {"challenge_id": challenge.id, "player_id": player_id, "created_at": challenge.created_at}
    await connection.execute(insert(entrants), row)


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
    await connection.execute(
        update(challenges).filter_by(creator_id=player_id).values(creator_id=to)
    )


async def list_first_attempts(connection: AsyncConnection, challenge_id: str) -> Sequence[AnyRow]:
    """A row for each player who has joined and is not hidden, in a stable order."""
    return (await connection.execute(_FIRST_ATTEMPTS, {"id": challenge_id})).all()


def size_of(standings: Sequence[object]) -> int:
    return _CELLS_A_STANDING * len(standings)


def standings_of(rows: Sequence[AnyRow]) -> list[Standing]:
    return sorted(map(_standing_of, rows), key=Standing.order)


def _standing_of(row: AnyRow) -> Standing:
    *player, status, progress, unranked_reason, started_at, updated_at, paused_at, paused_ms = row
    if status is None:
        return Standing(Player(*player))
    elapsed_ms = ((paused_at or updated_at) - started_at) // timedelta(milliseconds=1) - paused_ms
    return Standing(Player(*player), Status(status), progress, elapsed_ms, unranked_reason is None)


def _challenge_of(row: AnyRow) -> Challenge:
    own, (count, *creator) = row[: len(_OWN_FIELDS)], row[len(_OWN_FIELDS) :]
    named = dict(zip(_OWN_FIELDS, own, strict=True))
    return Challenge(**named, creator=Player(*creator) if creator[0] else None, players=count)
