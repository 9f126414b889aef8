"""`Idempotency-Key`: a request that is sent again gets its first answer, and changes nothing.

Retries are rare, so no request pays for looking up its key. It does its work and claims the key
in the same transaction. Only if the claim or the work is refused do we look for a first answer.
"""

import hashlib
import zlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Dialect, Insert, bindparam, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db import Database
from app.db.statements import Write, placeholders, upsert, write_all_or_none, write_together
from app.db.tables import Time
from app.db.tables import idempotency_records as records
from app.errors import DatabaseUnavailable, IdempotencyKeyReused, MinesweeperError
from app.services import tokens
from app.services.clock import Clock
from app.services.game_views import GameView, show
from app.services.saved_games import SavedGame

LIFETIME = timedelta(hours=24)


@dataclass(frozen=True, slots=True)
class Key:
    """An `Idempotency-Key`, the token that it came with, and a description of its request."""

    text: str
    token: str = field(repr=False)
    request: str


@dataclass(frozen=True, slots=True)
class Answer:
    """What a request that creates or changes a game is told. Stored: new fields need defaults."""

    game: GameView
    created: bool
    board_before: list[str] | None
    applied: int

    @property
    def changes(self) -> list[engine.Change]:
        return engine.changes(self.board_before or self.game.board, self.game.board)


class _KeyTaken(Exception):
    """Rolls back the work of a request whose key has an answer already."""


_ANSWERS = TypeAdapter(Answer)
_INSERT = insert(records).values(placeholders(records))


async def once(
    db: Database, key: Key | None, clock: Clock, work: Callable[[], Awaitable[Answer]]
) -> Answer:
    """Do `work`, which must end in `store` or `try_to_store`, unless this key has an answer."""
    while True:
        try:
            return await work()
        except DatabaseUnavailable:
            raise
        except (_KeyTaken, MinesweeperError) as refusal:
            if key and (first := await _recall(db, key, clock())):
                return first
            if isinstance(refusal, MinesweeperError):
                raise
            # The record expired just now, so the key is free.


async def store(
    connection: AsyncConnection,
    key: Key | None,
    game: SavedGame,
    now: datetime,
    *writes: Write,
    created: bool = False,
    board_before: list[str] | None = None,
    applied: int = 0,
) -> Answer:
    """Make a request's writes, and claim its key. A simultaneous duplicate waits here."""
    answer = Answer(await show(connection, game, now), created, board_before, applied)
    if key is not None:
        record = _record(key, game, answer, now) | {"expired": now - LIFETIME}
        if not await write_together(connection, *writes, Write(_claim(connection.dialect), record)):
            raise _KeyTaken
    elif writes:
        await write_together(connection, *writes)
    return answer


async def try_to_store(
    connection: AsyncConnection,
    key: Key | None,
    game: SavedGame,
    update: Write,
    *inserts: Write,
    board_before: list[str],
    applied: int,
) -> Answer | None:
    """Like `store`, with no transaction. Stores nothing if `update` misses or the key is known."""
    now = game.updated_at
    answer = Answer(await show(connection, game, now), False, board_before, applied)
    claims = [Write(_INSERT, _record(key, game, answer, now))] if key else []
    return answer if await write_all_or_none(connection, update, *inserts, *claims) else None


def _record(key: Key, game: SavedGame, answer: Answer, now: datetime) -> dict[str, Any]:
    return {
        "player_id": game.player_id,
        "key": _digest(key.text),
        "game_id": game.id,
        "fingerprint": _digest(key.request),
        "answer": zlib.compress(_ANSWERS.dump_json(answer), 1),
        "created_at": now,
    }


async def _recall(db: Database, key: Key, now: datetime) -> Answer | None:
    async with db.read() as connection:
        player = await tokens.holder(connection, key.token)
        query = select(records).filter_by(player_id=player.id, key=_digest(key.text))
        record = (await connection.execute(query)).first()
    if record is None or record.created_at <= now - LIFETIME:
        return None
    if record.fingerprint != _digest(key.request):
        raise IdempotencyKeyReused(
            "This Idempotency-Key was used for another request. Make a new key for each request."
        )
    return _ANSWERS.validate_json(zlib.decompress(record.answer))


@cache
def _claim(dialect: Dialect) -> Insert:
    """Writes no row if the key has a record, unless that has expired."""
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
