"""The SQL of fair games' totals and days."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Table, and_, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, put
from app.db.tables import fair_days, fair_totals, games
from app.services.games.store import IS_UNFINISHED
from app.services.records.runs import Runs


class Track(NamedTuple):
    """The games that are counted together: one player's, of one size and rules."""

    player_id: str
    mode: str
    rules: str


@dataclass(slots=True)
class Totals:
    """Of a track's finished games."""

    played: int = 0
    won: int = 0
    runs: Runs = field(default_factory=Runs)


def _is_on_track(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in Track._fields))


_RUNS = TypeAdapter(Runs)
_TOTALS = select(fair_totals).filter_by(player_id=bindparam("player_id"))
_QUARTERS = select(fair_days.c.quarters).where(_is_on_track(fair_days))
_TOTALS_AND_QUARTERS = select(
    fair_totals,
    _QUARTERS.filter_by(date=bindparam("date")).scalar_subquery().label("quarters"),
).where(_is_on_track(fair_totals))
_QUARTERS_BETWEEN = _QUARTERS.where(
    fair_days.c.date.between(bindparam("first"), bindparam("last"))
).order_by(fair_days.c.date)
_IN_PLAY = select(*games.c["started_at", "id", "mode", "rules"]).where(
    IS_UNFINISHED, games.c.fair, games.c.started_at.is_not(None)
)
_THEIRS_IN_PLAY = _IN_PLAY.filter_by(player_id=bindparam("player_id"))
_TRACK_IN_PLAY = _IN_PLAY.where(_is_on_track(games))


async def read_totals(connection: AsyncConnection, player_id: str) -> dict[Track, Totals]:
    rows = await connection.execute(_TOTALS, {"player_id": player_id})
    return {Track(*row[:3]): _totals_of(row) for row in rows}


async def read_track(
    connection: AsyncConnection, track: Track, date: dt.date
) -> tuple[Totals, bytes]:
    """Its totals, and its quarters of that UTC date."""
    rows = await connection.execute(_TOTALS_AND_QUARTERS, {**track._asdict(), "date": date})
    row = rows.first()
    return (Totals(), b"") if row is None else (_totals_of(row), row.quarters or b"")


async def save_track(
    connection: AsyncConnection, track: Track, totals: Totals, date: dt.date, quarters: bytes
) -> None:
    row = {"played": totals.played, "won": totals.won, "runs": _RUNS.dump_json(totals.runs)}
    await put(connection, fair_totals, [track._asdict() | row])
    await put(connection, fair_days, [{**track._asdict(), "date": date, "quarters": quarters}])


async def list_quarters(
    connection: AsyncConnection, track: Track, first: dt.date, last: dt.date
) -> Sequence[bytes]:
    which = {**track._asdict(), "first": first, "last": last}
    return (await connection.scalars(_QUARTERS_BETWEEN, which)).all()


async def list_in_play(connection: AsyncConnection, player_id: str) -> Sequence[AnyRow]:
    """The unfinished fair games whose clock has started."""
    return (await connection.execute(_THEIRS_IN_PLAY, {"player_id": player_id})).all()


async def list_in_play_on(connection: AsyncConnection, track: Track) -> Sequence[AnyRow]:
    return (await connection.execute(_TRACK_IN_PLAY, track._asdict())).all()


async def delete_records(connection: AsyncConnection, player_id: str) -> None:
    for table in fair_totals, fair_days:
        await connection.execute(delete(table).filter_by(player_id=player_id))


def _totals_of(row: AnyRow) -> Totals:
    return Totals(row.played, row.won, _RUNS.validate_json(row.runs))
