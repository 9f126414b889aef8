"""The SQL of a player's games by date."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import case, func, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import inline
from app.db.tables import games
from app.engine import Status
from app.services.games import SavedGame
from app.services.games.store import COLUMNS, game_of


async def find_spares(
    connection: AsyncConnection, player_id: str, dates: Collection[date]
) -> dict[date, SavedGame]:
    """Those that are not lost. A merged player can have two for a date, and gets the earlier."""
    # Of the games that have a date, only a spare has no attempt.
    query = select(*COLUMNS).where(
        games.c.player_id == player_id, games.c.date.in_(dates), games.c.attempt.is_(None)
    )
    is_lost = games.c.status.in_([Status.LOST.value, Status.RESIGNED.value])
    spares = map(game_of, await connection.execute(query.where(~is_lost)))
    newest_first = sorted(spares, key=lambda spare: (spare.created_at, spare.id), reverse=True)
    return {spare.date: spare for spare in newest_first if spare.date}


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
