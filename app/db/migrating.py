"""Runs the Alembic migrations, one process at a time."""

import asyncio
import threading
from collections.abc import Sequence
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.schema import CreateSchema

from app.errors import DatabaseUnavailable

_ADVISORY_LOCK = int.from_bytes(b"minesw")
# Alembic keeps the run in globals, so apps that share a process take turns.
_ALEMBIC = threading.Lock()


async def upgrade(engine: AsyncEngine, schemas: Sequence[str]) -> None:
    """Apply what is missing, in one transaction. `schemas` are those that the URL names."""
    while not _ALEMBIC.acquire(blocking=False):  # noqa: ASYNC110 (it may be another event loop)
        await asyncio.sleep(0.01)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade, schemas)
    finally:
        _ALEMBIC.release()


async def require_current(engine: AsyncEngine) -> None:
    async with engine.connect() as connection:
        if not await connection.run_sync(_is_current):
            raise DatabaseUnavailable(
                "The database does not have this release's tables. "
                "Check MINESWEEPER_DATABASE_URL, or run `minesweeper migrate`."
            )


def _upgrade(connection: Connection, schemas: Sequence[str]) -> None:
    # Alembic takes no lock of its own. On SQLite, the write transaction already keeps others out.
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    if not _is_current(connection):
        if schemas:
            _prepare_schema(connection, schemas[0])
        command.upgrade(_config(connection), "head")


def _prepare_schema(connection: Connection, name: str) -> None:
    found = inspect(connection)
    # Releases up to 1.1 put the name in lower case. Starting afresh would hide what they stored.
    if not found.has_table("games") and found.has_table("games", schema=name.lower()):
        raise DatabaseUnavailable(
            f'The schema "{name}" has no tables, but "{name.lower()}" has. '
            f"Write schema={name.lower()} in the database URL, or rename that schema."
        )
    if connection.scalar(select(func.current_schema())) is None:
        connection.execute(CreateSchema(name))
        connection.dialect.default_schema_name = name


def _is_current(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(_config(connection))
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in (None, *(script.revision for script in scripts.walk_revisions())):
        raise DatabaseUnavailable(
            f"The database is at revision {revision}, which this release does not know. "
            "Install the release that migrated it, or a later one."
        )
    return revision == scripts.get_current_head()


def _config(connection: Connection) -> Config:
    # A wheel carries the migrations in this package; a checkout has them at its top.
    packaged = Path(__file__).with_name("migrations")
    folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
