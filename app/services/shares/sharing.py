"""Sharing a game, withdrawing the share, and reading one."""

import datetime as dt
from collections.abc import AsyncIterator
from dataclasses import dataclass

from app.engine import Status
from app.errors import GameNotFinished, NotFound
from app.runtime import Runtime
from app.runtime.ids import new_id
from app.services import accounts, games
from app.services.accounts import Account, Belongings, Piece, Player
from app.services.games import Replay, SavedGame
from app.services.shares import store

_SQUARES = 10


@dataclass(frozen=True, slots=True)
class Share:
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class SharedGame(Share):
    player: Player
    mode: str
    date: dt.date | None
    status: Status
    elapsed_ms: int | None
    ranked: bool
    replay: Replay | None


async def share(runtime: Runtime, *, player: Player, game_id: str) -> Share:
    async with runtime.db.write() as connection:
        game = await games.get_own(connection, player, game_id, lock=True)
        if not game.state.is_over:
            raise GameNotFinished("Only a finished game can be shared. Finish or resign it first.")
        share_id = game.share_id or new_id()
        await store.set_share_id(connection, game.id, share_id)
        return Share(share_id, _text(game))


async def withdraw(runtime: Runtime, *, player: Player, game_id: str) -> None:
    async with runtime.db.write() as connection:
        game = await games.get_own(connection, player, game_id, lock=True)
        await store.set_share_id(connection, game.id, None)


async def read_share(runtime: Runtime, *, share_id: str) -> SharedGame:
    async with runtime.db.read() as connection:
        game = await games.store.find(connection, await store.find_game_id(connection, share_id))
        owner = await accounts.find_owner(connection, game.player_id) if game else None
        if game is None or owner is None or owner.hidden:
            raise NotFound("No share has this id. It may have been withdrawn.")
        now = runtime.clock()
        view = await games.show(connection, game, now)
        is_secret = await games.is_secret(connection, game, None, now)
    replay = None if is_secret else await games.read_replay(runtime, game, viewer_id=None)
    result = view.mode, view.date, view.status, view.elapsed_ms, view.ranked
    return SharedGame(share_id, _text(game), owner, *result, replay)


def _text(game: SavedGame) -> str:
    """A result as a few lines for a chat. They name no cell, so they spoil nothing."""
    state = game.state
    title = f"Minesweeper {game.mode}" + (f" {game.date}" if game.date else "")
    title += f" ({state.width}×{state.height}, {state.mines} mine{'s' * (state.mines > 1)})"
    if game.attempt and game.attempt > 1:
        title += f", attempt {game.attempt}"
    elapsed_ms = games.elapsed_ms(game)
    after = "" if elapsed_ms is None else f" in {_duration(elapsed_ms)}"
    if state.status is Status.WON:
        return f"{title}\nCleared{after}\n{'🟩' * _SQUARES}"
    ending, square = ("hit a mine", "💥") if state.status is Status.LOST else ("gave up", "🏳️")
    filled = int(game.progress * _SQUARES)
    bar = "🟩" * filled + square + "⬜" * (_SQUARES - filled - 1)
    return f"{title}\nOpened {int(game.progress * 100)}%{after}, then {ending}\n{bar}"


def _duration(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}" if minutes else f"{tenths / 10:.1f} s"


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    async with runtime.db.read() as connection:
        rows = await store.list_shares(connection, account.id)
    yield Piece("share", (row._asdict() for row in rows))


# A share belongs to its game, so it is merged and erased with that.
BELONGINGS = Belongings(export=_export)
