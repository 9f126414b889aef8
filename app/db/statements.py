"""What the stores share, above all where PostgreSQL and SQLite differ."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import (
    ColumnElement,
    Dialect,
    Insert,
    Row,
    Table,
    Update,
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

_ROWS_DELETED_AT_ONCE = 500


def upsert(dialect: Dialect, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return postgresql.insert(table) if dialect.name == "postgresql" else sqlite.insert(table)


async def put(connection: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Insert whole rows, in place of any that have the same primary key."""
    if rows:
        await connection.execute(_replacing(connection.dialect, table), rows)


class Write(NamedTuple):
    """A statement that was built once, with `placeholders`, and the values for this time."""

    statement: Insert | Update
    values: Mapping[str, Any]


def placeholders(table: Table, *columns: str) -> dict[str, Any]:
    """Parameters for these columns, or all. The table's name keeps them apart in a joint write."""
    return {
        column: bindparam(f"{table.name}_{column}", type_=table.c[column].type)
        for column in columns or table.c.keys()
    }


async def write_together(connection: AsyncConnection, *writes: Write) -> int:
    """Run writes that do not read each other's rows, on PostgreSQL in one round trip.

    Returns how many rows the last one wrote.
    """
    if connection.dialect.name == "postgresql":
        joint = _joint(*(write.statement for write in writes))
        return (await connection.execute(joint, _named(*writes))).rowcount
    results = [await connection.execute(write.statement, _named(write)) for write in writes]
    return results[-1].rowcount


async def delete_some(
    connection: AsyncConnection, table: Table, *conditions: ColumnElement[bool]
) -> int:
    """Delete one batch of the matching rows, passing over those that are locked."""
    batch = select(*table.primary_key).where(*conditions).limit(_ROWS_DELETED_AT_ONCE)
    in_batch = tuple_(*table.primary_key).in_(batch.with_for_update(skip_locked=True))
    return (await connection.execute(delete(table).where(in_batch))).rowcount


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


def _named(*writes: Write) -> dict[str, Any]:
    return {
        f"{write.statement.table.description}_{column}": value
        for write in writes
        for column, value in write.values.items()
    }


@cache
def _replacing(dialect: Dialect, table: Table) -> Insert:
    insert = upsert(dialect, table)
    others = {each.name: insert.excluded[each.name] for each in table.c if not each.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)


@cache
def _joint(*statements: Insert | Update) -> Insert | Update:
    *others, last = statements
    return last.add_cte(*(statement.cte() for statement in others))
