"""The SQL of games and their move logs."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import (
    ColumnElement,
    and_,
    bindparam,
    case,
    func,
    insert,
    literal_column,
    or_,
    select,
    tuple_,
    union_all,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db import Database
from app.db.statements import AnyRow, Write, delete_some, inline, placeholders
from app.db.tables import games, move_log, shares
from app.engine import Move, Status
from app.runtime.ids import as_id
from app.services.games.game import ContestId, LogLine, MoveLog, SavedGame

_FIELDS = [field.name for field in fields(SavedGame)]
_DERIVED = ("status", "clicks", "progress")
_CHANGING = (
    *("version", "offline_at", "unranked_reason"),
    *("updated_at", "started_at", "finished_at", "paused_at", "paused_ms"),
)
_LOG_LINES_AT_ONCE = 500

COLUMNS = [games.c[name] for name in (*_FIELDS, *_DERIVED)]
# No other status sorts between these two. Given them as a list, PostgreSQL may filter all of a
# player's games, where a range always narrows the index.
IS_UNFINISHED = games.c.status.between(inline(Status.PLAYING.value), inline(Status.READY.value))

_FIND = select(*COLUMNS).where(games.c.id == bindparam("id"))
_LOCK = _FIND.with_for_update()
_INSERT = insert(games).values(placeholders(games))
_UPDATE = (
    update(games)
    .where(games.c.id == placeholders(games, "id")["id"])
    .values(placeholders(games, "state", *_DERIVED, *_CHANGING))
)
_LOG = insert(move_log).values(placeholders(move_log))
_COUNT_UNFINISHED = select(func.count()).where(games.c.player_id == bindparam("id"), IS_UNFINISHED)


def game_of(row: AnyRow) -> SavedGame:
    """From a row of `COLUMNS`."""
    return SavedGame(engine.unpack(row[0]), *row[1 : len(_FIELDS)])


def cells_of(row: AnyRow) -> int:
    """About how many cells a row's game has. A packed state holds two in a byte."""
    return 2 * len(row.state)


async def find(
    connection: AsyncConnection, game_id: str, *, lock: bool = False
) -> SavedGame | None:
    """Anyone's game."""
    row = (await connection.execute(_LOCK if lock else _FIND, {"id": as_id(game_id)})).first()
    return None if row is None else game_of(row)


async def insert_all(connection: AsyncConnection, new: Sequence[SavedGame]) -> None:
    if new:
        await connection.execute(insert(games), [_values(game, _FIELDS) for game in new])


def inserting(game: SavedGame) -> Write:
    return Write(_INSERT, _values(game, _FIELDS))


def updating(game: SavedGame) -> Write:
    return Write(_UPDATE, _values(game, ("id", *_CHANGING)))


def logging(game: SavedGame, moves: Sequence[Move]) -> Write:
    """Append the moves that brought the game to its version."""
    line = {
        "game_id": game.id,
        "version": game.version,
        "at_ms": game.elapsed_ms(game.updated_at) or 0,
        "moves": ",".join(f"{action} {x} {y}" for action, x, y in moves),
    }
    return Write(_LOG, line)


async def read_log(db: Database, game: SavedGame) -> MoveLog:
    return (await read_logs(db, {game.id: game.offline_at is None}))[game.id]


async def read_logs(db: Database, is_timed: Mapping[str, bool]) -> Mapping[str, MoveLog]:
    """The logs of these games, by id. An offline game is not timed, and its moves get no times.

    They are fetched a piece at a time, so that other requests run in between.
    """
    key = move_log.c["game_id", "version"]
    query = select(move_log).where(move_log.c.game_id.in_(is_timed)).order_by(*key)
    query = query.limit(inline(_LOG_LINES_AT_ONCE))
    logs: dict[str, MoveLog] = defaultdict(MoveLog)
    after = ("", 0)
    while True:
        async with db.read() as connection:
            rows = (await connection.execute(query.where(tuple_(*key) > after))).all()
        for game_id, version, at_ms, text in rows:
            logs[game_id].lines.append(LogLine(version, at_ms if is_timed[game_id] else None, text))
        if len(rows) < _LOG_LINES_AT_ONCE:
            return logs
        after = (rows[-1].game_id, rows[-1].version)


async def list_newest(
    connection: AsyncConnection,
    player_id: str,
    *,
    statuses: Collection[str],
    mode: str | None,
    before: tuple[dt.datetime, str] | None,
    limit: int,
) -> Sequence[AnyRow]:
    key = games.c["updated_at", "id"]
    newest = select(*key).filter_by(player_id=player_id).order_by(*(each.desc() for each in key))
    if mode:
        newest = newest.filter_by(mode=inline(mode))
    if before:
        newest = newest.where(tuple_(*key) < before)
    # One short walk of an index for each status, so that no query reads games that it skips.
    walks = union_all(
        *(
            newest.filter_by(status=inline(each)).limit(inline(limit)).subquery().select()
            for each in statuses
        )
    ).subquery()
    page = select(walks.c.id).order_by(*(each.desc() for each in walks.c)).limit(inline(limit))
    query = select(*COLUMNS).where(games.c.id.in_(page))
    rows = await connection.execute(query)
    return sorted(rows, key=lambda row: (row.updated_at, row.id), reverse=True)


async def count_unfinished(connection: AsyncConnection, player_id: str) -> int:
    return (await connection.execute(_COUNT_UNFINISHED, {"id": player_id})).scalar_one()


async def sum_up_attempts(
    connection: AsyncConnection, player_id: str, contest_id: ContestId
) -> AnyRow:
    query = select(
        func.max(games.c.attempt).label("last_attempt"),
        func.max(case((IS_UNFINISHED, games.c.id))).label("unfinished_id"),
        func.max(games.c.offline_at).label("offline_at"),
    ).where(games.c.player_id == player_id, is_attempt_at(contest_id))
    return (await connection.execute(query)).one()


async def cleared_among(
    connection: AsyncConnection, player_id: str, contest_ids: Collection[ContestId]
) -> set[ContestId]:
    """Those at which the player has won an attempt."""
    wins = select(func.count(case((games.c.status == Status.WON.value, 1))))
    theirs = wins.where(games.c.player_id == player_id)
    return {
        each for each in contest_ids if await connection.scalar(theirs.where(is_attempt_at(each)))
    }


def is_attempt_at(contest_id: ContestId) -> ColumnElement[bool]:
    if isinstance(contest_id, dt.date):
        return and_(games.c.date == contest_id, games.c.attempt.is_not(None))
    return games.c.challenge_id == contest_id


async def delete_never_played(connection: AsyncConnection, *, unchanged_since: dt.datetime) -> int:
    """Deletes one batch of games that had no move, and that count for nothing."""
    return await delete_some(
        connection,
        games,
        # Written as in the partial index, which a parameter would not match.
        games.c.clicks == literal_column("0"),
        games.c.updated_at <= unchanged_since,
        # A challenge's clock starts with no move, and from then on the game is in the statistics.
        games.c.started_at.is_(None),
        ~select(shares).filter_by(game_id=games.c.id).exists(),
        # An offline attempt's moves may be waiting on a phone. A spare has expired by now.
        or_(
            games.c.offline_at.is_(None),
            games.c.finished_at.is_not(None),
            games.c.attempt.is_(None),
        ),
    )


def _values(game: SavedGame, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(game, name) for name in names} | {
        "state": engine.pack(game.state),
        "status": game.state.status.value,
        "clicks": game.state.clicks,
        "progress": game.progress if game.challenge_id else None,
    }
