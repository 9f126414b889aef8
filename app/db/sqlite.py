"""Connections to SQLite, set up to be as safe as PostgreSQL."""

import asyncio
import logging
import os
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import URL, AsyncAdaptedQueuePool, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.util import await_

from app.errors import DatabaseUnavailable, InvalidRequest

logger = logging.getLogger(__name__)

_OLDEST_VERSION = (3, 35)  # The first with RETURNING.
_OWNER_ONLY = 0o600  # The file holds the daily secret, and the mines of every game.
_MAX_WAL_BYTES = 4_000_000  # About when SQLite itself would make a checkpoint.
_SET_UP = f"""
    PRAGMA wal_autocheckpoint = 0; -- See `_checkpoint`.
    PRAGMA journal_size_limit = {_MAX_WAL_BYTES};
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
"""


def create_engines(url: str, pool_size: int, timeout: float) -> tuple[AsyncEngine, AsyncEngine]:
    """One for reads, and one for writes. Neither creates the file."""
    if sqlite3.sqlite_version_info < _OLDEST_VERSION:
        raise DatabaseUnavailable(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. "
            "Install a newer one, or use PostgreSQL."
        )
    address = make_url(url).set(drivername="sqlite+aiosqlite")
    if address.database == "" or "uri" in address.query:
        raise InvalidRequest("The database URL must name a file, as in sqlite:///minesweeper.db.")
    file = file_of(address)
    # SQLite has one writer at a time. With one connection writers wait in line for it, where with
    # more they would poll for SQLite's lock, and some might never get it.
    writer = _create_engine(address, 1, timeout)
    wal = Path(f"{file}-wal")

    @event.listens_for(writer.sync_engine, "begin")
    def lock_up_front(connection: Connection) -> None:
        if file and _size(wal) > _MAX_WAL_BYTES:
            await_(asyncio.to_thread(_checkpoint, file, timeout))
        # SQLite ignores FOR UPDATE, so take the write lock before the first read.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    # In memory, a second connection would open another, empty database.
    return _create_engine(address, pool_size, timeout) if file else writer, writer


def file_of(url: URL) -> Path | None:
    """None for a database in memory. Links are followed, as SQLite does to place its -wal file."""
    return Path(url.database).resolve() if url.database not in (None, ":memory:") else None


def create(file: Path) -> None:
    """Make the file unless it exists. SQLite gives its -wal and -shm files the same mode."""
    # An existing file must not be opened: closing it would release SQLite's locks on it.
    with suppress(FileExistsError):
        os.close(os.open(file, os.O_CREAT | os.O_EXCL, _OWNER_ONLY))


def back_up(source: Path, target: Path) -> None:
    """Copy one snapshot. SQLite's backup API would start over at each write, and might not end."""
    _require(source)
    if os.path.lexists(target):
        raise InvalidRequest(f"{target} exists already. Name a new file.")
    try:
        # The copy gets its name only when it is whole, so a failure leaves no false backup.
        with TemporaryDirectory(prefix=".backup-", dir=target.parent) as folder:
            copy = Path(folder, "copy").absolute()
            create(copy)
            with closing(_connect(source)) as connection:
                connection.execute("VACUUM INTO ?", [str(copy)])
            _check(copy)
            _flush(copy)
            copy.rename(target)
        if os.name == "posix":  # The new name must outlast a power cut too.
            _flush(target.parent, os.O_RDONLY)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise DatabaseUnavailable(f"Cannot back up {source} to {target}: {cause}.") from error


def _check(copy: Path) -> None:
    """Any release's tables pass, since a backup is taken before an upgrade."""
    with closing(_connect(copy)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables >= {"alembic_version", "games", "players"}:
            raise sqlite3.DatabaseError(
                "it is not a Minesweeper database. Check MINESWEEPER_DATABASE_URL"
            )
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the copy is damaged ({' '.join(verdict.split())})")


def _checkpoint(file: Path, timeout: float) -> None:
    """Copy the write-ahead log into the file, while no connection of any process can write.

    Before 3.51.3, SQLite can lose data if a write restarts the log just as a checkpoint begins
    (https://sqlite.org/wal.html#walresetbug). Its automatic checkpoints run after the write lock
    is released, so they are off, and this one runs while a second connection holds that lock.
    The only other checkpoint is that of the last connection to close, which locks the whole file.
    """
    with closing(_connect(file, timeout)) as holder, closing(_connect(file, timeout)) as copier:
        holder.execute("BEGIN IMMEDIATE")
        copier.executescript("PRAGMA synchronous = FULL; PRAGMA wal_checkpoint(PASSIVE)")


def _create_engine(url: URL, pool_size: int, timeout: float) -> AsyncEngine:
    file = file_of(url)
    engine = create_async_engine(
        url,
        connect_args={"timeout": timeout, "isolation_level": None},
        poolclass=AsyncAdaptedQueuePool,
        pool_size=pool_size,
        max_overflow=0,
        pool_timeout=timeout,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def try_the_file(*_: object) -> None:
        # When aiosqlite cannot open a file, it leaves a thread that crashes if the loop ends first.
        if file:
            _require(file)
            _connect(file).close()

    @event.listens_for(engine.sync_engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        connection.run_async(lambda driver: _set_up(driver, timeout))

    return engine


async def _set_up(driver: Any, patience: float) -> None:
    deadline = asyncio.get_running_loop().time() + patience
    while True:
        try:
            await driver.executescript(_SET_UP)
            return
        except sqlite3.OperationalError as error:
            # When two processes switch a new file to WAL, one is refused without a wait.
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            if not busy or asyncio.get_running_loop().time() > deadline:
                raise
            await asyncio.sleep(0.02)


def _require(file: Path) -> None:
    """The file must exist. If every user can reach it, as after an earlier release, end that."""
    if not file.is_file():
        raise DatabaseUnavailable(
            f"There is no database at {file}. Check the folder and MINESWEEPER_DATABASE_URL, "
            "or run `minesweeper migrate` to create one."
        )
    for each in file, Path(f"{file}-wal"), Path(f"{file}-shm"):
        try:
            if (mode := each.stat().st_mode) & stat.S_IRWXO:
                each.chmod(mode & _OWNER_ONLY)
        except FileNotFoundError:
            pass
        except OSError as error:  # Its owner has shared it, or the file system has no modes.
            logger.warning("Every user can read %s, and chmod failed: %s.", each, error.strerror)


def _connect(file: Path, timeout: float = 5) -> sqlite3.Connection:
    uri = f"{file.as_uri()}?mode=rw"  # It creates no file.
    return sqlite3.connect(uri, timeout=timeout, isolation_level=None, uri=True)


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def _flush(path: Path, flags: int = os.O_RDWR) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
