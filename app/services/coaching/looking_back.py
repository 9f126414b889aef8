"""Replays and reviews of a finished game."""

from app import solver
from app.errors import NotFound
from app.runtime import Runtime
from app.services import accounts, games, leaderboards
from app.services.accounts import Player
from app.services.games import Replay


async def replay(runtime: Runtime, *, viewer: Player | None, game_id: str) -> Replay:
    """For the game's own player, and for anyone while the game is on a leaderboard."""
    async with runtime.db.read() as connection:
        game = await games.store.find(connection, game_id)
        if not game or not (
            (viewer and await accounts.is_same_person(connection, game.player_id, viewer.id))
            or await leaderboards.is_listed(connection, game)
        ):
            raise NotFound("No game of yours, and none on a leaderboard, has this id.")
    return await games.read_replay(runtime, game, viewer_id=viewer.id if viewer else None)


async def review(runtime: Runtime, *, player: Player, game_id: str) -> solver.Review:
    async with runtime.db.read() as connection:
        game = await games.get_own(connection, player, game_id)
        await games.require_revealed(connection, game, viewer_id=player.id, now=runtime.clock())
    log = await games.store.read_log(runtime.db, game)
    return await runtime.work.run(lambda: solver.review(game.state, log.moves()))
