"""What keeps a SQLite file private and whole."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from app.config import Settings
from app.db import Database

ADD_A_MEGABYTE = text("INSERT INTO ballast VALUES (randomblob(1000000))")


def open_database(url):
    return Database(Settings(database_url=url, database_timeout=60))


def modes(folder):
    return {file.name: file.stat().st_mode & 0o777 for file in folder.iterdir()}


@pytest.mark.parametrize("command", ["prune", "players find ada", "backup backup.db"])
def test_a_command_in_the_wrong_folder_creates_nothing(command, minesweeper, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, printed = minesweeper("", *command.split())
    assert status == 1
    assert f"no database at {tmp_path / 'minesweeper.db'}" in printed
    assert list(tmp_path.iterdir()) == []


def test_a_url_whose_path_is_missing_does_not_mean_a_database_in_memory(minesweeper):
    status, printed = minesweeper("sqlite:///", "migrate")
    assert status == 1
    assert "must name a file" in printed


async def test_only_the_owner_can_read_new_files_and_those_of_earlier_releases(
    sqlite_url, tmp_path
):
    private = {f"minesweeper.db{ending}": 0o600 for ending in ("", "-wal", "-shm")}
    mask = os.umask(0)
    try:
        async with open_database(sqlite_url) as db:
            await db.migrate()
            assert modes(tmp_path) == private
            for name in private:
                (tmp_path / name).chmod(0o644)
            async with open_database(sqlite_url) as later:
                await later.migrate()
            assert modes(tmp_path) == private
    finally:
        os.umask(mask)


async def test_a_file_that_was_shared_with_a_group_stays_so(sqlite_url, tmp_path):
    (tmp_path / "minesweeper.db").touch()
    (tmp_path / "minesweeper.db").chmod(0o660)
    async with open_database(sqlite_url) as db:
        await db.migrate()
        assert set(modes(tmp_path).values()) == {0o660}


async def test_nobody_can_write_while_a_checkpoint_runs(sqlite_url, tmp_path, monkeypatch):
    """SQLite's WAL-reset bug needs a write at the start of a checkpoint."""
    file, connect, could_write = tmp_path / "minesweeper.db", sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(connect(file, timeout=0)) as other:
                try:
                    could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    def traced(*args, **options):
        connection = connect(*args, **options)
        connection.set_trace_callback(try_to_write)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    async with open_database(sqlite_url) as db:
        await db.migrate()
        async with db.write() as connection:
            await connection.execute(text("CREATE TABLE ballast (data)"))
        for _ in range(20):
            before = file.stat().st_size, len(could_write)
            async with db.write() as connection:
                await connection.execute(ADD_A_MEGABYTE)
            # The file grows only at a checkpoint, so none was made that the trace did not see.
            assert (file.stat().st_size > before[0]) == (len(could_write) > before[1])
            assert (tmp_path / "minesweeper.db-wal").stat().st_size < 5_100_000
    assert set(could_write) == {False}


async def test_writers_that_share_a_file_keep_its_log_short_and_lose_nothing(sqlite_url, tmp_path):
    async def write():
        async with open_database(sqlite_url) as writer:
            for _ in range(10):
                async with writer.write() as connection:
                    await connection.execute(ADD_A_MEGABYTE)

    async with open_database(sqlite_url) as db:
        await db.migrate()
        async with db.write() as connection:
            await connection.execute(text("CREATE TABLE ballast (data)"))
        await asyncio.gather(*(write() for _ in range(3)))
        assert (tmp_path / "minesweeper.db").stat().st_size > 20_000_000
        async with db.read() as connection:
            assert await connection.scalar(text("SELECT count(*) FROM ballast")) == 30
            assert await connection.scalar(text("PRAGMA integrity_check")) == "ok"
