"""Remembers whose tokens are whose, so that limits apply to a player without a query a request.

This is not authentication: a revoked token is still counted against the player who had it.
"""

import asyncio
from collections import OrderedDict

from app.db import Database
from app.errors import DatabaseUnavailable, Unauthorized
from app.services import tokens
from app.services.clock import Clock
from app.services.rate_limits import Windows

_REMEMBERED = 50_000
# Made-up tokens can never be remembered, and must not buy unlimited queries.
_LOOKUPS_A_MINUTE = 6_000
# Analysis stays up without the database, with a token too.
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
            if self._lookups.hit(address, self._clock().timestamp()).count > _LOOKUPS_A_MINUTE:
                return None
            self._pending[token] = asyncio.create_task(self._learn(token))
        await asyncio.wait([self._pending[token]], timeout=_PATIENCE_SECONDS)
        return self._owners.get(token)

    async def close(self) -> None:
        await asyncio.gather(*self._pending.values())

    async def _learn(self, token: str) -> None:
        try:
            self._owners[token] = (await tokens.authenticate(self._db, token)).id
        except (Unauthorized, DatabaseUnavailable):
            return
        finally:
            del self._pending[token]
        if len(self._owners) > _REMEMBERED:
            self._owners.popitem(last=False)
