"""The SQL of practice games."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.tables import games
from app.services.games import PRACTICE
from app.services.games.store import IS_UNFINISHED


async def list_unfinished(connection: AsyncConnection, player_id: str) -> list[str]:
    """Their ids, last changed first."""
    # Sorting here would tempt a planner to walk all the player's games in the order of time.
    query = select(*games.c["updated_at", "id"]).filter_by(player_id=player_id, mode=PRACTICE.name)
    rows = await connection.execute(query.where(IS_UNFINISHED))
    return [row.id for row in sorted(rows, reverse=True)]
