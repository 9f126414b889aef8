"""Connections to PostgreSQL, from a URL as a host hands it out, directly or through PgBouncer."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

import asyncpg
from sqlalchemy import Dialect, event
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.errors import InvalidRequest

# Options of libpq, Prisma, JDBC and Supabase that asyncpg would pass on to the server, which
# refuses them.
_FOREIGN_OPTIONS = {
    "channel_binding",
    "connect_timeout",
    "connection_limit",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pgbouncer",
    "pool_timeout",
    "prepared_statement_cache_size",
    "sslaccept",
    "statement_cache_size",
    "supa",
}
_HOST = r"(\[[^]]+\]|[^][@/#:,]*)(:\d{1,5})?"
_ADDRESS = re.compile(rf"([^][@/#]*@)?{_HOST}(,{_HOST})*(/[^@#]*)?")
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}

# A pooler may give each transaction another session, so no statement may outlive one.
_THROUGH_A_POOLER = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def create_engine(url: str, *, writes: bool, pool_size: int, timeout: float) -> AsyncEngine:
    arguments = {"dsn": _dsn(url), "timeout": timeout}
    engine = create_async_engine(
        "postgresql+asyncpg://",
        isolation_level="READ COMMITTED" if writes else "AUTOCOMMIT",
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
        # Notices a restarted server without the round trip of a ping.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    return engine


async def _claim_session(driver: asyncpg.Connection, seconds: float) -> bool:
    """Set the session's limits if it is ours alone. Otherwise hang up, and return False.

    A pooler gives itself away by the process id that it announces, which is made up. The second
    limit frees the locks of a replica that froze or lost its network.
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


def _dsn(url: str) -> str:
    address, _, query = url.partition("://")[2].partition("?")
    ports = re.findall(r":(\d+)(?=[,/]|$)", address.rpartition("@")[2])
    if not _ADDRESS.fullmatch(address) or any(int(port) > 65535 for port in ports):
        # asyncpg's own complaint would quote a piece of the password.
        raise InvalidRequest(
            "The database URL must look like postgresql://user:password@host:port/name. "
            "In the password, percent-encode any / ? # or @."
        )
    options = {name: value for name, value in parse_qsl(query) if name not in _FOREIGN_OPTIONS}
    if ssl := options.pop("ssl", None):
        options.setdefault("sslmode", _SSL_MODES.get(ssl, ssl))
    if (schema := options.pop("schema", "public")) != "public":
        options["search_path"] = schema
    return f"postgresql://{address}?{urlencode(options)}".rstrip("?")
