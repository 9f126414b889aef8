"""A player's numbered attempts at a contest. The daily board and challenges both use this."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import GameOver
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.services.accounts import Account, Player, erasure_marks
from app.services.games import store
from app.services.games.answers import Answer
from app.services.games.changing import Edit, add, change
from app.services.games.game import SavedGame
from app.services.games.modes import Contest
from app.services.games.playing import require_unfinished


class _StillPlaying(Exception):
    def __init__(self, game_id: str) -> None:
        self.game_id = game_id


async def start_attempt(
    runtime: Runtime,
    *,
    player: Player,
    contest: Contest,
    admit: Callable[[AsyncConnection, Account, datetime], Awaitable[None]],
    offline: bool = False,
    key: Key | None,
) -> Answer:
    """The player's unfinished attempt, or else a new one. `admit` raises to refuse either."""

    async def make(connection: AsyncConnection, account: Account, now: datetime) -> SavedGame:
        await admit(connection, account, now)
        so_far = await store.sum_up_attempts(connection, account.id, contest.id)
        if so_far.unfinished_id:
            raise _StillPlaying(so_far.unfinished_id)
        last = so_far.last_attempt
        if last is None:
            # A host's user who saw this board before erasing themselves has had a first attempt.
            marks = await erasure_marks.read(connection, account.external_id, now)
            last = 1 if str(contest.id) in marks else 0
        game = contest.mode.start(contest, last + 1, account.id, now)
        # Once a device has been given the layout, no later attempt can be trusted either.
        return replace(game, offline_at=now) if offline or so_far.offline_at else game

    def resume(game: SavedGame, now: datetime) -> Edit:
        require_unfinished(game)
        return Edit(replace(game, offline_at=now) if offline and not game.offline_at else game)

    while True:
        try:
            return await add(runtime, player=player, key=key, make=make)
        except _StillPlaying as playing:
            with suppress(GameOver):  # Another device has just finished it, so start the next.
                return await change(
                    runtime, player=player, game_id=playing.game_id, key=key, decide=resume
                )
