"""Reading leaderboards. Each is one stretch of the index `scores_in_order`.

A page starts at its cursor's key. A rank is a count of the index, which grows with the rank, so
a deep page goes on from the rank that its cursor carries.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, Self

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Row, Select, and_, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db import Database
from app.db.tables import players, scores
from app.errors import NotFound
from app.services.paging import IdPart, IntPart, Page, Pager, Paging, SerialPart, TimePart
from app.services.players import PLAYER_COLUMNS, Player
from app.services.saved_games import SavedGame

NAMES = ("wins", *engine.CLASSIC_SIZES, "streak")
_NEIGHBOURS = 5
_RANKS_RECOUNTED = 1000
_ORDER = (scores.c.sort_key, scores.c.achieved_at, scores.c.player_id)
_KEYS: TypeAdapter[tuple[int, int, datetime, str]] = TypeAdapter(
    tuple[SerialPart, IntPart, TimePart, IdPart]
)


@dataclass(frozen=True, slots=True)
class Leaderboard:
    name: str
    period: str = ""

    @classmethod
    def named(cls, name: str) -> Self:
        if name not in NAMES:
            raise NotFound(f"No leaderboard has this name. There are {', '.join(NAMES)}.")
        return cls(name)

    @classmethod
    def of_date(cls, day: date, now: datetime) -> Self:
        engine.require_open(day, now)
        return cls("daily", day.isoformat())

    @classmethod
    def of_game(cls, game: SavedGame) -> Self:
        """The one that the game's time would be on."""
        return cls(game.mode, game.date.isoformat() if game.date else "")

    @property
    def sign(self) -> int:
        """Turns a value into its `sort_key`, and back."""
        return -1 if self.name in ("wins", "streak") else 1

    def holds(self) -> ColumnElement[bool]:
        return and_(scores.c.leaderboard == self.name, scores.c.period == self.period)

    def shows(self, kind: str) -> ColumnElement[bool]:
        return and_(self.holds(), scores.c.kind == kind, ~scores.c.hidden)


WINS = Leaderboard("wins")
STREAK = Leaderboard("streak")


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    player: Player
    value: int
    achieved_at: datetime
    game_id: str | None


@dataclass(frozen=True, slots=True)
class Place:
    entry: Entry | None
    items: list[Entry]


async def page(db: Database, *, board: Leaderboard, kind: str, paging: Paging) -> Page[Entry]:
    pager = Pager(paging, _KEYS, board.name, board.period, kind)
    query, rank = _scores(board, kind).order_by(*_ORDER).limit(pager.fetch), 0
    async with db.read() as connection:
        if pager.after:
            rank, key = pager.after[0], pager.after[1:]
            query = query.where(tuple_(*_ORDER) > key)
            if rank < _RANKS_RECOUNTED:
                rank = await _count(connection, board.shows(kind), tuple_(*_ORDER) <= key)
        rows = await _with_players(connection, query)
    return pager.page(
        _entries(board, rows, first_rank=rank + 1),
        lambda entry: (entry.rank, board.sign * entry.value, entry.achieved_at, entry.player.id),
    )


async def place(db: Database, *, board: Leaderboard, player: Player) -> Place:
    """The player's entry among their kind, with those just above and below."""
    everyone = _scores(board, player.kind)
    async with db.read() as connection:
        own = await _with_players(connection, everyone.filter_by(player_id=player.id))
        if not own:
            return Place(None, [])
        key = (own[0].sort_key, own[0].achieved_at, player.id)
        better, worse = tuple_(*_ORDER) < key, tuple_(*_ORDER) > key
        # The player's score may improve between these statements. It must not appear twice.
        others = everyone.where(scores.c.player_id != player.id).limit(_NEIGHBOURS)
        upwards = [column.desc() for column in _ORDER]
        above = await _with_players(connection, others.where(better).order_by(*upwards))
        below = await _with_players(connection, others.where(worse).order_by(*_ORDER))
        ahead = max(await _count(connection, board.shows(player.kind), better), len(above))
    items = _entries(board, [*above, *own, *below], first_rank=ahead - len(above) + 1)
    return Place(items[len(above)], items)


async def lists(connection: AsyncConnection, game: SavedGame) -> bool:
    """Whether the game is on a leaderboard now."""
    theirs = select(scores.c.game_id).filter_by(player_id=game.player_id, hidden=False)
    return bool(await connection.scalar(theirs.where(Leaderboard.of_game(game).holds())) == game.id)


def _scores(board: Leaderboard, kind: str) -> Select[*tuple[Any, ...]]:
    return select(*_ORDER, scores.c.game_id).where(board.shows(kind))


async def _count(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> int:
    # Asking for the index's order keeps PostgreSQL on the index, where it might scan the table.
    in_order = select(scores.c.sort_key).where(*conditions).order_by(*_ORDER).subquery()
    return (await connection.execute(select(func.count()).select_from(in_order))).scalar_one()


async def _with_players(
    connection: AsyncConnection, query: Select[*tuple[Any, ...]]
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Join after the limit, so that no plan can read more players than it shows. Best first."""
    few = query.subquery()
    joined = select(*PLAYER_COLUMNS, few).join_from(few, players, players.c.id == few.c.player_id)
    in_order = joined.order_by(few.c.sort_key, few.c.achieved_at, few.c.player_id)
    return (await connection.execute(in_order)).all()


def _entries(
    board: Leaderboard, rows: Sequence[Row[*tuple[Any, ...]]], *, first_rank: int
) -> list[Entry]:
    return [
        Entry(rank, Player(*player), board.sign * sort_key, achieved_at, game_id)
        for rank, (*player, sort_key, achieved_at, _, game_id) in enumerate(rows, first_rank)
    ]
