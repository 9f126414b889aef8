"""Changing a game: moves and resigning, under the game's lock or a check of its version."""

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
        player, game = await saved_games.get_by_token(connection, token, game_id, lock=True)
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
        if db.is_postgres and (
            answer := await _play_unlocked(db, token, game_id, moves, expected_version, key, clock)
        ):
            return answer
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


async def _play_unlocked(
    db: Database,
    token: str,
    game_id: str,
    moves: Sequence[Move],
    expected_version: int | None,
    key: Key | None,
    clock: Clock,
) -> Answer | None:
    """A move in mid-game, in half the round trips. None leaves any other to a locked turn."""
    async with db.write_once() as connection:
        _, before = await saved_games.get_by_token(connection, token, game_id, lock=False)
        # Only with its mines placed does a move come out the same when it is played again.
        if before.state.status is not Status.PLAYING:
            return None
        if expected_version not in (None, before.version):
            return None
        outcome = engine.apply_all(before.state, moves)
        if outcome.state.is_over or not outcome.recorded:
            return None
        game = replace(before.changed(before.time(clock())), state=outcome.state)
        return await idempotency.try_to_store(
            connection,
            key,
            game,
            saved_games.updating_if_unchanged(game, before),
            saved_games.logging(game, outcome.recorded),
            board_before=before.state.board,
            applied=outcome.applied,
        )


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
