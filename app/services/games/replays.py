"""A finished game, click by click."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from app import engine
from app.engine import GameState
from app.errors import GameNotFinished, NotFound
from app.formats import TimedMove, WastedClick
from app.runtime import Runtime
from app.services import accounts
from app.services.accounts import Player
from app.services.games import store
from app.services.games.game import ClickLog, SavedGame
from app.services.games.modes import mode_of
from app.services.games.views import GameView, is_secret, show


@dataclass(frozen=True, slots=True)
class Replay:
    game: GameView
    player: Player
    layout: list[str] | None
    first_dig: str
    opening: list[str]
    log: ClickLog

    @property
    def moves(self) -> Iterator[TimedMove]:
        return self.log.moves

    @property
    def wasted(self) -> Iterator[WastedClick]:
        return self.log.wasted

    @property
    def size(self) -> int:
        """How much work it is to write out."""
        return self.game.cells + self.log.size


async def read_replay(runtime: Runtime, game: SavedGame, *, viewer_id: str | None) -> Replay:
    """For a caller who may know of this game. Raises while they may not see its mines."""
    async with runtime.db.read() as connection:
        now = runtime.clock()
        if await is_secret(connection, game, viewer_id, now):
            raise mode_of(game).spoiler_refusal(game)
        if not game.state.is_over:
            raise GameNotFinished("This would show the mines. Finish or resign the game first.")
        view = await show(connection, game, now)
        owner = await accounts.find_owner(connection, game.player_id)
    if owner is None:
        raise NotFound("This game's player has been erased.")
    return Replay(
        game=view,
        player=owner,
        layout=game.state.layout.rows if game.state.layout else None,
        first_dig=view.first_dig,
        opening=engine.restart(game.state).board,
        log=await store.read_log(runtime.db, game),
    )


def state_before(game: SavedGame, log: ClickLog, move: int) -> GameState:
    """The game as it stood before that one of the log's `moves`, counting from 0."""
    return engine.apply(
        engine.restart(game.state), *(each.move for each in islice(log.moves, move))
    )
