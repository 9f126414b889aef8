import asyncio
import sqlite3
from contextlib import closing

from app.engine import flag, unflag
from tests.support.api import Player, running_app


async def test_a_backup_taken_during_play_can_be_restored(sqlite_url, tmp_path, clock, minesweeper):
    backup = tmp_path / "it's a backup.db"
    async with running_app(sqlite_url, clock) as api:
        ada = await api.sign_up()
        await ada.win(await ada.daily(), clock)
        game = before = await ada.new_game()
        with closing(sqlite3.connect(tmp_path / "minesweeper.db")) as other:
            other.execute("CREATE TABLE ballast AS SELECT randomblob(20000000)")
        command = asyncio.create_task(
            asyncio.to_thread(minesweeper, sqlite_url, "backup", str(backup))
        )
        while not command.done():
            game = await ada.play(game, flag(0, 0), unflag(0, 0))
    assert command.result()[0] == 0
    assert backup.stat().st_mode & 0o077 == 0

    async with running_app(f"sqlite:///{backup}", clock) as api:
        ada = Player(api.app, {"token": ada.token, "player": {"id": ada.id}})
        assert (await ada.read("/v1/leaderboards/wins/me"))["entry"]["rank"] == 1
        restored = await ada.play(game, flag(0, 0))
    assert before["version"] < restored["version"] <= game["version"] + 1


def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, minesweeper):
    source, target = tmp_path / "source", tmp_path / "backup"

    def failure(url=f"sqlite:///{source}", target=target):
        status, printed = minesweeper(url, "backup", str(target))
        assert (status, printed.count("\n")) == (1, 1), printed
        return printed

    assert "pg_dump" in failure("postgres://127.0.0.1/db")
    assert "no database at" in failure()
    source.write_text("This is not a database. " * 100)
    assert "not a database" in failure()
    assert "exists already" in failure(target=source)
    assert "No such file" in failure(target=target / "in/no/folder")
    assert list(tmp_path.iterdir()) == [source]


def test_a_copy_with_no_tables_or_with_damage_is_no_backup(sqlite_url, tmp_path, minesweeper):
    source, target = tmp_path / "minesweeper.db", tmp_path / "backup"
    source.touch()
    status, printed = minesweeper(sqlite_url, "backup", str(target))
    assert status == 1
    assert "not a Minesweeper database" in printed

    assert minesweeper(sqlite_url, "migrate")[0] == 0
    with closing(sqlite3.connect(source)) as connection:
        connection.executescript("""
            CREATE TABLE words (word); CREATE INDEX by_word ON words (word);
            INSERT INTO words VALUES ('undamaged');
        """)
    source.write_bytes(source.read_bytes().replace(b"undamaged", b"corrupted", 1))
    status, printed = minesweeper(sqlite_url, "backup", str(target))
    assert status == 1
    assert "damaged" in printed.rpartition(": ")[2]
    assert list(tmp_path.iterdir()) == [source]
