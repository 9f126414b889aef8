"""The SQL of games and of the click log."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from itertools import product
from typing import Any

from sqlalchemy import (
    Dialect,
    Select,
    Update,
    bindparam,
    delete,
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
from app.db.statements import AnyRow, as_arrays, inline, is_among, one_batch, unnested
from app.db.tables import click_log, games, tokens
from app.engine import Status
from app.runtime.idempotency import NO_KEY, unless_key_taken
from app.runtime.ids import as_id
from app.services.contests.store import closes_at_of
from app.services.games.game import RULES, Click, ClickLog, SavedGame
from app.services.games.modes import MODES

_FIELDS = [field.name for field in fields(SavedGame) if field.name in games.c]
_CHANGING = (
    *("version", "requests", "wasted_clicks", "last_click_ms", "unranked_reason", "disqualified"),
    *("updated_at", "offline_at", "started_at", "finished_at", "paused_at", "paused_ms"),
)
_DERIVED = ("state", "status", "clicks", "progress")
_LOG_ROWS_AT_ONCE = 500

COLUMNS = [*games.c[*_FIELDS], closes_at_of(games.c.contest_id), games.c.status, games.c.clicks]
# What `elapsed_ms` needs of a row.
CLOCK_COLUMNS = games.c[
    "updated_at", "offline_at", "started_at", "finished_at", "paused_at", "paused_ms"
]
# No other status sorts between these two. Given them as a list, PostgreSQL may filter all of a
# player's games, where a range always narrows the index.
IS_UNFINISHED = games.c.status.between(inline(Status.PLAYING.value), inline(Status.READY.value))

_FIND = select(*COLUMNS).where(games.c.id == bindparam("id"))
_FIND_AND_LOCK = _FIND.with_for_update()
_COUNT_UNFINISHED = select(func.count()).where(games.c.player_id == bindparam("id"), IS_UNFINISHED)
# The log's columns, by their names in `changed_columns`.
_LOGGED = {"game_id": "subject_id", "version": "version", "requests": "number", "log": "clicks"}
_LOGGED |= {name: name for name in NO_KEY}


@dataclass(frozen=True, slots=True)
class GameFilter:
    """Which of a player's games to list. None allows any."""

    statuses: tuple[str, ...]
    mode: str | None = None
    rules: str | None = None
    shared: bool | None = None


def game_of(row: AnyRow) -> SavedGame:
    """From a row of `COLUMNS`."""
    return SavedGame(engine.unpack(row[0]), *row[1 : len(_FIELDS) + 1])


def cells_of(row: AnyRow) -> int:
    """About how many cells a row's game has. A packed state holds two in a byte."""
    return 2 * len(row[0])


async def find(
    connection: AsyncConnection, game_id: str, *, lock: bool = False
) -> SavedGame | None:
    """Anyone's game."""
    query = _FIND_AND_LOCK if lock else _FIND
    row = (await connection.execute(query, {"id": as_id(game_id)})).first()
    return None if row is None else game_of(row)


async def insert_all(connection: AsyncConnection, new: Sequence[SavedGame]) -> None:
    await connection.execute(insert(games), [_columns(game, [*_FIELDS, "rules"]) for game in new])


async def lock(connection: AsyncConnection, senders: Mapping[str, bytes]) -> dict[str, AnyRow]:
    """Lock games, each for the token that asks. One that is locked or not theirs is left out."""
    asked = {"ids": [as_id(each) for each in senders], "tokens": list(senders.values())}
    rows = await connection.execute(_locking(connection.dialect), asked)
    return {row[1]: row for row in rows if row[-1] == senders[row[1]]}


def changed_columns(game: SavedGame, clicks: Sequence[Click]) -> dict[str, Any]:
    """What a change writes to the game's row and to the log, but for its key."""
    return _columns(game, _CHANGING) | {"game_id": game.id, "log": ",".join(map(str, clicks))}


async def save_unless_key_taken(
    connection: AsyncConnection, changes: Sequence[Mapping[str, Any]]
) -> set[str]:
    """Write each change's two rows. Returns the ids of the games whose change was a repeat."""
    if not changes:
        return set()
    if connection.dialect.name == "postgresql":
        saved = set(await connection.scalars(_saving(connection.dialect), as_arrays(changes)))
    else:
        saved = await _save_on_sqlite(connection, changes)
    return {change["game_id"] for change in changes} - saved


async def read_log(db: Database, game: SavedGame) -> ClickLog:
    return (await read_logs(db, [game.id]))[game.id].up_to(game.version)


async def read_logs(db: Database, game_ids: Collection[str]) -> dict[str, ClickLog]:
    """They are fetched a piece at a time, so that other requests run in between."""
    key = click_log.c["subject_id", "version", "number"]
    query = select(*key, click_log.c.clicks).where(key[0].in_(game_ids), click_log.c.clicks != "")
    query = query.order_by(*key).limit(inline(_LOG_ROWS_AT_ONCE))
    found: dict[str, list[tuple[int, str]]] = defaultdict(list)
    after = ("", 0, 0)
    while True:
        async with db.read() as connection:
            rows = (await connection.execute(query.where(tuple_(*key) > after))).all()
        for row in rows:
            found[row.subject_id].append((row.version, row.clicks))
        if len(rows) < _LOG_ROWS_AT_ONCE:
            return {game_id: ClickLog(found[game_id]) for game_id in game_ids}
        after = tuple(rows[-1][:3])


