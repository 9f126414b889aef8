"""Sharing a game, withdrawing the share, and reading one."""

from dataclasses import dataclass

from app.errors import GameNotFinished, NotFound
from app.runtime import Runtime
from app.services import accounts, games
from app.services.accounts import Player
from app.services.games import GameView, Replay
from app.services.shares import store
from app.services.shares.text import share_text


@dataclass(frozen=True, slots=True)
class Share:
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class SharedGame(Share):
    player: Player
    game: GameView
    replay: Replay | None


async def share(runtime: Runtime, *, player: Player, game_id: str) -> Share:
    async with runtime.db.write() as connection:
        game = await games.get_own(connection, player, game_id, lock=True)
        if not game.state.is_over:
            raise GameNotFinished("Only a finished game can be shared. Finish or resign it first.")
        return Share(await store.find_or_add(connection, game.id), share_text(game))


async def withdraw(runtime: Runtime, *, player: Player, game_id: str) -> None:
    async with runtime.db.write() as connection:
        game = await games.get_own(connection, player, game_id, lock=True)
        await store.delete_share(connection, game.id)


async def read_share(runtime: Runtime, *, share_id: str) -> SharedGame:
    async with runtime.db.read() as connection:
        game = await games.store.find(connection, await store.find_game_id(connection, share_id))
        owner = await accounts.find_owner(connection, game.player_id) if game else None
        if game is None or owner is None or owner.hidden:
            raise NotFound("No share has this id. It may have been withdrawn.")
        now = runtime.clock()
        view = await games.show(connection, game, now)
        is_spoiler = await games.is_spoiler(connection, game, viewer_id=None, now=now)
    replay = None if is_spoiler else await games.read_replay(runtime, game, viewer_id=None)
    return SharedGame(share_id, share_text(game), owner, view, replay)
