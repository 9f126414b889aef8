"""Closing a challenge early: by its creator, by the host, or when all its seats have played.

Each of these holds the challenge's lock while it looks at the attempts. So of two players who
finish at the same moment, the second sees the first.
"""

from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import NotTheCreator
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.services import accounts
from app.services.accounts import Player
from app.services.challenges import store
from app.services.challenges.challenge import Challenge
from app.services.challenges.lobby import is_closed
from app.services.challenges.making import once
from app.services.games import GameFinished


async def close(
    runtime: Runtime, *, player: Player | None, challenge_id: str, key: Key | None
) -> Challenge:
    """The host, who is no player, closes it at once. Its creator must let others finish."""

    async def work() -> str:
        async with accounts.write_for(runtime.db, player) as (connection, caller_id):
            now = runtime.clock()
            controls = await store.get_controls(connection, challenge_id, lock="change")
            if player and caller_id != controls.creator_id:
                raise NotTheCreator("Only the player who made this challenge can close it.")
            if not is_closed(controls, now):
                await store.change(connection, challenge_id, is_closing=True)
                await (settle if player else _close_now)(connection, challenge_id, now)
            await idempotency.claim(connection, key, caller_id, challenge_id.encode(), now)
        return challenge_id

    return await once(runtime, key, work)


async def close_if_done(connection: AsyncConnection, finished: GameFinished) -> None:
    """Listens for `GameFinished`."""
    game = finished.game
    if game.challenge_id:
        await settle(connection, game.challenge_id, game.updated_at, ending_game_id=game.id)


async def settle(
    connection: AsyncConnection, challenge_id: str, now: datetime, ending_game_id: str = ""
) -> None:
    """Close the challenge if it has nobody left to wait for."""
    controls = await store.get_controls(connection, challenge_id, lock="change")
    if is_closed(controls, now) or not (controls.is_closing or controls.seats):
        return
    players = await store.list_progress(connection, challenge_id)
    # The game that is ending is written after its listeners have run.
    unfinished = [row for row in players if not row.finished_at and row.id != ending_game_id]
    all_have_played = len(players) == controls.seats and not unfinished
    others_are_playing = any(row.id and row.player_id != controls.creator_id for row in unfinished)
    if all_have_played or (controls.is_closing and not others_are_playing):
        await _close_now(connection, challenge_id, now)


async def _close_now(connection: AsyncConnection, challenge_id: str, now: datetime) -> None:
    await store.change(
        connection, challenge_id, closes_at=now, is_closed_early=True, is_closing=False
    )
