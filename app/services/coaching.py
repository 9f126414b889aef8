"""Hints for a game in play, and replays and reviews of a finished one."""

from dataclasses import dataclass, replace
from functools import partial

from app import solver
from app.errors import NotFound
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.services import accounts, games, leaderboards
from app.services.accounts import Player
from app.services.games import GameView, Groups, Replay, Request, TakeHint, Unprepared


@dataclass(frozen=True, slots=True)
class Hint:
    game: GameView
    advice: solver.Advice
    lesson: solver.Lesson | None
    steps: list[solver.Step]
    analysis: solver.Analysis


async def hint(groups: Groups, *, token: bytes, game_id: str, key: Key | None) -> Hint:
    """The game, unranked for good, and a hint for exactly its board."""
    runtime, change, found = groups.runtime, TakeHint(), None
    while True:
        try:
            game = (await games.change(groups, Request(token, game_id, change, key))).game
        except Unprepared as unprepared:
            # Solve first, so that a hint that cannot be given costs the game nothing.
            found = await _hint_for(runtime, games.view_of(unprepared.game, runtime.clock()))
            change = TakeHint(unprepared.game.state)
            continue
        if found and found.game.board == game.board:
            return replace(found, game=game)
        # This is a retry, which is answered with the game as it was the first time.
        return await _hint_for(runtime, game)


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
    played = await games.read_replay(runtime, game, viewer_id=player.id)
    found = await runtime.work.run(
        lambda: solver.review(game.state, list(played.moves), wasted=list(played.wasted))
    )
    # The server's time counts, not the device's, and the log may lack some wasted clicks.
    return replace(found, elapsed_ms=played.game.elapsed_ms, stats=played.game.stats)


async def _hint_for(runtime: Runtime, game: GameView) -> Hint:
    return await runtime.work.solve(partial(_solve, game), size=game.cells)


def _solve(game: GameView, budget: solver.Budget) -> Hint:
    """From the game's view, so that a hint can use nothing that the player cannot see."""
    position = solver.read_position(game.board, game.mines)
    analysis = solver.analyze(position, budget=budget)
    lesson = solver.lesson(position, budget=budget)
    steps = solver.explain(position, budget=budget)
    # Advice comes last, because it makes do with whatever is left of the budget.
    advice = solver.advise(position, first_dig=game.first_dig, budget=budget)
    return Hint(game, advice, lesson, steps, analysis)
