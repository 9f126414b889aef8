import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from app.config import Settings
from app.db import Database
from app.db.tables import metadata
from app.errors import DatabaseUnavailable


def describe(connection):
    """What Alembic's comparison overlooks: primary keys, and the conditions of indexes."""
    found = inspect(connection)
    return {
        table: (
            found.get_pk_constraint(table),
            found.get_foreign_keys(table),
            [(column["name"], str(column["type"])) for column in found.get_columns(table)],
            [
                (index["name"], [str(each) for each in index.get("dialect_options", {}).values()])
                for index in found.get_indexes(table)
            ],
        )
        for table in metadata.tables
    }


async def test_the_migrations_make_exactly_the_tables(blank_database_url):
    def check(connection):
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        migrated = describe(connection)
        metadata.drop_all(connection)
        metadata.create_all(connection)
        assert migrated == describe(connection)

    async with Database(Settings(database_url=blank_database_url)) as db:
        await db.migrate()
        await db.migrate()
        async with db.write() as connection:
            await connection.run_sync(check)


async def test_apps_in_one_process_can_migrate_their_databases_at_once(tmp_path):
    async def migrate(name):
        async with Database(Settings(database_url=f"sqlite:///{tmp_path / name}")) as db:
            await db.migrate()
            async with db.read() as connection:
                return await connection.scalar(text("SELECT count(*) FROM scores"))

    assert await asyncio.gather(*map(migrate, "aabc")) == [0] * 4


async def test_a_database_of_a_later_release_is_left_alone(sqlite_url):
    async with Database(Settings(database_url=sqlite_url)) as db:
        await db.migrate()
        async with db.write() as connection:
            await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(DatabaseUnavailable, match="revision 9999"):
            await db.migrate()


def test_commands_say_what_is_wrong_with_the_database(sqlite_url, minesweeper):
    def failure(url, *arguments):
        status, printed = minesweeper(url, *arguments)
        assert (status, printed.count("\n")) == (1, 1), printed
        return printed

    assert "postgresql://" in failure("mysql://root:secret@127.0.0.1/db", "migrate")
    assert "host:port" in failure("postgres://127.0.0.1:99999/db", "migrate")
    assert "sqlite:///" in failure("sqlite://minesweeper.db", "migrate")
    assert "No such file" in failure(f"{sqlite_url}/in/no/folder", "migrate")
    assert "minesweeper migrate" in failure(sqlite_url, "prune")
    assert minesweeper(sqlite_url, "migrate") == (0, "The database is up to date.\n")
    assert "No player" in failure(sqlite_url, "players", "hide", "nobody")
