"""A hint, which costs the game its ranking."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import NamedTuple

from app import solver
from app.engine import Position
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.services import games
from app.services.accounts import Player
from app.services.games import Edit, GameView, Preparation, SavedGame


class Hint(NamedTuple):
    advice: solver.Advice
    lesson: solver.Lesson | None
    steps: list[solver.Step]
    analysis: solver.Analysis


async def hint(
    runtime: Runtime, *, player: Player, game_id: str, key: Key | None
) -> tuple[GameView, Hint]:
    """The game, unranked for good, and a hint for exactly its board."""
    hints: dict[Position, Hint] = {}

    async def solve(position: Position, first_dig: str) -> None:
        job = partial(_solve, position, first_dig)
        hints[position] = await runtime.work.run_on_position(lambda: position, job)

    def decide(game: SavedGame, now: datetime) -> Edit | Preparation:
        games.require_unfinished(game)
        # Solve first, so that a hint that cannot be given costs the game nothing.
        if (position := _position(game.state.board, game.state.mines)) not in hints:
            return partial(solve, position, game.state.first_dig)
        is_ranked = games.mode_of(game).unranked_reason(game, now) is None
        return Edit(replace(game, unranked_reason="hint") if is_ranked else game)

    answer = await games.change(runtime, player=player, game_id=game_id, key=key, decide=decide)
    game = answer.game
    # A repeated request is answered with the game as it was the first time.
    if (position := _position(game.board, game.mines)) not in hints:
        await solve(position, game.first_dig)
    return game, hints[position]


def _position(board: list[str], mines: int) -> Position:
    """Only the board and the total, so a hint can use nothing that the player cannot see."""
    return solver.read_position(board, mines)


def _solve(position: Position, first_dig: str, budget: solver.Budget) -> Hint:
    analysis = solver.analyze(position, budget=budget)
    lesson = solver.lesson(position, budget=budget)
    steps = solver.explain(position, budget=budget)
    # Advice comes last, because it makes do with whatever is left of the budget.
    advice = solver.advise(position, first_dig=first_dig, budget=budget)
    return Hint(advice, lesson, steps, analysis)
