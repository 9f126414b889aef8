"""Practice: games that start from a given board, and count for nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import SystemRandom

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.engine import FirstDig, GameState, Size, Status
from app.errors import GameOver, InvalidRequest
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.services import games
from app.services.accounts import Account, Player
from app.services.games import PRACTICE, ClickLog, GameView, Groups, Request, Resign, SavedGame
from app.services.practice import store

_CELLS_OF_AN_OPENING = 9
_MOST_UNFINISHED = 100


async def from_game(
    runtime: Runtime,
    *,
    player: Player,
    game_id: str,
    before_move: int | None,
    reshuffle: bool,
    key: Key | None,
) -> GameView:
    """Raises wherever the game's replay would, except for an unfinished practice game."""
    async with runtime.db.read() as connection:
        source = await games.get_own(connection, player, game_id)
    if source.mode == PRACTICE.name:
        log = await games.store.read_log(runtime.db, source)
    else:
        log = (await games.read_replay(runtime, source, viewer_id=player.id)).log

    cells = len(source.state.cells)
    then = await runtime.work.run(
        partial(_before, source, log, before_move), size=cells + 10 * log.size
    )
    if then.layout and not reshuffle:
        resume = partial(engine.resumed_game, then.layout.rows, then.board)
        state = await runtime.work.run(resume, size=10 * cells)
    elif _awaits_safe_dig(then):
        size = Size(then.width, then.height, then.mines)
        state = engine.new_game(size, SystemRandom(), then.first_dig)
    else:
        state = await _on_drawn_layout(runtime, then.board, then.mines)
    return await _start(runtime, player, state, key, source.secret_until or source.closes_at)


async def from_position(
    runtime: Runtime,
    *,
    player: Player,
    opening: Sequence[str],
    mines: Sequence[str] | int,
    key: Key | None,
) -> GameView:
    """`mines` is a layout, or the total of one that is to be drawn."""
    if isinstance(mines, int):
        state = await _on_drawn_layout(runtime, opening, mines)
    else:
        resume = partial(engine.resumed_game, mines, opening)
        state = await runtime.work.run(resume, size=10 * sum(map(len, mines)))
    return await _start(runtime, player, state, key, secret_until=None)


async def resign_abandoned(groups: Groups, *, player: Player, token: bytes) -> None:
    """Each undo leaves a game behind, and those must not use up the limit of unfinished games.

    Nothing is lost, since practice goes on from a resigned game's final board.
    """
    async with groups.runtime.db.read() as connection:
        game_ids = await store.list_unfinished(connection, player.id)
    for game_id in game_ids[_MOST_UNFINISHED:]:
        with suppress(GameOver):  # Another request was quicker.
            await games.change(groups, Request(token, game_id, Resign()))


def _before(game: SavedGame, log: ClickLog, move: int | None) -> GameState:
    """By default before the last move, or at the end of a game that was resigned."""
    count = game.state.clicks
    # After a winning or losing move there is nothing left to play.
    latest = count - 1 if game.status in (Status.WON, Status.LOST) else count
    if move is None:
        move = count if game.status is Status.RESIGNED else max(0, count - 1)
    if move > latest:
        raise InvalidRequest(
            f"`before_move` must be from 0 to {latest} for this game.", field="before_move"
        )
    return games.state_before(game, log, move)


def _awaits_safe_dig(state: GameState) -> bool:
    """Whether nothing has happened yet, and the game's rule can protect its first dig."""
    has_room = state.mines <= len(state.cells) - _CELLS_OF_AN_OPENING
    return has_room and state.first_dig is not FirstDig.ANY and not state.cells.strip(b"#")


async def _on_drawn_layout(runtime: Runtime, board: Sequence[str], mines: int) -> GameState:
    def draw(budget: solver.Budget) -> GameState:
        position = solver.read_position(board, mines)
        [layout] = solver.sample_layouts(position, budget=budget)
        return engine.resumed_game(layout, position.board)

    return await runtime.work.solve(draw, size=10 * sum(map(len, board)))


async def _start(
    runtime: Runtime,
    player: Player,
    state: GameState,
    key: Key | None,
    secret_until: datetime | None,
) -> GameView:
    async def begin(
        connection: AsyncConnection, account: Account, now: datetime
    ) -> tuple[SavedGame, bool]:
        game = replace(PRACTICE.start(state, account.id, now), secret_until=secret_until)
        await games.add(runtime, connection, game)
        return game, True

    return (await games.start(runtime, player=player, key=key, begin=begin)).game
