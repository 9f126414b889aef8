"""Changing a game at its player's request: once for each key, with any slow work done first."""

import random
from dataclasses import replace
from functools import partial

from app import engine, solver
from app.engine import GameState, Size
from app.errors import GameConflict
from app.runtime import Runtime, idempotency
from app.services import accounts
from app.services.games import views
from app.services.games.answers import Answer, recall
from app.services.games.game import SavedGame
from app.services.games.groups import Groups, Request
from app.services.games.steps import Play, Unprepared


async def change(groups: Groups, request: Request) -> Answer:
    """Prepares slow moves itself. For any other change that needs it, raises Unprepared."""
    runtime = groups.runtime
    try:
        return await idempotency.once(
            runtime,
            request.key,
            work=partial(_submit, groups, request),
            recall=partial(recall, runtime),
        )
    except GameConflict as conflict:
        async with runtime.db.read() as connection:
            session = await accounts.authenticate(connection, request.token)
        conflict.game = await views.get(runtime, player=session.player, game_id=request.game_id)
        raise


async def _submit(groups: Groups, request: Request) -> Answer:
    while True:
        try:
            return await groups.submit(request)
        except Unprepared as unprepared:
            if not isinstance(request.change, Play):
                raise
            play = await _prepared(groups.runtime, unprepared.game, request.change)
            request = replace(request, change=play)


async def _prepared(runtime: Runtime, game: SavedGame, play: Play) -> Play:
    """Apply the moves with no lock held. The step uses that only if the game is still the same."""
    state = await _with_no_guess_layout(runtime, game, play)
    apply = partial(engine.apply_all, state, play.moves)
    outcome = await runtime.work.run(apply, size=play.size(state))
    return replace(play, prepared=(game.state, outcome))


async def _with_no_guess_layout(runtime: Runtime, game: SavedGame, play: Play) -> GameState:
    """The game's state. If these moves begin a no-guess game, with a layout made for them."""
    state = game.state
    first = engine.first_dig(state, play.moves) if game.no_guess else None
    if first is None:
        return state
    size = Size(state.width, state.height, state.mines)
    rng = random.SystemRandom()
    make = partial(solver.no_guess_layout, size, first, rng, difficulty=game.difficulty)
    return engine.with_layout(state, await runtime.work.run(make))
