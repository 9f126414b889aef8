"""Connections to SQLite, set up to be as safe as PostgreSQL."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import AsyncAdaptedQueuePool, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.errors import DatabaseUnavailable, InvalidRequest

_OLDEST_VERSION = (3, 35)  # The first with RETURNING.


def create_engines(url: str, *, pool_size: int, timeout: float) -> tuple[AsyncEngine, AsyncEngine]:
    """One for reads, and one for writes."""
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise DatabaseUnavailable(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. "
            "Install a newer one, or use PostgreSQL."
        )
    # SQLite has one writer at a time. With one connection writers wait in line for it, where with
    # more they would poll for SQLite's lock, and some might never get it.
    writer = _create_engine(url, 1, timeout)

    @event.listens_for(writer.sync_engine, "begin")
    def lock_up_front(connection: Connection) -> None:
        # SQLite ignores FOR UPDATE, so take the write lock before the first read.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    if make_url(url).database in (None, "", ":memory:"):
        return writer, writer  # A second connection would open another, empty database.
    return _create_engine(url, pool_size, timeout), writer


def back_up(source: Path, target: Path) -> None:
    """Copy one snapshot. SQLite's backup API would start over at each write, and might not end."""
    if not source.is_file():
        raise InvalidRequest(f"There is no database at {source}. Check MINESWEEPER_DATABASE_URL.")
    if target.exists():
        raise InvalidRequest(f"{target} exists already. Name a new file.")
    try:
        # The copy gets its name only when it is whole, so a failure leaves no false backup.
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            copy = Path(folder, "copy")
            copy.touch(0o600)  # It may hold the daily secret.
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("VACUUM INTO ?", [str(copy.absolute())])
            with copy.open("r+b") as file:
                os.fsync(file)
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise DatabaseUnavailable(f"Cannot back up {source} to {target}: {cause}.") from error


def _create_engine(url: str, pool_size: int, timeout: float) -> AsyncEngine:
    engine = create_async_engine(
        make_url(url).set(drivername="sqlite+aiosqlite"),
        connect_args={"timeout": timeout, "isolation_level": None},
        poolclass=AsyncAdaptedQueuePool,
        pool_size=pool_size,
        max_overflow=0,
        pool_timeout=timeout,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def try_the_file(_dialect: object, _record: object, args: Any, options: Any) -> None:
        # When aiosqlite cannot open a file, it leaves a thread that crashes if the loop ends first.
        sqlite3.connect(*args, **options).close()

    @event.listens_for(engine.sync_engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        connection.run_async(lambda driver: _set_up(driver, timeout))

    return engine


async def _set_up(driver: Any, patience: float) -> None:
    deadline = asyncio.get_running_loop().time() + patience
    while True:
        try:
            await driver.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
            )
            return
        except sqlite3.OperationalError as error:
            # When two processes switch a new file to WAL, one is refused without a wait.
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            if not busy or asyncio.get_running_loop().time() > deadline:
                raise
            await asyncio.sleep(0.02)
