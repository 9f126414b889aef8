"""The database as services see it: reads, write transactions, and one error when it is away."""

import asyncio
import logging
import sqlite3
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from pathlib import Path
from typing import Self, cast

import asyncpg
from sqlalchemy import QueuePool, exc, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.config import Settings
from app.db import migrating, postgres, postgres_url, sqlite
from app.errors import DatabaseUnavailable, InvalidRequest

logger = logging.getLogger(__name__)

_SECONDS_BETWEEN_TRIES = 1
_TRY_AGAIN = "The database is unavailable. Try again shortly."

# How PostgreSQL's error codes begin when the same statement may succeed later.
_PASSING_STATES = (
    "08",  # The connection failed.
    "28",  # The login was refused.
    "3D",  # The database does not exist.
    "40",  # A deadlock.
    "53",  # The server is out of disk, memory or connections.
    "55",  # A lock is not available.
    "57",  # The statement was cancelled, or the server is shutting down.
    "25P03",  # The transaction was idle for too long.
    postgres.READ_ONLY_STATE,
)
_PASSING_ERRORS = (
    OSError,
    exc.TimeoutError,
    # asyncpg raises this when the server has announced the session's end but not yet hung up.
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
        self.is_postgres = dialect in ("postgres", "postgresql")
        self._file: Path | None = None
        self._schemas: tuple[str, ...] = ()
        size = settings.database_pool_size
        if self.is_postgres:
            target = postgres_url.read(url)
            self._reader, self._writer = postgres.create_engines(target, size, self._timeout)
            self._schemas = target.schemas
        elif dialect in ("sqlite", "sqlite3") and rest[:1] in ("", "/"):
            self._reader, self._writer = sqlite.create_engines(url, size, self._timeout)
            self._file = sqlite.file_of(self._writer.url)
        else:
            raise InvalidRequest("The database URL must start with postgresql:// or sqlite:///.")
        # A pool lets a task that has just returned a connection take it again, ahead of those who
        # wait for one. A semaphore serves them in order.
        self._turns = {
            engine: asyncio.Semaphore(cast(QueuePool, engine.pool).size())
            for engine in (self._reader, self._writer)
        }
        self._awaits_migration = False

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
        """Create the tables, or bring them up to this release. Many processes may, at once.

        Nothing else creates a SQLite file, so a command in the wrong folder finds no database.
        """
        with _explained():
            if self._file:
                sqlite.create(self._file)
            await migrating.upgrade(self._writer, self._schemas)

    @asynccontextmanager
    async def migrated_when_possible(self) -> AsyncIterator[None]:
        """Migrate now or, if the database is away, in the background as soon as it is back.

        Until then every read and write raises DatabaseUnavailable.
        """

        async def keep_trying() -> None:
            while self._awaits_migration:
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
                await self._try_to_migrate()

        await self._try_to_migrate()
        trying = asyncio.create_task(keep_trying())
        try:
            yield
        finally:
            trying.cancel()
            with suppress(asyncio.CancelledError):
                await trying

    async def require_migrated(self) -> None:
        with _explained():
            await migrating.require_current(self._reader)

    async def back_up(self, target: Path) -> None:
        if not self._file:
            raise InvalidRequest(
                "This command copies a SQLite file. Back up PostgreSQL with its own tool: "
                "pg_dump --format=custom --file=FILE DATABASE_URL"
            )
        await asyncio.to_thread(sqlite.back_up, self._file, target)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _try_to_migrate(self) -> None:
        try:
            await self.migrate()
        except DatabaseUnavailable as error:
            logger.warning("Waiting for the database. %s", error.detail)
            self._awaits_migration = True
        else:
            self._awaits_migration = False

    @asynccontextmanager
    async def _connection(
        self, engine: AsyncEngine, *, commit: bool
    ) -> AsyncIterator[AsyncConnection]:
        if self._awaits_migration:
            raise DatabaseUnavailable(_TRY_AGAIN)
        connection, turns = engine.connect(), self._turns[engine]
        watchdog = None
        try:
            await _take_turn(turns, self._timeout)
            try:
                await connection.start()
                watchdog = self._watch(connection)
                yield connection
                if commit:
                    await connection.commit()
            finally:
                await _give_back(connection, turns)
        except Exception as error:
            if not _is_passing(error):
                raise
            logger.warning("The database is unavailable: %s", _cause(error))
            raise DatabaseUnavailable(_TRY_AGAIN) from error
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


async def _take_turn(turns: asyncio.Semaphore, patience: float) -> None:
    # Most turns are free at once, and a timer costs more than the rest of this.
    async with asyncio.timeout(patience) if turns.locked() else nullcontext():
        await turns.acquire()


async def _give_back(connection: AsyncConnection, turns: asyncio.Semaphore) -> None:
    try:
        if connection.sync_connection:
            await connection.close()
    finally:
        turns.release()


@contextmanager
def _explained() -> Iterator[None]:
    """Names the cause of a failure. Use it only where an operator, and no client, reads that."""
    try:
        yield
    except Exception as error:
        # A wrong option or a missing privilege will not pass, but the operator must hear of it too.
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
    if isinstance(cause, ssl.SSLCertVerificationError):
        return f"{cause}. Give its authority as sslrootcert=FILE, and its own name as the host."
    return str(cause) or type(cause).__name__
