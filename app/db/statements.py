"""What the stores share, above all where PostgreSQL and SQLite differ."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import (
    CTE,
    Column,
    ColumnElement,
    Dialect,
    Insert,
    Row,
    Table,
    any_,
    bindparam,
    delete,
    func,
    literal,
    select,
    tuple_,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

T = TypeVar("T")
AnyRow: TypeAlias = Row[*tuple[Any, ...]]

_ROWS_AT_ONCE = 500


def upsert(dialect: Dialect, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return postgresql.insert(table) if dialect.name == "postgresql" else sqlite.insert(table)


async def put(connection: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert whole rows, in place of any that have the same primary key."""
    if rows:
        await connection.execute(_replacing(connection.dialect, table), rows)


def is_among(dialect: Dialect, column: Column[Any], name: str) -> ColumnElement[bool]:
    """`column IN :name`. PostgreSQL gets one array, so the statement is prepared only once."""
    if dialect.name == "postgresql":
        return column == any_(bindparam(name, type_=postgresql.ARRAY(column.type)))
    return column.in_(bindparam(name))


def unnested(columns: Mapping[str, Column[Any]]) -> CTE:
    """For PostgreSQL: rows with these names and types, which are sent `as_arrays`."""
    arrays = (
        bindparam(f"all_{name}", type_=postgresql.ARRAY(column.type, dimensions=1))
        for name, column in columns.items()
    )
    return select(func.unnest(*arrays).table_valued(*columns).render_derived()).cte("new")


def as_arrays(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[Any]]:
    return {f"all_{name}": [row[name] for row in rows] for name in rows[0]}


def one_batch(table: Table, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Picks and locks some of the matching rows, passing over those that are locked already."""
    batch = select(*table.primary_key).where(*conditions).limit(inline(_ROWS_AT_ONCE))
    return tuple_(*table.primary_key).in_(batch.correlate(None).with_for_update(skip_locked=True))


async def delete_some(
    connection: AsyncConnection, table: Table, *conditions: ColumnElement[bool]
) -> int:
    """Deletes one batch."""
    return (await connection.execute(delete(table).where(one_batch(table, *conditions)))).rowcount


async def lock_name(connection: AsyncConnection, name: str) -> None:
    """Wait for any other transaction that has locked this name. For what has no row to lock."""
    if connection.dialect.name == "postgresql":  # SQLite has one writer at a time anyway.
        await connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))


def inline(value: T) -> ColumnElement[T]:
    """A value that is written into the statement, such as a limit or a status.

    As a parameter, it would let PostgreSQL cache one plan for any value. Such a plan knows neither
    that few rows are wanted nor that a status is rare, and may read all of a player's games.
    """
    return literal(value, literal_execute=True)


@cache
def _replacing(dialect: Dialect, table: Table) -> Insert:
    insert = upsert(dialect, table)
    others = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)
