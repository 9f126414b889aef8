"""Finding a player's games again."""

from collections.abc import Collection
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.engine import Status
from app.errors import NotFound
from app.runtime import Runtime
from app.runtime.paging import IdPart, Page, Pager, Paging, TimePart
from app.services import accounts
from app.services.accounts import Player
from app.services.games import store
from app.services.games.game import SavedGame
from app.services.games.views import GameView, show, show_rows

_KEYS: TypeAdapter[tuple[datetime, str]] = TypeAdapter(tuple[TimePart, IdPart])


async def get_own(
    connection: AsyncConnection, player: Player, game_id: str, *, lock: bool = False
) -> SavedGame:
    """Raises NotFound for another player's game too."""
    game = await store.find(connection, game_id, lock=lock)
    if game is None or not await accounts.is_same_person(connection, game.player_id, player.id):
        raise NotFound("You have no game with this id. GET /v1/games lists yours.")
    return game


async def get(runtime: Runtime, *, player: Player, game_id: str) -> GameView:
    async with runtime.db.read() as connection:
        return await show(connection, await get_own(connection, player, game_id), runtime.clock())


async def list_games(
    runtime: Runtime,
    *,
    player: Player,
    statuses: Collection[Status],
    mode: str | None,
    paging: Paging,
) -> Page[GameView]:
    """Last changed first. With no `statuses`, games of every status."""
    wanted = sorted({status.value for status in statuses or Status})
    pager = Pager(paging, _KEYS, "games", player.id, wanted, mode)
    async with runtime.db.read() as connection:
        rows = await store.list_newest(
            connection, player.id, statuses=wanted, mode=mode, before=pager.after, limit=pager.fetch
        )
    views = await show_rows(runtime, player.id, rows)
    return pager.page(views, lambda view: (view.updated_at, view.id))
