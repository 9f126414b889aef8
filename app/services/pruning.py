"""Dropping rows that nobody will ask for again."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Table, delete, literal_column, or_, select, tuple_

from app.db import Database
from app.db.tables import games, idempotency_records
from app.services import idempotency

_ROWS_AT_ONCE = 1000
_UNPLAYED_GAMES_KEPT = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Pruned:
    idempotency_records: int
    games: int


async def prune(db: Database, *, now: datetime) -> Pruned:
    expired = idempotency_records.c.created_at <= now - idempotency.LIFETIME
    return Pruned(
        await _delete(db, idempotency_records, expired),
        await _delete(
            db,
            games,
            # Spelled as in the partial index, which a parameter would not match.
            games.c.clicks == literal_column("0"),
            games.c.updated_at <= now - _UNPLAYED_GAMES_KEPT,
            # An offline attempt's moves may be waiting on a phone.
            or_(games.c.offline_at.is_(None), games.c.finished_at.is_not(None)),
        ),
    )


async def _delete(db: Database, table: Table, *conditions: ColumnElement[bool]) -> int:
    """In short transactions, so that play goes on meanwhile."""
    # A row that is locked is in use. Locking the rest keeps a move from landing before the delete.
    batch = select(*table.primary_key).where(*conditions).limit(_ROWS_AT_ONCE)
    in_batch = tuple_(*table.primary_key).in_(batch.with_for_update(skip_locked=True))
    total = 0
    while True:
        async with db.write() as connection:
            deleted = (await connection.execute(delete(table).where(in_batch))).rowcount
        total += deleted
        if deleted < _ROWS_AT_ONCE:
            return total
        # SQLite has no queue for its write lock: a server only gets it by finding it free.
        await asyncio.sleep(0.02)
