"""Connections to SQLite, set up to be as safe as PostgreSQL."""

import asyncio
import sqlite3
from typing import Any

from sqlalchemy import AsyncAdaptedQueuePool, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine


def create_engine(url: str, *, writes: bool, pool_size: int, timeout: float) -> AsyncEngine:
    engine = create_async_engine(
        make_url(url).set(drivername="sqlite+aiosqlite"),
        connect_args={"timeout": timeout, "isolation_level": None},
        poolclass=AsyncAdaptedQueuePool,
        # SQLite has one writer at a time. The pool's queue is fair, and its own busy loop is not.
        pool_size=1 if writes else pool_size,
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

    def lock_up_front(connection: Connection) -> None:
        # SQLite ignores FOR UPDATE, so take the write lock before the first read.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    if writes:
        event.listen(engine.sync_engine, "begin", lock_up_front)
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
