"""`Idempotency-Key`: a request that is sent again gets its first answer, and changes nothing.

A key is stored on its request's row of the click log, with a receipt from which the answer can be
built again. Retries are rare, so a request does not look its key up first: it inserts the row, and
reads the earlier one only if that insert conflicts or the request is refused.
"""

import hashlib
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any, Self, TypeVar

from sqlalchemy import Dialect, Select, and_, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import one_batch, upsert
from app.db.tables import click_log as log
from app.db.tables import tokens
from app.errors import DatabaseUnavailable, IdempotencyKeyReused, MinesweeperError, Unauthorized
from app.runtime import Runtime
from app.runtime.ids import new_id

T = TypeVar("T")

LIFETIME = timedelta(hours=24)
HOST = "host"  # In place of a player's id.
NO_KEY = dict.fromkeys(["player_id", "key", "fingerprint", "receipt", "keyed_at"])

_FORGET = update(log).values(NO_KEY)


@dataclass(frozen=True, slots=True)
class Key:
    """The digests of a key, of the request that it came with, and of that request's token."""

    digest: bytes
    fingerprint: bytes
    token: bytes | None  # None for the host.

    @classmethod
    def of(cls, text: str, request: str, token: bytes | None) -> Self:
        return cls(_digest(text), _digest(request), token)

    def columns(self, player_id: str, receipt: bytes, now: datetime) -> dict[str, Any]:
        """This key's part of a row of the log."""
        return {
            "player_id": player_id,
            "key": self.digest,
            "fingerprint": self.fingerprint,
            "receipt": receipt,
            "keyed_at": now,
        }


class KeyTaken(Exception):
    """Rolls back the work of a request whose key is already in the log."""


async def once(
    runtime: Runtime,
    key: Key | None,
    *,
    work: Callable[[], Awaitable[T]],
    recall: Callable[[bytes], Awaitable[T]],
) -> T:
    """Do `work`, which stores the key. If the key has a receipt already, `recall` that instead."""
    while True:
        try:
            return await work()
        except DatabaseUnavailable:
            raise
        except (KeyTaken, MinesweeperError) as refusal:
            # A refusal such as `game_over` may have been caused by the first request itself.
            if key and (receipt := await _find_receipt(runtime, key)):
                return await recall(receipt)
            if isinstance(refusal, MinesweeperError):
                raise
            # The key had expired. It is free now, so try again.


async def claim(
    connection: AsyncConnection, key: Key | None, player_id: str, receipt: bytes, now: datetime
) -> None:
    """Store the key of a request that changes no game, on a row of its own."""
    if key:
        row = {"subject_id": new_id(), "version": 0, "number": 0, "clicks": ""}
        row |= key.columns(player_id, receipt, now)
        if not (await connection.execute(unless_key_taken(connection.dialect), row)).rowcount:
            raise KeyTaken


@cache
def unless_key_taken(dialect: Dialect) -> postgresql.Insert | sqlite.Insert:
    """An insert into the log. It waits for a duplicate that is being stored at the same moment."""
    return upsert(dialect, log).on_conflict_do_nothing(
        index_elements=["player_id", "key"], index_where=log.c.key.is_not(None)
    )


async def hand_over(
    connection: AsyncConnection,
    guest_id: str,
    game_ids: Collection[str] | Select[str] | None,
    *,
    to: str,
) -> None:
    """Move a guest's keys: those of these games, or with None those of requests that changed none.

    Where both players have used a key, the new owner keeps their own.
    """
    which = log.c.version == 0 if game_ids is None else log.c.subject_id.in_(game_ids)
    moving = and_(log.c.player_id == guest_id, log.c.key.is_not(None), which)
    own = log.alias()
    clash = select(own).where(own.c.player_id == to, own.c.key == log.c.key).exists()
    await connection.execute(_FORGET.where(moving, clash))
    await connection.execute(update(log).where(moving).values(player_id=to))


async def erase(connection: AsyncConnection, player_id: str) -> None:
    """Delete the rows of `claim`. The player's other keys go with their games."""
    theirs = delete(log).filter_by(player_id=player_id, version=0)
    await connection.execute(theirs.where(log.c.key.is_not(None)))


async def forget_expired(connection: AsyncConnection, now: datetime) -> int:
    """Takes one batch of keys off the log, and deletes the rows that held nothing else."""
    expired = _FORGET.where(one_batch(log, log.c.keyed_at <= now - LIFETIME))
    rows = (await connection.execute(expired.returning(*log.primary_key, log.c.clicks))).all()
    if empty := [row._asdict() for row in rows if not row.clicks]:
        one = (column == bindparam(column.name) for column in log.primary_key)
        await connection.execute(delete(log).where(*one), empty)
    return len(rows)


async def _find_receipt(runtime: Runtime, key: Key) -> bytes | None:
    query = select(log).filter_by(player_id=HOST, key=key.digest)
    if key.token:  # The player is found by their token, because a merge may have moved both.
        is_theirs = and_(log.c.player_id == tokens.c.player_id, log.c.key == key.digest)
        query = select(log).outerjoin_from(tokens, log, is_theirs)
        query = query.where(tokens.c.digest == key.token)
    async with runtime.db.read() as connection:
        row = (await connection.execute(query)).first()
    if row is None and key.token:
        raise Unauthorized.unknown_token()
    if row is None or row.key is None:
        return None
    if row.keyed_at <= runtime.clock() - LIFETIME:
        async with runtime.db.write() as connection:
            stale = {"player_id": row.player_id, "key": row.key, "keyed_at": row.keyed_at}
            await connection.execute(_FORGET.filter_by(**stale))
        return None
    if row.fingerprint != key.fingerprint:
        raise IdempotencyKeyReused(
            "This Idempotency-Key was used for another request. Make a new key for each request."
        )
    return bytes(row.receipt)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()[:16]
