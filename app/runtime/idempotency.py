"""`Idempotency-Key`: a request that is sent again gets its first answer, and changes nothing.

Retries are rare, so a request does not look its key up first. It inserts the key together with
its other writes. Only when that insert conflicts, or the request is refused, is the earlier
answer read. An answer is bytes here: what they mean is up to the caller.
"""

import hashlib
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from typing import TypeVar

from sqlalchemy import Dialect, Insert, Select, bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import Write, delete_some, placeholders, upsert, write_together
from app.db.tables import Time
from app.db.tables import idempotency_records as records
from app.errors import DatabaseUnavailable, IdempotencyKeyReused, MinesweeperError
from app.runtime import Runtime

T = TypeVar("T")

LIFETIME = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Key:
    """An `Idempotency-Key`, whose it is, and a description of the request that it came with."""

    owner_id: str
    text: str
    request: str


class _KeyTaken(Exception):
    """Rolls back the work of a request whose key already has an answer."""

    def __init__(self, key: Key) -> None:
        self.key = key


async def once(
    runtime: Runtime,
    key: Key | None,
    *,
    work: Callable[[], Awaitable[T]],
    recall: Callable[[bytes], Awaitable[T]],
) -> T:
    """Do `work`, which calls `claim`. If the key has a stored answer, `recall` that instead."""
    while True:
        try:
            return await work()
        except _KeyTaken as taken:
            if stored := await _find(runtime, taken.key):
                return await recall(stored)
            # The record expired just now, so the key is free again.
        except DatabaseUnavailable:
            raise
        except MinesweeperError:
            # The first request may be the very cause of this refusal.
            if key and (stored := await _find(runtime, key)):
                return await recall(stored)
            raise


async def claim(
    connection: AsyncConnection,
    key: Key,
    *writes: Write,
    owner_id: str,
    subject_id: str,
    answer: bytes,
    now: datetime,
) -> None:
    """Make `writes` and store the answer. A duplicate that arrives at the same time waits here.

    The record is erased with the row `subject_id`, and belongs to whoever owns that row now.
    """
    record = {
        "player_id": owner_id,
        "key": _digest(key.text),
        "game_id": subject_id,
        "fingerprint": _digest(key.request),
        "answer": answer,
        "created_at": now,
        "expired": now - LIFETIME,
    }
    if not await write_together(connection, *writes, Write(_claim(connection.dialect), record)):
        raise _KeyTaken(replace(key, owner_id=owner_id))


async def hand_over(
    connection: AsyncConnection,
    subject_ids: Collection[str] | Select[str],
    *,
    to: str,
    now: datetime,
) -> None:
    """Give these subjects' records to a new owner, who keeps any of their own with the same key."""
    moving = records.c.game_id.in_(subject_ids), records.c.created_at > now - LIFETIME
    own = records.alias()
    clash = select(own).where(own.c.player_id == to, own.c.key == records.c.key).exists()
    await connection.execute(delete(records).where(*moving, clash))
    await connection.execute(update(records).where(*moving).values(player_id=to))


async def delete_expired(connection: AsyncConnection, now: datetime) -> int:
    """Deletes one batch."""
    return await delete_some(connection, records, records.c.created_at <= now - LIFETIME)


async def _find(runtime: Runtime, key: Key) -> bytes | None:
    query = select(records).filter_by(player_id=key.owner_id, key=_digest(key.text))
    async with runtime.db.read() as connection:
        record = (await connection.execute(query)).first()
    if record is None or record.created_at <= runtime.clock() - LIFETIME:
        return None
    if record.fingerprint != _digest(key.request):
        raise IdempotencyKeyReused(
            "This Idempotency-Key was used for another request. Make a new key for each request."
        )
    return bytes(record.answer)


@cache
def _claim(dialect: Dialect) -> Insert:
    """Writes no row if the key has a record, unless that record has expired."""
    claim = upsert(dialect, records).values(placeholders(records))
    return claim.on_conflict_do_update(
        index_elements=list(records.primary_key),
        set_={
            column.name: claim.excluded[column.name]
            for column in records.c
            if not column.primary_key
        },
        where=records.c.created_at <= bindparam(f"{records.name}_expired", type_=Time),
    )


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()[:16]
