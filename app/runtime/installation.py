"""Named values that all replicas share, kept in the database."""

import secrets

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import put, upsert
from app.db.tables import installation


async def find(connection: AsyncConnection, name: str) -> str | None:
    value: str | None = await connection.scalar(select(installation.c.value).filter_by(name=name))
    return value


async def save(connection: AsyncConnection, name: str, value: str) -> None:
    await put(connection, installation, [{"name": name, "value": value}])


async def secret(connection: AsyncConnection, name: str) -> str:
    """A random value, which the first replica to ask makes for all."""
    made = secrets.token_hex(32)
    insert = upsert(connection.dialect, installation).on_conflict_do_nothing()
    await connection.execute(insert, {"name": name, "value": made})
    return await find(connection, name) or made
