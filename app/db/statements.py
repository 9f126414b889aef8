"""The places where statements differ between PostgreSQL and SQLite."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Dialect, Insert, Table, Update, bindparam, insert, null, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection


def upsert(dialect: Dialect, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return postgresql.insert(table) if dialect.name == "postgresql" else sqlite.insert(table)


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


async def write_all_or_none(connection: AsyncConnection, update: Write, *inserts: Write) -> bool:
    """In one PostgreSQL statement. False if `update` matches no row, or an insert conflicts."""
    statement = _chained(update.statement, *(write.statement.table for write in inserts))
    try:
        return bool((await connection.execute(statement, _named(update, *inserts))).rowcount)
    except IntegrityError:
        return False


def _named(*writes: Write) -> dict[str, Any]:
    return {
        f"{write.statement.table.description}_{column}": value
        for write in writes
        for column, value in write.values.items()
    }


@cache
def _chained(update: Update, *tables: Table) -> Insert | Update:
    """The inserts read from the update, so its row is locked before any of theirs."""
    updated = update.returning(null()).cte()
    rows = {table: select(*placeholders(table).values()).select_from(updated) for table in tables}
    return _joint(*(insert(table).from_select(table.c.keys(), row) for table, row in rows.items()))


@cache
def _joint(*statements: Insert | Update) -> Insert | Update:
    *others, last = statements
    return last.add_cte(*(statement.cte() for statement in others))
