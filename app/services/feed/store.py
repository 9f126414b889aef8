"""The SQL of the host's feed."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, delete_some, inline
from app.db.tables import host_events as events


async def add(connection: AsyncConnection, **columns: object) -> None:
    await connection.execute(insert(events), columns)


async def list_waiting(connection: AsyncConnection, *, limit: int) -> list[int]:
    """The serials of committed events that have no number yet, oldest first."""
    query = (
        select(events.c.serial).filter_by(number=None).order_by(events.c.number, events.c.serial)
    )
    return list(await connection.scalars(query.limit(inline(limit))))


async def set_numbers(connection: AsyncConnection, serials: Sequence[int], *, first: int) -> None:
    one = update(events).filter_by(serial=bindparam("of")).values(number=bindparam("to"))
    await connection.execute(one, [{"of": each, "to": n} for n, each in enumerate(serials, first)])


async def list_numbered(connection: AsyncConnection, *, after: int, limit: int) -> Sequence[AnyRow]:
    query = select(events).where(events.c.number > after).order_by(events.c.number)
    return (await connection.execute(query.limit(inline(limit)))).all()


async def delete_old(connection: AsyncConnection, *, before: datetime) -> int:
    """Deletes one batch."""
    return await delete_some(connection, events, events.c.at < before)
