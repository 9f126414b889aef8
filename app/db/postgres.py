"""Connections to PostgreSQL, directly or through PgBouncer."""

from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import Connection, Dialect, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from app.db.postgres_url import Target

READ_ONLY_STATE = "25006"

# A pooler may give each transaction another session, which lacks the statements prepared before.
_THROUGH_A_POOLER = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def create_engines(
    target: Target, pool_size: int, timeout: float
) -> tuple[AsyncEngine, AsyncEngine]:
    """One for reads, and one for writes."""
    reader = _create_engine(target, "AUTOCOMMIT", pool_size, timeout)
    writer = _create_engine(target, "READ COMMITTED", pool_size, timeout)
    _follow_failovers(reader, writer)
    return reader, writer


def _create_engine(
    target: Target, isolation_level: str, pool_size: int, timeout: float
) -> AsyncEngine:
    engine = create_async_engine(
        "postgresql+asyncpg://",
        isolation_level=isolation_level,
        pool_size=pool_size,
        max_overflow=0,
        pool_timeout=timeout,
        hide_parameters=True,
    )
    arguments = target.arguments | {"timeout": timeout}
    settings = {
        "statement_timeout": f"{timeout * 1000:.0f}",
        # This frees the locks of a replica that froze or lost its network.
        "idle_in_transaction_session_timeout": f"{timeout * 2000:.0f}",
    }
    if target.schemas:
        quote = engine.dialect.identifier_preparer.quote_identifier
        settings["search_path"] = ", ".join(map(quote, target.schemas))
        _set_path_in_shared_sessions(engine, settings["search_path"])

    @event.listens_for(engine.sync_engine, "do_connect")
    def connect(dialect: Dialect, entry: ConnectionPoolEntry, *_: object) -> Any:
        connection = dialect.connect(**arguments)
        ours = connection.run_async(lambda driver: _claim_session(driver, settings, timeout))
        entry.info["is_shared"] = not ours
        return connection if ours else dialect.connect(**arguments, **_THROUGH_A_POOLER)

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # This notices that the server has restarted, and costs no round trip as a ping would.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


def _set_path_in_shared_sessions(engine: AsyncEngine, search_path: str) -> None:
    """A pooler keeps a setting only for one transaction, so there even a read needs one."""

    @event.listens_for(engine.sync_engine, "begin")
    def set_path(connection: Connection) -> None:
        if connection.info["is_shared"]:
            driver = connection.connection.dbapi_connection
            assert driver
            connection.dialect.set_isolation_level(driver, "READ COMMITTED")
            connection.exec_driver_sql(f"SET LOCAL search_path = {search_path}")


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


async def _claim_session(
    driver: asyncpg.Connection, settings: dict[str, str], seconds: float
) -> bool:
    """Apply the settings if the session is ours alone. Otherwise hang up, and return False.

    A pooler announces a made-up process id, so that id differs from the session's own.
    """
    # With no parameters, because a prepared statement would stay behind in a shared session.
    calls = ", ".join(
        f"set_config('{name}', $value${value}$value$, false)" for name, value in settings.items()
    )
    set_if_ours = f"SELECT {calls} WHERE pg_backend_pid() = {driver.get_server_pid()}"
    ours = False
    try:
        status: str = await driver.execute(set_if_ours, timeout=seconds)
        ours = status == "SELECT 1"
    finally:
        if not ours:
            driver.terminate()
    return ours
