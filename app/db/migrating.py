"""Runs the Alembic migrations, one process at a time."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.errors import DatabaseUnavailable

_ADVISORY_LOCK = int.from_bytes(b"minesw")


def upgrade(connection: Connection) -> None:
    """Apply what is missing, inside the connection's transaction."""
    # Alembic takes no lock. On SQLite the transaction itself is one.
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_folder()).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise DatabaseUnavailable(
            f"The database is at revision {current}, which this release does not know. "
            "Install the release that migrated it, or a later one."
        )
    command.upgrade(config, "head")


def _folder() -> Path:
    """A wheel carries the migrations in this package; a checkout has them at its top."""
    packaged = Path(__file__).with_name("migrations")
    return packaged if packaged.is_dir() else Path(__file__).parents[2] / "migrations"