async def list_newest(
    connection: AsyncConnection,
    player_id: str,
    wanted: GameFilter,
    *,
    before: tuple[dt.datetime, str] | None,
    limit: int,
) -> Sequence[AnyRow]:
    values = {"player_id": player_id, **dict(zip(("updated_at", "id"), before or (), strict=False))}
    rows = await connection.execute(_listing(wanted, before is not None, limit), values)
    return sorted(rows, key=lambda row: (row.updated_at, row.id), reverse=True)


async def count_unfinished(connection: AsyncConnection, player_id: str) -> int:
    return (await connection.execute(_COUNT_UNFINISHED, {"id": player_id})).scalar_one()


async def delete_games(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    await connection.execute(delete(click_log).where(click_log.c.subject_id.in_(game_ids)))
    await connection.execute(delete(games).where(games.c.id.in_(game_ids)))


async def delete_never_played(connection: AsyncConnection, *, unchanged_since: dt.datetime) -> int:
    """Deletes one batch of games that had no move, and that count for nothing."""
    batch = one_batch(
        games,
        # Written as in the partial index, which a parameter would not match.
        games.c.clicks == literal_column("0"),
        games.c.updated_at <= unchanged_since,
        # A challenge's clock starts with no move, and from then on the game is in the statistics.
        games.c.started_at.is_(None),
        games.c.share_id.is_(None),
        # An offline attempt's moves may be waiting on a phone. A spare has expired by now.
        or_(
            games.c.offline_at.is_(None),
            games.c.finished_at.is_not(None),
            games.c.attempt.is_(None),
        ),
    )
    game_ids = list(await connection.scalars(select(games.c.id).where(batch)))
    await delete_games(connection, game_ids)
    return len(game_ids)


def _columns(game: SavedGame, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(game, name) for name in names} | {
        "state": engine.pack(game.state),
        "status": game.status.value,
        "clicks": game.state.clicks,
        "progress": game.progress if game.challenge_id else None,
    }


@lru_cache(maxsize=256)
def _listing(wanted: GameFilter, is_later_page: bool, limit: int) -> Select[*tuple[Any, ...]]:
    key = games.c["updated_at", "id"]
    newest = select(*key).filter_by(player_id=bindparam("player_id"))
    newest = newest.order_by(*(each.desc() for each in key)).limit(inline(limit))
    if is_later_page:
        newest = newest.where(
            tuple_(*key) < tuple_(*(bindparam(c.name, type_=c.type) for c in key))
        )
    if wanted.shared is not None:
        share_id = games.c.share_id
        newest = newest.where(share_id.is_not(None) if wanted.shared else share_id.is_(None))
    choices: dict[str, Collection[str]] = {"status": wanted.statuses}
    if wanted.mode or wanted.rules:
        choices["mode"] = [wanted.mode] if wanted.mode else MODES
        choices["rules"] = [wanted.rules] if wanted.rules else RULES
    if wanted.shared:
        # Adding "" hides a column from the other indexes, which hold the unshared games too.
        walks = [newest.where(*((games.c[name] + "").in_(choices[name]) for name in choices))]
    else:
        # One short walk of an index for each combination, so that none reads games that it skips.
        walks = [
            newest.filter_by(**dict(zip(choices, map(inline, values), strict=True)))
            for values in product(*choices.values())
        ]
    found = union_all(*(walk.subquery().select() for walk in walks)).subquery()
    page = select(found.c.id).order_by(*(each.desc() for each in found.c)).limit(inline(limit))
    return select(*COLUMNS).where(games.c.id.in_(page))


@cache
def _locking(dialect: Dialect) -> Select[*tuple[Any, ...]]:
    return (
        select(*COLUMNS, tokens.c.digest)
        .join_from(games, tokens, tokens.c.player_id == games.c.player_id)
        .where(is_among(dialect, games.c.id, "ids"), is_among(dialect, tokens.c.digest, "tokens"))
        .with_for_update(of=games, skip_locked=True)
    )


@cache
def _saving(dialect: Dialect) -> Update:
    """One statement for PostgreSQL, with the same text however many changes there are."""
    updated = games.c[*_CHANGING, *_DERIVED]
    columns = {name: click_log.c[column] for name, column in _LOGGED.items()}
    new = unnested(columns | {column.name: column for column in updated})
    rows = select(*new.c[*_LOGGED]).where(or_(new.c.key.is_not(None), new.c.log != ""))
    # In the order of their keys, so that two groups that share keys cannot deadlock.
    logged = unless_key_taken(dialect).from_select([*_LOGGED.values()], rows.order_by(new.c.key))
    logged_ids = select(logged.returning(click_log.c.subject_id).cte("logged"))
    return (
        update(games)
        .where(games.c.id == new.c.game_id, or_(new.c.key.is_(None), new.c.game_id.in_(logged_ids)))
        .values({column: new.c[column.name] for column in updated})
        .returning(games.c.id)
    )


async def _save_on_sqlite(
    connection: AsyncConnection, changes: Sequence[Mapping[str, Any]]
) -> set[str]:
    saved = {each["game_id"] for each in changes if not each["key"]}
    logged = [each for each in changes if each["key"] or each["log"]]
    if rows := [{column: each[name] for name, column in _LOGGED.items()} for each in logged]:
        insert_rows = unless_key_taken(connection.dialect).returning(click_log.c.subject_id)
        saved.update(await connection.scalars(insert_rows, rows))
    names = ("game_id", *_CHANGING, *_DERIVED)
    if rows := [
        {name: each[name] for name in names} for each in changes if each["game_id"] in saved
    ]:
        await connection.execute(update(games).filter_by(id=bindparam("game_id")), rows)
    return saved
