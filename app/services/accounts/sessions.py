"""Turns a request's token into the session that it belongs to."""

import asyncio

from app.db import Database
from app.errors import Unauthorized
from app.services.accounts import store
from app.services.accounts.player import Session

WAYS_BACK = (
    "To be the same player again, use another of their tokens, their recovery code at POST "
    "/v1/players/recover, or the login of the site or app that they play on. POST /v1/players "
    "makes a new player."
)


class Sessions:
    """Asks the database for every request, so that a revoked token stops at once.

    That would be a quarter of a move's cost, so requests that arrive together share one query.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._waiting: set[str] = set()
        self._next_query: asyncio.Task[dict[str, Session]] | None = None
        self._running: set[asyncio.Task[dict[str, Session]]] = set()

    async def authenticate(self, token: str) -> Session:
        self._waiting.add(token)
        if self._next_query is None:
            self._next_query = asyncio.create_task(self._query())
            self._running.add(self._next_query)
            self._next_query.add_done_callback(self._running.discard)
        # Shielded, because one cancelled request must not cancel the query for the others.
        if session := (await asyncio.shield(self._next_query)).get(token):
            return session
        raise Unauthorized(
            f"This route takes a player's token, and this one is unknown or revoked. {WAYS_BACK}"
        )

    async def close(self) -> None:
        await asyncio.gather(*self._running, return_exceptions=True)

    async def _query(self) -> dict[str, Session]:
        tokens, self._waiting, self._next_query = self._waiting, set(), None
        async with self._db.read() as connection:
            return await store.find_sessions(connection, tokens)
