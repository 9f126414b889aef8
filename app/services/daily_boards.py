"""Each date's board: made from the installation's secret, stored once, then kept in memory."""

import secrets
from datetime import date, datetime
from typing import Self

from sqlalchemy import select

from app import engine
from app.db import Database
from app.db.statements import upsert
from app.db.tables import daily_boards, installation
from app.engine import GameState

_SECRET = "daily_secret"


class DailyBoards:
    def __init__(self, db: Database, secret: str) -> None:
        self._db = db
        self._secret = secret
        # A stored board never changes, so this never goes stale. It gains about 1 KB a day.
        self._known: dict[date, GameState] = {}

    @classmethod
    async def open(cls, db: Database, *, secret: str | None) -> Self:
        """Without a configured secret, the first replica to start makes one for all."""
        if secret is None:
            async with db.write() as connection:
                made = upsert(connection.dialect, installation).on_conflict_do_nothing()
                await connection.execute(made.values(name=_SECRET, value=secrets.token_hex(32)))
                stored = select(installation.c.value).filter_by(name=_SECRET)
                secret = (await connection.execute(stored)).scalar_one()
        return cls(db, secret)

    async def get(self, day: date, now: datetime) -> GameState:
        """The state that each attempt starts from. Raises DailyNotOpen."""
        engine.require_open(day, now)
        if day not in self._known:
            self._known[day] = await self._load(day)
        return self._known[day]

    async def _load(self, day: date) -> GameState:
        state = engine.pack(engine.daily_game(day, self._secret))
        async with self._db.write() as connection:
            made = upsert(connection.dialect, daily_boards).on_conflict_do_nothing()
            await connection.execute(made.values(date=day, state=state))
            stored = select(daily_boards.c.state).filter_by(date=day)
            return engine.unpack((await connection.execute(stored)).scalar_one())
