"""A finished game, move by move."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.errors import GameNotFinished, NotFound
from app.runtime import Runtime
from app.services import accounts
from app.services.accounts import Player
from app.services.games import store
from app.services.games.game import MoveLog, SavedGame
from app.services.games.modes import mode_of
from app.services.games.views import GameView, is_spoiler, show


@dataclass(frozen=True, slots=True)
class Replay:
    game: GameView
    player: Player
    layout: list[str] | None
    opening: list[str]
    moves: MoveLog

    @property
    def size(self) -> int:
        """How much work it is to write out."""
        return self.game.cells + (self.game.stats.clicks if self.game.stats else 0)


async def read_replay(runtime: Runtime, game: SavedGame, *, viewer_id: str | None) -> Replay:
    """For a caller who may know of this game. Raises while they may not see its mines."""
    async with runtime.db.read() as connection:
        now = runtime.clock()
        await require_revealed(connection, game, viewer_id=viewer_id, now=now)
        view = await show(connection, game, now)
        owner = await accounts.find_owner(connection, game.player_id)
    if owner is None:
        raise NotFound("This game's player has been erased.")
    return Replay(
        game=view,
        player=owner,
        layout=game.state.layout.rows if game.state.layout else None,
        opening=engine.restart(game.state).board,
        moves=await store.read_log(runtime.db, game),
    )


async def require_revealed(
    connection: AsyncConnection, game: SavedGame, *, viewer_id: str | None, now: datetime
) -> None:
    if await is_spoiler(connection, game, viewer_id=viewer_id, now=now):
        raise mode_of(game).spoiler_refusal(game)
    if not game.state.is_over:
        raise GameNotFinished("This would show the mines. Finish or resign the game first.")
