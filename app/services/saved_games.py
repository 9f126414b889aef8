"""A game as it is stored: one row, and a log of its moves."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.statements import Write, placeholders
from app.db.tables import games, move_log
from app.engine import Action, GameState, Move
from app.errors import NotFound
from app.services import tokens
from app.services.ids import as_id
from app.services.players import PLAYER_COLUMNS, Player


@dataclass(frozen=True, slots=True)
class SavedGame:
    state: GameState
    id: str
    player_id: str
    mode: str
    created_at: dt.datetime
    updated_at: dt.datetime
    version: int = 1
    seed: str | None = None
    no_guess: bool = False
    date: dt.date | None = None
    attempt: int | None = None
    offline_at: dt.datetime | None = None
    unranked_reason: str | None = None
    started_at: dt.datetime | None = None
    finished_at: dt.datetime | None = None

    @classmethod
    def of(cls, row: Sequence[Any]) -> Self:
        """From a row of GAME_COLUMNS."""
        return cls(engine.unpack(row[0]), *row[1:])

    def changed(self, now: dt.datetime) -> Self:
        return replace(self, version=self.version + 1, updated_at=now)

    def time(self, now: dt.datetime) -> dt.datetime:
        """`now`, unless a replica whose clock is ahead has been here: time never runs backwards."""
        return max(now, self.updated_at)

    def elapsed_ms(self, now: dt.datetime) -> int | None:
        if self.started_at is None:
            return None
        end = self.finished_at or self.time(now)
        return (end - self.started_at) // dt.timedelta(milliseconds=1)


class LoggedMove(NamedTuple):
    action: Action
    x: int
    y: int
    at_ms: int | None


_NOT_YOURS = "You have no game with this id. GET /v1/games lists yours."
_FIELDS = [field.name for field in fields(SavedGame)]
_CHANGING = ("version", "offline_at", "unranked_reason", "updated_at", "started_at", "finished_at")
GAME_COLUMNS = [games.c[name] for name in _FIELDS]

_FIND = select(*GAME_COLUMNS).where(games.c.id == bindparam("id"))
_GET = _FIND.where(games.c.player_id == bindparam("player_id"))
_OPEN = tokens.HOLDER.join(games).add_columns(*GAME_COLUMNS).where(games.c.id == bindparam("id"))
_LOCK = _OPEN.with_for_update(of=games)
_INSERT = insert(games).values(placeholders(games))
_UPDATE = (
    update(games)
    .where(games.c.id == placeholders(games, "id")["id"])
    .values(placeholders(games, "state", "status", "clicks", *_CHANGING))
)
_UPDATE_UNCHANGED = _UPDATE.where(games.c.version == bindparam(f"{games.name}_version_read"))
_LOG = insert(move_log).values(placeholders(move_log))


async def get(connection: AsyncConnection, player: Player, game_id: str) -> SavedGame:
    """The player's own game, or NotFound."""
    row = (await connection.execute(_GET, {"id": as_id(game_id), "player_id": player.id})).first()
    if row is None:
        raise NotFound(_NOT_YOURS)
    return SavedGame.of(row)


async def get_by_token(
    connection: AsyncConnection, token: str, game_id: str, *, lock: bool
) -> tuple[Player, SavedGame]:
    """Authenticate, and get that player's game, in one round trip."""
    which = {"id": as_id(game_id), "digest": tokens.digest(token)}
    row = (await connection.execute(_LOCK if lock else _OPEN, which)).first()
    if row is None:
        await tokens.holder(connection, token)
        raise NotFound(_NOT_YOURS)
    return Player(*row[: len(PLAYER_COLUMNS)]), SavedGame.of(row[len(PLAYER_COLUMNS) :])


async def find(connection: AsyncConnection, game_id: str) -> SavedGame | None:
    """Anyone's game."""
    row = (await connection.execute(_FIND, {"id": as_id(game_id)})).first()
    return None if row is None else SavedGame.of(row)


async def read_log(connection: AsyncConnection, game: SavedGame) -> list[LoggedMove]:
    """The game's moves. An offline game's have no times."""
    query = select(move_log.c.at_ms, move_log.c.moves).where(move_log.c.game_id == game.id)
    return [
        LoggedMove(Action(action), int(x), int(y), None if game.offline_at else at_ms)
        for at_ms, moves in await connection.execute(query.order_by(move_log.c.version))
        for action, x, y in map(str.split, moves.split(","))
    ]


def inserting(game: SavedGame) -> Write:
    return Write(_INSERT, _values(game, _FIELDS))


def updating(game: SavedGame) -> Write:
    return Write(_UPDATE, _values(game, ("id", *_CHANGING)))


def updating_if_unchanged(game: SavedGame, read: SavedGame) -> Write:
    """Matches no row if the game has changed since it was `read`."""
    return Write(_UPDATE_UNCHANGED, {**updating(game).values, "version_read": read.version})


def logging(game: SavedGame, moves: Sequence[Move]) -> Write:
    """Append the moves that brought the game to its version."""
    return Write(
        _LOG,
        {
            "game_id": game.id,
            "version": game.version,
            "at_ms": game.elapsed_ms(game.updated_at) or 0,
            "moves": ",".join(f"{action} {x} {y}" for action, x, y in moves),
        },
    )


def _values(game: SavedGame, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(game, name) for name in names} | {
        "state": engine.pack(game.state),
        "status": game.state.status.value,
        "clicks": game.state.clicks,
    }
