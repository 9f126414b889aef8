"""The SQL of totals and counted dates, and of the counts over games that they need."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from datetime import date, datetime

from sqlalchemy import bindparam, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, put
from app.db.tables import counted_dates, games, mode_totals
from app.engine import Status
from app.services.games.store import CLOCK_COLUMNS, IS_UNFINISHED
from app.services.results.totals import CountedDate, Totals

_TOTALS = select(*mode_totals.c["mode", *(field.name for field in fields(Totals))]).filter_by(
    player_id=bindparam("id")
)
_DATES = select(*counted_dates.c[*CountedDate._fields]).filter_by(player_id=bindparam("id"))
_IS_WON = games.c.status == Status.WON.value


async def read_totals(connection: AsyncConnection, player_id: str) -> dict[str, Totals]:
    rows = await connection.execute(_TOTALS, {"id": player_id})
    return {mode: Totals(*rest) for mode, *rest in rows}


async def save_totals(
    connection: AsyncConnection, player_id: str, by_mode: Mapping[str, Totals]
) -> None:
    rows = [
        {"player_id": player_id, "mode": mode, **asdict(each)} for mode, each in by_mode.items()
    ]
    await put(connection, mode_totals, rows)


async def read_dates(connection: AsyncConnection, player_id: str) -> dict[date, CountedDate]:
    return {
        row[0]: CountedDate(*row) for row in await connection.execute(_DATES, {"id": player_id})
    }


async def save_dates(
    connection: AsyncConnection, player_id: str, dates: Iterable[CountedDate]
) -> None:
    await put(
        connection, counted_dates, [{"player_id": player_id, **each._asdict()} for each in dates]
    )


async def delete_results(connection: AsyncConnection, player_id: str) -> None:
    for table in mode_totals, counted_dates:
        await connection.execute(delete(table).filter_by(player_id=player_id))


async def count_in_play(connection: AsyncConnection, player_id: str) -> dict[str, int]:
    """The unfinished games whose clock has started, by mode."""
    # Grouping here would tempt a planner to walk all the player's games in the order of modes.
    query = select(games.c.mode).filter_by(player_id=player_id)
    return Counter(
        await connection.scalars(query.where(IS_UNFINISHED, games.c.started_at.is_not(None)))
    )


async def count_wins(
    connection: AsyncConnection,
    player_ids: Collection[str],
    modes: Collection[str],
    span: tuple[datetime, datetime] | None,
) -> tuple[int, datetime | None]:
    """How many games without a seed these players won in that time, and when the last."""
    query = select(func.count(), func.max(games.c.updated_at)).where(
        games.c.player_id.in_(player_ids), games.c.mode.in_(modes), _IS_WON, games.c.seed.is_(None)
    )
    if span:  # A finished game's last change is its end.
        query = query.where(games.c.updated_at >= span[0], games.c.updated_at < span[1])
    count, latest = (await connection.execute(query)).one()
    return count, latest


async def list_ranked_wins(
    connection: AsyncConnection, player_id: str, mode: str
) -> Sequence[AnyRow]:
    query = select(games.c.id, games.c.contest_id, *CLOCK_COLUMNS)
    theirs = query.filter_by(player_id=player_id, mode=mode, unranked_reason=None)
    return (await connection.execute(theirs.where(_IS_WON))).all()
