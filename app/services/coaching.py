"""Hints for a game in play, and replays and reviews of a finished one."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.db import Database
from app.errors import DailyStillLive, GameNotFinished, GameOver, NotFound
from app.services import idempotency, leaderboards, players, ranking, saved_games, tokens
from app.services.clock import Clock
from app.services.game_views import GameView, is_spoiler, show
from app.services.idempotency import Answer, Key
from app.services.players import Player
from app.services.playing import take_turn
from app.services.saved_games import LoggedMove, SavedGame
from app.services.solving import SolverPool


class Hint(NamedTuple):
    advice: solver.Advice
    steps: list[solver.Step]
    analysis: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Replay:
    game: GameView
    player: Player
    layout: list[str] | None
    opening: list[str]
    moves: list[LoggedMove]


async def hint(
    db: Database, *, token: str, game_id: str, key: Key | None, pool: SolverPool, clock: Clock
) -> tuple[GameView, Hint]:
    """The game, unranked for good, and a hint for exactly its board."""
    player = await tokens.authenticate(db, token)
    hints: dict[tuple[str, ...], Hint] = {}

    async def hint_for(board: list[str], mines: int) -> Hint:
        if tuple(board) not in hints:
            hints[tuple(board)] = await pool.run(player.id, _solve, board, mines)
        return hints[tuple(board)]

    async def work() -> Answer:
        async with db.read() as connection:
            state = (await saved_games.get(connection, player, game_id)).state
        # Solve first, so that a hint that cannot be given costs the game nothing.
        if not state.is_over:
            await hint_for(state.board, state.mines)
        async with take_turn(db, token, game_id, clock) as turn:
            game, now, writes = turn.game, turn.now, []
            if game.state.is_over:
                raise GameOver(f"The game is over ({game.state.status}). Ask for its review.")
            if ranking.unranked_reason(game, now) is None:
                game = replace(game.changed(now), unranked_reason="hint")
                writes.append(saved_games.updating(game))
            return await idempotency.store(turn.connection, key, game, now, *writes)

    game = (await idempotency.once(db, key, clock, work)).game
    # This solves again only if another device moved meanwhile, or for a repeated request.
    return game, await hint_for(game.board, game.mines)


async def replay(db: Database, *, viewer: Player | None, game_id: str, clock: Clock) -> Replay:
    viewer_id = viewer.id if viewer else None
    async with db.read() as connection:
        game, now = await saved_games.find(connection, game_id), clock()
        if not game or not (
            game.player_id == viewer_id or await leaderboards.lists(connection, game)
        ):
            raise NotFound("No game of yours, and none on a leaderboard, has this id.")
        await _require_revealed(connection, game, viewer_id, now)
        view = await show(connection, game, now)
        moves = await saved_games.read_log(connection, game)
    return Replay(
        game=view,
        player=await players.get(db, player_id=game.player_id),
        layout=game.state.layout.rows if game.state.layout else None,
        opening=engine.restart(game.state).board,
        moves=moves,
    )


async def review(
    db: Database, *, player: Player, game_id: str, pool: SolverPool, clock: Clock
) -> solver.Review:
    async with db.read() as connection:
        game = await saved_games.get(connection, player, game_id)
        await _require_revealed(connection, game, player.id, clock())
        logged = await saved_games.read_log(connection, game)
    moves = [engine.Move(action, x, y) for action, x, y, _ in logged]
    return await pool.run(player.id, solver.review, game.state, moves)


def _solve(board: list[str], mines: int) -> Hint:
    """It is given the board and the total, and so can use nothing that the player cannot see."""
    budget = solver.Budget()
    analysis = solver.analyze(board, mines, budget=budget).as_dict()
    steps = solver.explain(board, mines, budget=budget)
    # Last, because advice makes do with whatever is left of the budget.
    return Hint(solver.advise(board, mines, budget=budget), steps, analysis)


async def _require_revealed(
    connection: AsyncConnection, game: SavedGame, viewer_id: str | None, now: datetime
) -> None:
    if await is_spoiler(connection, game, viewer_id=viewer_id, now=now):
        raise DailyStillLive(
            f"This would show the mines of {game.date}. Clear that board, or wait until it closes."
        )
    if not game.state.is_over:
        raise GameNotFinished("This would show the mines. Finish or resign the game first.")
