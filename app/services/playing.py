"""Changing a game: moves and resigning, each under the game's lock."""

import random
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.db import Database
from app.engine import Cell, GameState, Layout, Move, Size, Status
from app.errors import GameConflict, VersionConflict
from app.services import idempotency, ranking, results, saved_games
from app.services.clock import Clock
from app.services.game_views import GameView, show
from app.services.idempotency import Answer, Key
from app.services.players import Player
from app.services.saved_games import SavedGame
from app.services.solving import SolverPool


@dataclass(frozen=True, slots=True)
class Turn:
    """A locked game, its open transaction, and the time at which the lock was got."""

    connection: AsyncConnection
    player: Player
    game: SavedGame
    now: datetime


@asynccontextmanager
async def take_turn(db: Database, token: str, game_id: str, clock: Clock) -> AsyncIterator[Turn]:
    """Lock a game of the token's player. A conflict raised inside gets the game attached."""
    async with db.write() as connection:
        player, game = await saved_games.lock(connection, token, game_id)
        now = game.time(clock())
        try:
            yield Turn(connection, player, game, now)
        except GameConflict as conflict:
            conflict.game = await show(connection, game, now)
            raise


async def play(
    db: Database,
    *,
    token: str,
    game_id: str,
    moves: Sequence[Move],
    expected_version: int | None,
    key: Key | None,
    pool: SolverPool,
    clock: Clock,
) -> Answer:
    async def work() -> Answer:
        # A no-guess layout is made for its first dig with no lock held. Another device may move
        # meanwhile, so the turn starts over, and uses the layout only if it still fits.
        layouts: dict[Cell, Layout] = {}
        while True:
            async with take_turn(db, token, game_id, clock) as turn:
                _check_version(turn.game, expected_version)
                state = turn.game.state
                first = engine.first_dig(state, moves) if turn.game.no_guess else None
                if first is None or first in layouts:
                    state = engine.with_layout(state, layouts[first]) if first else state
                    outcome = engine.apply_all(state, moves)
                    return await _save(turn, key, outcome.state, outcome.recorded, outcome.applied)
            size = Size(state.width, state.height, state.mines)
            rng = random.SystemRandom()
            layouts[first] = await pool.run(
                turn.player.id, solver.no_guess_layout, size, first, rng
            )

    return await idempotency.once(db, key, clock, work)


async def resign(
    db: Database, *, token: str, game_id: str, key: Key | None, clock: Clock
) -> GameView:
    async def work() -> Answer:
        async with take_turn(db, token, game_id, clock) as turn:
            return await _save(turn, key, engine.resign(turn.game.state))

    return (await idempotency.once(db, key, clock, work)).game


def _check_version(game: SavedGame, expected: int | None) -> None:
    # A finished game is `game_over` whatever its version.
    if expected not in (None, game.version) and not game.state.is_over:
        raise VersionConflict(
            f"The game is at version {game.version}, not {expected}. Continue from `game`."
        )


async def _save(
    turn: Turn, key: Key | None, state: GameState, recorded: Sequence[Move] = (), applied: int = 0
) -> Answer:
    """Store the new state and all that follows from it, if anything changed."""
    game = before = turn.game
    writes = []
    if recorded or state.is_over:
        starts = before.started_at is None and state.status not in (Status.READY, Status.RESIGNED)
        started_at = turn.now if starts else before.started_at
        game = replace(before.changed(turn.now), state=state, started_at=started_at)
        if state.is_over:
            game = ranking.finish(game, human=turn.player.kind == "human", in_one_request=starts)
            await results.record(turn.connection, turn.player, game)
        writes.append(saved_games.updating(game))
    if recorded:
        writes.append(saved_games.logging(game, recorded))
    return await idempotency.store(
        turn.connection,
        key,
        game,
        turn.now,
        *writes,
        board_before=before.state.board,
        applied=applied,
    )
