"""The database as services see it: reads, write transactions, and one error when it is away."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import partial
from typing import Self

import asyncpg
from sqlalchemy import exc, make_url, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.config import Settings
from app.db import migrating, postgres, sqlite
from app.errors import DatabaseUnavailable, InvalidRequest

logger = logging.getLogger(__name__)

# PostgreSQL's classes for: connection, authorisation, no such database, deadlock, out of
# resources, lock not available, and cancelled or shutting down. Then: read-only after a failover,
# and idle for too long.
_PASSING_STATES = ("08", "28", "3D", "40", "53", "55", "57", "25006", "25P03")
_PASSING_ERRORS = (
    OSError,
    exc.TimeoutError,
    # asyncpg's answer between a server's notice that it ends the session and its hanging up.
    asyncpg.InternalClientError,
    asyncpg.TargetServerAttributeNotMatched,
)
_PASSING_SQLITE_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_READONLY,
}


class Database:
    """Two pools, so that writers waiting for a lock never hold up a read.

    Nothing connects until first use. A wait of more than `database_timeout` seconds for a
    connection, a lock or a statement raises DatabaseUnavailable.
    """

    def __init__(self, settings: Settings) -> None:
        self._timeout = settings.database_timeout
        url = settings.database_url.strip().removeprefix("jdbc:")
        scheme, separator, rest = url.partition("://")
        dialect = scheme.partition("+")[0].lower() if separator else None
        if dialect in ("postgres", "postgresql"):
            engine = partial(postgres.create_engine, url)
            in_memory = False
        elif dialect in ("sqlite", "sqlite3") and rest[:1] in ("", "/"):
            engine = partial(sqlite.create_engine, url)
            in_memory = make_url(url).database in (None, "", ":memory:")
        else:
            raise InvalidRequest("The database URL must start with postgresql:// or sqlite:///.")
        pool = partial(engine, pool_size=settings.database_pool_size, timeout=self._timeout)
        self._writer = pool(writes=True)
        # A second connection to :memory: would be another database.
        self._reader = self._writer if in_memory else pool(writes=False)
        self.is_postgres = self._writer.dialect.name == "postgresql"

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A connection outside any transaction: each statement sees what is committed by then."""
        return self._connection(self._reader, commit=False)

    def write(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A transaction, committed when the block ends and rolled back if it raises."""
        return self._connection(self._writer, commit=True)

    async def ping(self) -> None:
        async with self.read() as connection:
            await connection.execute(select(1))

    async def migrate(self) -> None:
        """Bring the tables up to this release. Any number of processes may do so at once."""
        with _explained():
            await migrating.upgrade(self._writer)

    async def require_migrated(self) -> None:
        with _explained():
            await migrating.require_current(self._reader)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @asynccontextmanager
    async def _connection(
        self, engine: AsyncEngine, *, commit: bool
    ) -> AsyncIterator[AsyncConnection]:
        connection = engine.connect()
        watchdog = None
        try:
            await connection.start()
            try:
                watchdog = self._watch(connection)
                yield connection
                if commit:
                    await connection.commit()
            finally:
                await connection.close()
        except Exception as error:
            if not _is_passing(error):
                raise
            logger.warning("The database is unavailable: %s", _cause(error))
            raise DatabaseUnavailable("The database is unavailable. Try again shortly.") from error
        finally:
            if watchdog:
                watchdog.cancel()

    def _watch(self, connection: AsyncConnection) -> asyncio.TimerHandle | None:
        """A frozen server enforces no timeout and answers no cancellation, so hang up on it."""
        assert connection.sync_connection
        driver = connection.sync_connection.connection.driver_connection
        if not isinstance(driver, asyncpg.Connection):
            return None
        return asyncio.get_running_loop().call_later(self._timeout * 1.25, driver.terminate)


@contextmanager
def _explained() -> Iterator[None]:
    """For a first connection, whose failure goes to the operator and so can name its cause."""
    try:
        yield
    except Exception as error:
        # A wrong option or a missing privilege is no passing state, but is the operator's too.
        refused = isinstance(error, exc.DBAPIError | asyncpg.PostgresError | asyncpg.InterfaceError)
        if refused or _is_passing(error):
            raise DatabaseUnavailable(f"The database cannot be used: {_cause(error)}") from error
        raise


def _is_passing(error: BaseException) -> bool:
    """Whether the fault lies with the database's present state, and not with the statement."""
    if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
        return True
    if wrapped := getattr(error, "orig", None):
        return _is_passing(wrapped)
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING_SQLITE_CODES
    state = getattr(error, "sqlstate", None) or ""
    return state.startswith(_PASSING_STATES) or isinstance(error, _PASSING_ERRORS)


def _cause(error: BaseException) -> str:
    cause = getattr(error, "orig", error)
    return str(cause) or type(cause).__name__
