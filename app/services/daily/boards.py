"""Each date's board: made from the installation's secret, stored once, then kept in memory."""

import hmac
from datetime import date
from random import Random

from app import engine
from app.engine import GameState
from app.runtime import Runtime, installation
from app.services import games
from app.services.daily import store
from app.services.games import Contest


class DailyBoards:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # A stored board never changes, so this never goes stale. It gains about 1 KB a day.
        self._known: dict[date, Contest] = {}

    async def get(self, day: date) -> Contest:
        """Raises DailyNotOpen."""
        engine.require_open(day, self._runtime.clock())
        if day not in self._known:
            state, no_guess = await self._load(day)
            self._known[day] = Contest(games.DAILY, day, state, no_guess, engine.closes_at(day))
        return self._known[day]

    async def _load(self, day: date) -> tuple[GameState, bool]:
        while True:
            async with self._runtime.db.read() as connection:
                if stored := await store.find_board(connection, day):
                    return stored
            no_guess = self._runtime.settings.daily_no_guess
            state = await self._make(day, no_guess=no_guess)
            async with self._runtime.db.write() as connection:
                # If another replica was first, its board stands, and is read next.
                await store.add_board(connection, day, state, no_guess=no_guess)

    async def _make(self, day: date, *, no_guess: bool) -> GameState:
        secret = await self._secret()
        if not no_guess:
            return engine.daily_game(day, secret)
        rng = Random(hmac.digest(secret.encode(), f"no-guess {day}".encode(), "sha256"))
        return await games.new_opened_layout(self._runtime, engine.INTERMEDIATE, rng, no_guess=True)

    async def _secret(self) -> str:
        if configured := self._runtime.settings.daily_secret:
            return configured.get_secret_value()
        async with self._runtime.db.write() as connection:
            return await installation.secret(connection, "daily_secret")
