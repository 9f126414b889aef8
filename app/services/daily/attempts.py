"""Each date's board, and starting a game for a date: an attempt at that board, or a spare."""

import hmac
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import partial
from random import Random, SystemRandom

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.engine import GameState
from app.errors import GameOver, Overloaded
from app.runtime import Runtime, installation
from app.runtime.idempotency import Key
from app.services import accounts, contests, games
from app.services.accounts import Account, Player, Session
from app.services.contests import Contest
from app.services.daily import store
from app.services.games import Answer, GameView, Groups, SavedGame


class DailyBoards:
    """A date's board is made from the installation's secret, stored once, then kept in memory."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # A stored board never changes, so this never goes stale. It gains about 1 KB a day.
        self._known: dict[date, Contest] = {}

    async def get(self, day: date) -> Contest:
        """Raises DailyNotOpen."""
        engine.require_open(day, self._runtime.clock())
        while day not in self._known:
            async with self._runtime.db.read() as connection:
                stored = await contests.store.find(connection, str(day))
            if stored:
                self._known[day] = stored
            else:
                await self._add(day)
        return self._known[day]

    async def _add(self, day: date) -> None:
        secret, no_guess = await self._secret(), self._runtime.settings.daily_no_guess
        if no_guess:
            rng = Random(hmac.digest(secret.encode(), f"no-guess {day}".encode(), "sha256"))
            state = await _new_layout(self._runtime, rng)
        else:
            state = engine.daily_game(day, secret)
        window = engine.opens_at(day), engine.closes_at(day)
        async with self._runtime.db.write() as connection:
            contest = Contest(state, str(day), games.DAILY.name, no_guess, *window)
            await contests.store.add(connection, contest)

    async def _secret(self) -> str:
        if configured := self._runtime.settings.daily_secret:
            return configured.get_secret_value()
        async with self._runtime.db.write() as connection:
            return await installation.secret(connection, "daily_secret")


class _StillOnline(Exception):
    def __init__(self, game_id: str) -> None:
        self.game_id = game_id


async def start_attempt(
    groups: Groups, *, session: Session, board: Contest, offline: bool, key: Key | None
) -> Answer:
    """The player's unfinished attempt, or a new one. Offline, a live date gives a spare."""
    runtime, player = groups.runtime, session.player
    if offline and runtime.clock() < board.closes_at and not runtime.settings.offline_daily:
        return await _start_spare(runtime, player, date.fromisoformat(board.id), key)

    async def begin(
        connection: AsyncConnection, account: Account, now: datetime
    ) -> tuple[SavedGame, bool]:
        game, is_new = await games.find_or_add_attempt(
            runtime, board, connection, account, now, offline=offline
        )
        if offline and not game.offline_at:
            raise _StillOnline(game.id)
        return game, is_new

    while True:
        try:
            return await games.start(runtime, player=player, key=key, begin=begin)
        except _StillOnline as online:
            request = games.Request(session.token_digest, online.game_id, games.GoOffline())
            with suppress(GameOver):  # Another device has just finished it, so start the next.
                await games.change(groups, request)


async def take_spares(runtime: Runtime, *, player: Player, days: int) -> list[GameView]:
    """One for each date from today in UTC."""
    dates = [runtime.clock().date() + timedelta(days=ahead) for ahead in range(days)]
    layouts = await _spare_layouts(runtime, player, dates)
    async with accounts.write_as(runtime.db, player.id) as (connection, account):
        now = runtime.clock()
        spares = [
            await _find_or_add_spare(runtime, day, layouts, connection, account, now)
            for day in dates
        ]
        return [await games.show(connection, spare, now) for spare, _ in spares]


async def _start_spare(runtime: Runtime, player: Player, day: date, key: Key | None) -> Answer:
    layouts = await _spare_layouts(runtime, player, [day])
    begin = partial(_find_or_add_spare, runtime, day, layouts)
    return await games.start(runtime, player=player, key=key, begin=begin)


async def _spare_layouts(
    runtime: Runtime, player: Player, dates: Sequence[date]
) -> dict[date, GameState]:
    """Made before the player is locked, because a no-guess layout takes a turn at the solver."""
    async with runtime.db.read() as connection:
        spares = await store.find_spares(connection, player.id, dates)
    return {day: await _new_layout(runtime, SystemRandom()) for day in dates if day not in spares}


async def _find_or_add_spare(
    runtime: Runtime,
    day: date,
    layouts: Mapping[date, GameState],
    connection: AsyncConnection,
    account: Account,
    now: datetime,
) -> tuple[SavedGame, bool]:
    if spare := (await store.find_spares(connection, account.id, [day])).get(day):
        return spare, False
    if day not in layouts:
        raise Overloaded("Another device has just lost this date's spare. Ask again.")
    no_guess = runtime.settings.daily_no_guess
    spare = games.SPARE.start_spare(layouts[day], day, account.id, now, no_guess=no_guess)
    await games.add(runtime, connection, spare)
    return spare, True


async def _new_layout(runtime: Runtime, rng: Random) -> GameState:
    no_guess = runtime.settings.daily_no_guess
    return await games.new_opened_layout(runtime, engine.INTERMEDIATE, rng, no_guess=no_guess)
