"""Connections to PostgreSQL, directly or through PgBouncer."""

from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import Dialect, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from app.db.postgres_url import connect_arguments

READ_ONLY_STATE = "25006"

# A pooler may give each transaction another session, which lacks the statements prepared before.
_THROUGH_A_POOLER = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def create_engines(url: str, *, pool_size: int, timeout: float) -> tuple[AsyncEngine, AsyncEngine]:
    """One for reads, and one for writes."""
    arguments = connect_arguments(url) | {"timeout": timeout}
    reader = _create_engine(arguments, "AUTOCOMMIT", pool_size, timeout)
    writer = _create_engine(arguments, "READ COMMITTED", pool_size, timeout)
    _follow_failovers(reader, writer)
    return reader, writer


def _create_engine(
    arguments: dict[str, Any], isolation_level: str, pool_size: int, timeout: float
) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        isolation_level=isolation_level,
        pool_size=pool_size,
        max_overflow=0,
        pool_timeout=timeout,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(dialect: Dialect, *_: object) -> Any:
        connection = dialect.connect(**arguments)
        if connection.run_async(lambda driver: _claim_session(driver, timeout)):
            return connection
        return dialect.connect(**arguments, **_THROUGH_A_POOLER)

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # This notices that the server has restarted, and costs no round trip as a ping would.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


def _follow_failovers(reader: AsyncEngine, writer: AsyncEngine) -> None:
    """When a write finds the server read-only, replace every connection at its next use.

    The readers go too, because a demoted server may have stale rows. They go once more when a write
    succeeds again, because until then the address may still have led to that server.
    """
    connections: WeakSet[ConnectionPoolEntry] = WeakSet()
    was_read_only = False

    def replace_all(*, is_read_only: bool) -> None:
        nonlocal was_read_only
        was_read_only = is_read_only
        for connection in connections:
            connection.invalidate(soft=True)

    for engine in reader, writer:
        event.listen(engine.sync_engine, "connect", lambda _, entry: connections.add(entry))

    @event.listens_for(writer.sync_engine, "handle_error")
    def notice_read_only(context: ExceptionContext) -> None:
        if getattr(context.original_exception, "sqlstate", None) == READ_ONLY_STATE:
            replace_all(is_read_only=True)

    @event.listens_for(writer.sync_engine, "commit")
    def notice_recovery(_: object) -> None:
        if was_read_only:
            replace_all(is_read_only=False)


async def _claim_session(driver: asyncpg.Connection, seconds: float) -> bool:
    """Set the session's limits if it is ours alone. Otherwise hang up, and return False.

    A pooler announces a made-up process id, so that id differs from the session's own. The limit on
    idle transactions frees the locks of a replica that froze or lost its network.
    """
    limit_if_ours = f"""
        SELECT set_config('statement_timeout', '{seconds * 1000:.0f}', false),
               set_config('idle_in_transaction_session_timeout', '{seconds * 2000:.0f}', false)
        WHERE pg_backend_pid() = {driver.get_server_pid()}
    """
    ours = False
    try:
        status: str = await driver.execute(limit_if_ours, timeout=seconds)
        ours = status == "SELECT 1"
    finally:
        if not ours:
            driver.terminate()
    return ours
