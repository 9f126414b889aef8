"""Connections to PostgreSQL, from a URL as a host hands it out."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from sqlalchemy import event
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


def connect_arguments(url: str, *, pgbouncer: bool) -> dict[str, Any]:
    """What asyncpg needs to reach `url`."""
    address, _, query = url.partition("://")[2].partition("?")
    if not _ADDRESS.fullmatch(address):
        # asyncpg's own complaint would quote a piece of the password.
        raise InvalidRequest(
            "The database URL must look like postgresql://user:password@host:port/name. "
            "In the password, percent-encode any / ? # or @."
        )
    given = dict(parse_qsl(query))
    options = {name: value for name, value in given.items() if name not in _FOREIGN_OPTIONS}
    if ssl := options.pop("ssl", None):
        options.setdefault("sslmode", _SSL_MODES.get(ssl, ssl))
    if (schema := options.pop("schema", "public")) != "public":
        options["search_path"] = schema
    arguments: dict[str, Any] = {"dsn": f"postgresql://{address}?{urlencode(options)}".rstrip("?")}
    if pgbouncer or given.get("pgbouncer") == "true":
        # Each transaction may get another server connection, so no statement may outlive one.
        arguments |= {
            "statement_cache_size": 0,
            "prepared_statement_cache_size": 0,
            "prepared_statement_name_func": lambda: "",
        }
    return arguments


def create_engine(
    url: str, *, writes: bool, pool_size: int, pgbouncer: bool, timeout: float
) -> AsyncEngine:
    arguments = connect_arguments(url, pgbouncer=pgbouncer)
    engine = create_async_engine(
        "postgresql+asyncpg://",
        connect_args={**arguments, "timeout": timeout},
        isolation_level="READ COMMITTED" if writes else "AUTOCOMMIT",
        pool_size=pool_size,
        max_overflow=0,
        pool_timeout=timeout,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # Notices a restarted server without the round trip of a ping.
        if connection.driver_connection.is_closed():
            raise DisconnectionError

    def limit_session(connection: Any, _: object) -> None:
        # The second limit frees the locks of a replica that froze or lost its network.
        limits = (
            f"SET statement_timeout = {timeout * 1000:.0f};"
            f"SET idle_in_transaction_session_timeout = {timeout * 2000:.0f}"
        )
        connection.run_async(lambda driver: driver.execute(limits))

    # Behind PgBouncer a session's settings would leak to other clients.
    if "statement_cache_size" not in arguments:
        event.listen(engine.sync_engine, "connect", limit_session)
    return engine
