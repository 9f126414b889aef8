"""Remembers who owns each token, so that applying a rate limit needs no query.

This is not authentication: a revoked token is still counted against the player who had it.
"""

import asyncio
from collections import OrderedDict

from app.db import Database
from app.errors import DatabaseUnavailable
from app.runtime.clock import Clock
from app.runtime.rate_limits import Windows
from app.services.accounts import store

_REMEMBERED = 50_000
# A made-up token costs a query each time, so an address may cause only this many.
_LOOKUPS_A_MINUTE = 6_000
# Analysis must work while the database is down, also for a caller who sends a token.
_PATIENCE_SECONDS = 1


class TokenOwners:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._owners: OrderedDict[str, str] = OrderedDict()
        self._lookups = Windows(60)
        self._pending: dict[str, asyncio.Task[None]] = {}

    async def find(self, token: str, address: str) -> str | None:
        """The player's id, or None if the token is nobody's or the database is slow to say."""
        if token in self._owners:
            self._owners.move_to_end(token)
            return self._owners[token]
        if token not in self._pending:
            now = self._clock().timestamp()
            if self._lookups.hit(address, now).count > _LOOKUPS_A_MINUTE:
                return None
            self._pending[token] = asyncio.create_task(self._learn(token))
        await asyncio.wait([self._pending[token]], timeout=_PATIENCE_SECONDS)
        return self._owners.get(token)

    async def close(self) -> None:
        await asyncio.gather(*self._pending.values())

    async def _learn(self, token: str) -> None:
        try:
            async with self._db.read() as connection:
                if session := await store.find_session(connection, store.digest(token)):
                    self._owners[token] = session.player.id
        except DatabaseUnavailable:
            return
        finally:
            del self._pending[token]
        if len(self._owners) > _REMEMBERED:
            self._owners.popitem(last=False)
