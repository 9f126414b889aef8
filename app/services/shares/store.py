"""The SQL of shares. A share is an id on its game's row."""

from collections.abc import Sequence

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.db.tables import games
from app.runtime.ids import as_id


async def set_share_id(connection: AsyncConnection, game_id: str, share_id: str | None) -> None:
    await connection.execute(update(games).filter_by(id=game_id).values(share_id=share_id))


async def find_game_id(connection: AsyncConnection, share_id: str) -> str:
    """Empty if there is no such share."""
    return await connection.scalar(select(games.c.id).filter_by(share_id=as_id(share_id))) or ""


async def list_shares(connection: AsyncConnection, player_id: str) -> Sequence[AnyRow]:
    query = select(games.c.share_id.label("id"), games.c.id.label("game_id"))
    theirs = query.where(games.c.player_id == player_id, games.c.share_id.is_not(None))
    return (await connection.execute(theirs)).all()
