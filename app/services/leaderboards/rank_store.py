"""The SQL of the ranges that `ranks` explains.

Scores, ranges and changes agree only within one snapshot, so each count is a single statement.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, reduce
from operator import add
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Dialect,
    Insert,
    Table,
    and_,
    delete,
    func,
    select,
    true,
    tuple_,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import inline, put, upsert
from app.db.tables import score_changes as changes
from app.db.tables import score_ranges as ranges
from app.services.leaderboards.boards import Ladder, Rung
from app.services.leaderboards.store import ORDER, is_on


async def add_changes(connection: AsyncConnection, new: Mapping[tuple[Ladder, Rung], int]) -> None:
    if rows := [_row(ladder, rung, size) for (ladder, rung), size in new.items() if size]:
        await connection.execute(_adding(connection.dialect), rows)


async def delete_cancelled_changes(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(changes).filter_by(player_id=player_id, size=0))


async def has_changes(connection: AsyncConnection, at_least: int) -> bool:
    return await connection.scalar(select(changes.c.size).offset(at_least - 1).limit(1)) is not None


async def take_changes(connection: AsyncConnection, *, limit: int) -> dict[Ladder, dict[Rung, int]]:
    """Deletes them. One that a winning move has locked is left for later."""
    key = changes.primary_key
    batch = select(*key).order_by(*key).limit(inline(limit)).with_for_update(skip_locked=True)
    rows = await connection.execute(
        delete(changes).where(tuple_(*key).in_(batch)).returning(changes)
    )
    taken: dict[Ladder, dict[Rung, int]] = defaultdict(dict)
    for row in rows:
        taken[Ladder(*row[:3])][Rung(*row[3:6])] = row.size
    return taken


async def list_ranges(connection: AsyncConnection, ladder: Ladder) -> dict[Rung, int]:
    """Each range's end and size, in order."""
    query = (
        select(*_rung(ranges), ranges.c.size).where(_on(ranges, ladder)).order_by(*_rung(ranges))
    )
    return {Rung(*row[:3]): row[3] for row in await connection.execute(query)}


async def replace_ranges(
    connection: AsyncConnection, ladder: Ladder, old: Mapping[Rung, int], new: Mapping[Rung, int]
) -> None:
    for end in old.keys() - new.keys():
        await connection.execute(delete(ranges).filter_by(**ladder._asdict(), **end._asdict()))
    changed = [_row(ladder, end, size) for end, size in new.items() if size != old.get(end)]
    await put(connection, ranges, changed)


async def find_last_end(
    connection: AsyncConnection, ladder: Ladder, *, at_most: Rung | None
) -> Rung | None:
    query = select(*_rung(ranges)).where(_on(ranges, ladder))
    if at_most:
        query = query.where(tuple_(*_rung(ranges)) <= at_most)
    last = query.order_by(*(column.desc() for column in _rung(ranges))).limit(inline(1))
    row = (await connection.execute(last)).first()
    return None if row is None else Rung(*row)


async def find_nth(
    connection: AsyncConnection, ladder: Ladder, start: Rung | None, nth: int
) -> Rung | None:
    """The score that is so many places after `start`, or after the top."""
    query = select(*ORDER).where(is_on(ladder), tuple_(*ORDER) >= start if start else true())
    row = (
        await connection.execute(query.order_by(*ORDER).offset(inline(nth)).limit(inline(1)))
    ).first()
    return None if row is None else Rung(*row)


async def count_ahead(
    connection: AsyncConnection, ladder: Ladder, start: Rung | None, before: Rung | None
) -> int | None:
    """The scores ahead of `before`, given a range's end at `start`. None if no range ends there."""
    total = _scores_between(ladder, start, before)
    if start is None:
        query = select(total)
    else:
        total += _sum(ranges, ladder, tuple_(*_rung(ranges)) <= start)
        total += _sum(changes, ladder, tuple_(*_rung(changes)) < start)
        query = select(total).where(
            select(ranges).filter_by(**ladder._asdict(), **start._asdict()).exists()
        )
    found: int | None = await connection.scalar(query)
    return found


async def size_of_range(
    connection: AsyncConnection, ladder: Ladder, start: Rung | None, end: Rung
) -> int:
    """The size to store for a new range. It leaves out the changes that are yet to be moved in."""
    rung = tuple_(*_rung(changes))
    waiting = _sum(changes, ladder, and_(rung < end, rung >= start if start else true()))
    query = select(_scores_between(ladder, start, end) - waiting)
    return (await connection.execute(query)).scalar_one()


def _scores_between(ladder: Ladder, start: Rung | None, end: Rung | None) -> ColumnElement[int]:
    """Counts from `start`, included, to `end`."""
    # Asking for the index's order keeps PostgreSQL on the index, where it might scan the table.
    stretches = (
        select(ORDER[0]).where(is_on(ladder), *conditions).order_by(*ORDER).subquery()
        for conditions in _stretches(start, end)
    )
    counts = [select(func.count()).select_from(each).scalar_subquery() for each in stretches]
    return reduce(add, counts) if counts else inline(0)


def _stretches(
    start: Rung | None, end: Rung | None, depth: int = 0
) -> list[list[ColumnElement[bool]]]:
    """`start <= rung < end`, as stretches of the index that each compare one column.

    PostgreSQL ends a scan only by the first column of a row comparison, so on `wins` it would
    read on through everyone who has the same value.
    """
    if start is None and end is None:
        return [[]]
    if depth == len(ORDER):
        return [[]] if end is None else []
    column = ORDER[depth]

    def tied(rung: Rung, start: Rung | None, end: Rung | None) -> list[list[ColumnElement[bool]]]:
        return [[column == rung[depth], *rest] for rest in _stretches(start, end, depth + 1)]

    if start and end and start[depth] == end[depth]:
        return tied(start, start, end)
    between, edges = [], []
    if start:
        between.append(column > start[depth])
        edges += tied(start, start, None)
    if end:
        between.append(column < end[depth])
        edges += tied(end, None, end)
    return [between, *edges]


def _sum(table: Table, ladder: Ladder, condition: ColumnElement[bool]) -> ColumnElement[int]:
    total = func.coalesce(func.sum(table.c.size), 0)
    return select(total).where(_on(table, ladder), condition).scalar_subquery()


def _on(table: Table, ladder: Ladder) -> ColumnElement[bool]:
    return and_(*(table.c[name] == value for name, value in ladder._asdict().items()))


def _rung(table: Table) -> list[ColumnElement[Any]]:
    return [table.c[name] for name in Rung._fields]


def _row(ladder: Ladder, rung: Rung, size: int) -> dict[str, Any]:
    return {**ladder._asdict(), **rung._asdict(), "size": size}


@cache
def _adding(dialect: Dialect) -> Insert:
    insert = upsert(dialect, changes)
    summed = {"size": changes.c.size + insert.excluded.size}
    return insert.on_conflict_do_update(index_elements=list(changes.primary_key), set_=summed)
