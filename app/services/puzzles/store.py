"""The SQL of puzzles, answers and players' ratings."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cache
from typing import Any, Self

from sqlalchemy import (
    Select,
    SelectBase,
    bindparam,
    case,
    delete,
    func,
    literal_column,
    select,
    union_all,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, put, upsert
from app.db.tables import puzzle_answers as answers
from app.db.tables import puzzle_ratings as ratings
from app.db.tables import puzzles
from app.engine import Cell
from app.runtime.ids import as_id
from app.services.puzzles.ratings import NEW_PLAYER, Rating

_WINDOW = 16
_IN_POOL = puzzles.c.player_id.is_(None)
_RATING = select(ratings.c.rating, ratings.c.deviation).filter_by(player_id=bindparam("player_id"))


@dataclass(frozen=True, slots=True)
class StoredPuzzle:
    """One with a `player_id` is that player's own mistake. The others are the pool."""

    id: str
    player_id: str | None
    technique: str
    board: list[str]
    mines: int
    rating: float
    deviation: float

    @property
    def source(self) -> str:
        return "mistakes" if self.player_id else "pool"

    @property
    def cells(self) -> int:
        return len(self.board) * len(self.board[0])

    @classmethod
    def of(cls, row: AnyRow) -> Self:
        return cls(**row._asdict() | {"board": row.board.split()})


async def find(connection: AsyncConnection, puzzle_id: str) -> StoredPuzzle | None:
    row = (await connection.execute(select(puzzles).filter_by(id=as_id(puzzle_id)))).first()
    return StoredPuzzle.of(row) if row else None


async def add(connection: AsyncConnection, puzzle: StoredPuzzle) -> bool:
    """Returns whether it is new. One that is stored already stays as it is."""
    row = asdict(puzzle)
    insert = upsert(connection.dialect, puzzles).on_conflict_do_nothing()
    row["board"] = " ".join(puzzle.board)
    return bool((await connection.execute(insert, row)).rowcount)


async def count_pool(connection: AsyncConnection) -> int:
    return await connection.scalar(select(func.count()).where(_IN_POOL)) or 0


async def unanswered_near(
    connection: AsyncConnection, player_id: str, technique: str | None, column: str, value: object
) -> list[StoredPuzzle]:
    """Of the few puzzles on either side of a `rating` or an `id`, those left for this player.

    It looks no further, so its cost does not grow with the pool or with the player's answers.
    """
    given = {"player_id": player_id, "technique": technique, "value": value}
    rows = await connection.execute(_unanswered_near(column, technique is not None), given)
    return list(map(StoredPuzzle.of, rows))


async def any_unanswered(
    connection: AsyncConnection, player_id: str, technique: str | None
) -> StoredPuzzle | None:
    query = _unanswered(_pool(technique is not None)).limit(1)
    rows = await connection.execute(query, {"player_id": player_id, "technique": technique})
    return next(map(StoredPuzzle.of, rows), None)


async def answered_among(
    connection: AsyncConnection, player_id: str, puzzle_ids: Collection[str]
) -> set[str]:
    theirs = select(answers.c.puzzle_id).filter_by(player_id=player_id)
    return set(await connection.scalars(theirs.where(answers.c.puzzle_id.in_(puzzle_ids))))


async def add_answer(
    connection: AsyncConnection,
    player_id: str,
    puzzle: StoredPuzzle,
    cell: Cell,
    *,
    correct: bool,
    now: datetime,
) -> bool:
    """Only a player's first answer to a puzzle is kept. Returns whether this is that one."""
    row = {"player_id": player_id, "puzzle_id": puzzle.id, "technique": puzzle.technique}
    outcome = {**cell._asdict(), "correct": correct, "answered_at": now}
    insert = upsert(connection.dialect, answers).on_conflict_do_nothing()
    return bool((await connection.execute(insert, row | outcome)).rowcount)


