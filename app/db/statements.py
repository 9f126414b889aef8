"""The two places where statements differ between PostgreSQL and SQLite."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Dialect, Insert, Table, Update, bindparam
from sqlalchemy.dialects import postgresql, sqlite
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
        values = {name: value for write in writes for name, value in _named(write).items()}
        return (await connection.execute(joint, values)).rowcount
    results = [await connection.execute(write.statement, _named(write)) for write in writes]
    return results[-1].rowcount


def _named(write: Write) -> dict[str, Any]:
    table = write.statement.table.description
    return {f"{table}_{column}": value for column, value in write.values.items()}


@cache
def _joint(*statements: Insert | Update) -> Insert | Update:
    *others, last = statements
    return last.add_cte(*(statement.cte() for statement in others))
