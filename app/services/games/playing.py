"""What a player does with a game: start it, move, pause and resign."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.engine import GameState, Move, Size, Status
from app.errors import GameOver, VersionConflict
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.runtime.work import SMALL
from app.services.accounts import Account, Player
from app.services.games.answers import Answer
from app.services.games.changing import Edit, Preparation, add, change
from app.services.games.game import SavedGame
from app.services.games.modes import Setup, mode_of
from app.services.games.views import GameView

# A move costs about as much as handling this many cells.
_CELLS_A_MOVE = 10


async def create(runtime: Runtime, *, player: Player, setup: Setup, key: Key | None) -> GameView:
    board = setup.board
    cells = board.width * board.height if isinstance(board, Size) else sum(map(len, board))
    state = await runtime.work.run(partial(setup.mode.first_state, setup), size=cells)

    async def make(_: AsyncConnection, account: Account, now: datetime) -> SavedGame:
        return setup.mode.start(setup, state, account.id, now)

    return (await add(runtime, player=player, key=key, make=make)).game


async def play(
    runtime: Runtime,
    *,
    player: Player,
    game_id: str,
    moves: Sequence[Move],
    expected_version: int | None,
    key: Key | None,
) -> Answer:
    prepared: dict[int, engine.Outcome] = {}  # By the version that the moves were applied to.

    def size(game: SavedGame) -> int:
        return len(game.state.cells) + _CELLS_A_MOVE * len(moves)

    async def prepare(game: SavedGame) -> None:
        state = await _with_no_guess_layout(runtime, game, moves)
        apply = partial(engine.apply_all, state, moves)
        prepared[game.version] = await runtime.work.run(apply, size=size(game))

    def decide(game: SavedGame, now: datetime) -> Edit | Preparation:
        require_unfinished(game)
        _require_version(game, expected_version)
        mode_of(game).check_move(game, now)
        needs_layout = game.no_guess and game.state.layout is None
        if game.version not in prepared and (needs_layout or size(game) > SMALL):
            return partial(prepare, game)
        outcome = prepared.get(game.version) or engine.apply_all(game.state, moves)
        if outcome.recorded:
            game = _with_state(game, outcome.state, now)
        return Edit(game, outcome.recorded, outcome.applied)

    return await change(runtime, player=player, game_id=game_id, key=key, decide=decide)


async def resign(runtime: Runtime, *, player: Player, game_id: str, key: Key | None) -> GameView:
    def decide(game: SavedGame, now: datetime) -> Edit:
        return Edit(_with_state(game, engine.resign(game.state), now))

    return (await change(runtime, player=player, game_id=game_id, key=key, decide=decide)).game


async def pause(runtime: Runtime, *, player: Player, game_id: str, key: Key | None) -> GameView:
    def decide(game: SavedGame, now: datetime) -> Edit:
        require_unfinished(game)
        if game.paused_at:
            return Edit(game)
        return Edit(replace(game, paused_at=now, unranked_reason=game.unranked_reason or "paused"))

    return (await change(runtime, player=player, game_id=game_id, key=key, decide=decide)).game


def require_unfinished(game: SavedGame) -> None:
    if game.state.is_over:
        raise GameOver(f"The game is over ({game.state.status}). Start a new one.")


def _require_version(game: SavedGame, expected: int | None) -> None:
    if expected not in (None, game.version):
        raise VersionConflict(
            f"The game is at version {game.version}, not {expected}. Continue from `game`."
        )


def _with_state(game: SavedGame, state: GameState, now: datetime) -> SavedGame:
    """The first dig starts the clock, and any change to the board ends a pause."""
    has_dug = state.status not in (Status.READY, Status.RESIGNED)
    started_at = game.started_at or (now if has_dug else None)
    return replace(game.resumed(now), state=state, started_at=started_at)


async def _with_no_guess_layout(
    runtime: Runtime, game: SavedGame, moves: Sequence[Move]
) -> GameState:
    """The game's state. If these moves begin a no-guess game, with a layout made for them."""
    state = game.state
    first = engine.first_dig(state, moves) if game.no_guess else None
    if first is None:
        return state
    size = Size(state.width, state.height, state.mines)
    make = partial(solver.no_guess_layout, size, first, random.SystemRandom())
    return engine.with_layout(state, await runtime.work.run(make))
