"""The SQL of daily boards, and of a player's games by date."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import case, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.statements import AnyRow, inline, upsert
from app.db.tables import daily_boards, games
from app.engine import GameState, Status
from app.services.games.store import COLUMNS


async def find_board(connection: AsyncConnection, day: date) -> tuple[GameState, bool] | None:
    """The state that each attempt starts from, and whether it needs no guess."""
    row = (await connection.execute(select(daily_boards).filter_by(date=day))).first()
    return None if row is None else (engine.unpack(row.state), row.no_guess)


async def add_board(
    connection: AsyncConnection, day: date, state: GameState, *, no_guess: bool
) -> None:
    insert = upsert(connection.dialect, daily_boards).on_conflict_do_nothing()
    await connection.execute(
        insert, {"date": day, "state": engine.pack(state), "no_guess": no_guess}
    )


async def find_spares(
    connection: AsyncConnection, player_id: str, dates: Collection[date]
) -> dict[date, AnyRow]:
    """A merged player can have two for a date. The earlier is given."""
    # Of the games that have a date, only a spare has no attempt.
    query = select(*COLUMNS).filter_by(player_id=player_id, attempt=None)
    rows = await connection.execute(query.where(games.c.date.in_(dates)))
    return {row.date: row for row in sorted(rows, key=lambda row: (row.created_at, row.id))[::-1]}


async def sum_up_dates(
    connection: AsyncConnection, player_id: str, first: date, last: date, limit: int
) -> dict[date, tuple[int, bool]]:
    """For each date that the player has played, their attempts and whether they cleared it."""
    wins = func.count(case((games.c.status == Status.WON.value, 1)))
    query = (
        select(games.c.date, func.max(games.c.attempt), wins)
        .where(games.c.player_id == player_id, games.c.date.between(first, last))
        .where(or_(games.c.attempt.is_not(None), games.c.clicks > 0))  # Not an untouched spare.
        .group_by(games.c.date)
        .order_by(games.c.date)
        .limit(inline(limit))
    )
    return {day: (attempts or 0, won > 0) for day, attempts, won in await connection.execute(query)}
