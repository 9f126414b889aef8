"""The SQL of imported games."""

from sqlalchemy import insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.tables import click_log, games
from app.services.games import SavedGame


async def find_id(connection: AsyncConnection, player_id: str, digest: bytes) -> str | None:
    """The oldest, since a merge can bring a second copy."""
    query = select(games.c.created_at, games.c.id).filter_by(
        player_id=player_id, import_digest=digest
    )
    rows = (await connection.execute(query)).all()
    return min(rows).id if rows else None


async def add_clicks_and_digest(
    connection: AsyncConnection, game: SavedGame, clicks: str, digest: bytes
) -> None:
    row = {"subject_id": game.id, "version": game.version, "number": 0, "clicks": clicks}
    await connection.execute(insert(click_log), row)
    await connection.execute(update(games).filter_by(id=game.id).values(import_digest=digest))