async def count_answers(connection: AsyncConnection, player_id: str) -> dict[str, tuple[int, int]]:
    """How many were answered and how many solved, by technique."""
    counts = select(answers.c.technique, func.count(), func.count(case((answers.c.correct, 1))))
    query = counts.filter_by(player_id=player_id).group_by(answers.c.technique)
    return {name: (answered, solved) for name, answered, solved in await connection.execute(query)}


async def list_answers(
    connection: AsyncConnection, player_id: str, *, after: str, limit: int
) -> list[dict[str, Any]]:
    shown = (column for column in answers.c if column is not answers.c.player_id)
    query = select(*shown).where(answers.c.player_id == player_id, answers.c.puzzle_id > after)
    rows = await connection.execute(query.order_by(answers.c.puzzle_id).limit(limit))
    return [row._asdict() for row in rows]


async def list_own(
    connection: AsyncConnection, player_id: str, *, after: str, limit: int
) -> list[dict[str, Any]]:
    query = select(puzzles.c.id, puzzles.c.board, puzzles.c.mines, puzzles.c.technique)
    query = query.where(puzzles.c.player_id == player_id, puzzles.c.id > after)
    rows = await connection.execute(query.order_by(puzzles.c.id).limit(limit))
    return [row._asdict() | {"board": row.board.split()} for row in rows]


async def read_player_rating(connection: AsyncConnection, player_id: str) -> Rating:
    row = (await connection.execute(_RATING, {"player_id": player_id})).first()
    return Rating(*row) if row else NEW_PLAYER


async def save_player_rating(connection: AsyncConnection, player_id: str, rating: Rating) -> None:
    row = {"player_id": player_id, "rating": rating.value, "deviation": rating.deviation}
    await put(connection, ratings, [row])


async def lock_puzzle_rating(connection: AsyncConnection, puzzle_id: str) -> Rating:
    query = select(puzzles.c.rating, puzzles.c.deviation).filter_by(id=puzzle_id)
    return Rating(*(await connection.execute(query.with_for_update())).one())


async def save_puzzle_rating(connection: AsyncConnection, puzzle_id: str, rating: Rating) -> None:
    changed = update(puzzles).filter_by(id=puzzle_id)
    await connection.execute(changed.values(rating=rating.value, deviation=rating.deviation))


async def move_all(connection: AsyncConnection, guest_id: str, *, to: str) -> None:
    """Where both players have answered a puzzle, the answer of `to` is kept."""
    own = answers.alias()
    clash = select(own).where(own.c.player_id == to, own.c.puzzle_id == answers.c.puzzle_id)
    await connection.execute(delete(answers).filter_by(player_id=guest_id).where(clash.exists()))
    for table in answers, puzzles:
        await connection.execute(update(table).filter_by(player_id=guest_id).values(player_id=to))


async def delete_all(connection: AsyncConnection, player_id: str) -> None:
    for table in answers, puzzles, ratings:
        await connection.execute(delete(table).filter_by(player_id=player_id))


def _pool(of_technique: bool) -> Select[Any]:
    pool = select(puzzles).where(_IN_POOL)
    return pool.filter_by(technique=bindparam("technique")) if of_technique else pool


@cache
def _unanswered_near(column: str, of_technique: bool) -> Select[Any]:
    key = puzzles.c[column]
    # Written into the statement, so that PostgreSQL's cached plan knows how few rows are wanted.
    pool = _pool(of_technique).limit(literal_column(str(_WINDOW)))
    above = pool.where(key >= bindparam("value")).order_by(key).subquery()
    below = pool.where(key < bindparam("value")).order_by(key.desc()).subquery()
    return _unanswered(union_all(select(above), select(below)))


def _unanswered(query: SelectBase) -> Select[Any]:
    found = query.subquery()
    answer = select(answers.c.x).filter_by(player_id=bindparam("player_id"), puzzle_id=found.c.id)
    # Given NOT EXISTS, PostgreSQL may read all of the player's answers to check these few.
    return select(found).where(answer.scalar_subquery().is_(None))
