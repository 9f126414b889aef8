"""The SQL of shares."""

from collections.abc import Sequence

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.db.tables import games, shares
from app.runtime.ids import as_id, new_id


async def find_or_add(connection: AsyncConnection, game_id: str) -> str:
    """The id of a locked game's share."""
    share_id: str | None = await connection.scalar(select(shares.c.id).filter_by(game_id=game_id))
    if share_id is None:
        share_id = new_id()
        await connection.execute(insert(shares), {"id": share_id, "game_id": game_id})
    return share_id


async def find_game_id(connection: AsyncConnection, share_id: str) -> str:
    """Empty if there is no such share."""
    return await connection.scalar(select(shares.c.game_id).filter_by(id=as_id(share_id))) or ""


async def list_shares(connection: AsyncConnection, player_id: str) -> Sequence[AnyRow]:
    query = select(shares.c.id, shares.c.game_id).join(games).where(games.c.player_id == player_id)
    return (await connection.execute(query)).all()


async def delete_share(connection: AsyncConnection, game_id: str) -> None:
    await connection.execute(delete(shares).filter_by(game_id=game_id))
