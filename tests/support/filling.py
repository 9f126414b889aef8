"""Fills a database as release 1.0 would have, in bulk, and migrates it."""

import hashlib
import sqlite3
import time
from contextlib import closing

from alembic import command

from app import engine
from app.config import Settings
from app.db import Database
from app.db.migrating import _config
from tests.support.api import Player, winning_digs

_START = engine.seeded_game(engine.BEGINNER, "a")
_WON = engine.pack(engine.apply(_START, *winning_digs(_START))).hex()


class Filler:
    """Runs SQL that is written once for both databases. `postgres` is None for SQLite."""

    def __init__(self, url, postgres=None):
        self.url, self._postgres = url, postgres

    async def create_first_tables(self):
        if not self._postgres:
            sqlite3.connect(self.url.removeprefix("sqlite:///")).close()  # Creates the file.
        async with self._database() as db, db.write() as connection:
            await connection.run_sync(lambda sync: command.upgrade(_config(sync), "0001"))

    async def migrate(self):
        """Returns the seconds that it took."""
        async with self._database() as db:
            start = time.perf_counter()
            await db.migrate()
            seconds = time.perf_counter() - start
        if self._postgres:  # As autovacuum soon would. Nothing analyses a SQLite file.
            self._postgres.sql("VACUUM ANALYZE; CHECKPOINT", self.url)
        return seconds

    def add_players(self, count):
        """Their ids are their numbers from 0: see `player_id`."""
        rest = f"'human', {self.time('0')}, NULL, false"
        self._each(count, f"players SELECT {self._id('n')}, 'Player ' || n, {rest}")

    def add_scores(self, count, name, sort_key):
        columns = f"{self._id('n')}, '{name}', '', 'human', false, {sort_key}"
        self._each(count, f"scores SELECT {columns}, {self.time('n * 7919 % 8000000')}, NULL")

    def add_won_games(self, count, player):
        """Ranked wins over five months, each with a line of moves. `player` is SQL in `n`."""
        game_id = self._id("n * 2654435761 % 4294967296")
        state = f"'\\x{_WON}'::bytea" if self._postgres else f"x'{_WON}'"
        start, end = self.time("n % 1000000 * 13"), self.time("n % 1000000 * 13 + 10 + n % 50")
        self._each(
            count,
            f"games SELECT {game_id}, {self._id(player)}, 'beginner', {state}, 'won', 20, 2, NULL, "
            f"false, NULL, NULL, NULL, NULL, {start}, {end}, {start}, {end}",
        )
        self._each(count, f"move_log SELECT {game_id}, 2, 0, 'dig 0 0'")
        totals = "SELECT player_id, mode, count(*), count(*), 10000 FROM games GROUP BY 1, 2"
        self.run(f"INSERT INTO mode_totals {totals}")

    def add_puzzles(self, count, techniques):
        """After `migrate`. The boards are all alike, and each technique's ratings span 300."""
        kind = f"n % {len(techniques)}"
        names = " ".join(f"WHEN {number} THEN '{name}'" for number, name in enumerate(techniques))
        # The digits that vary come first, so that the ids spread over their range as hashes do.
        puzzle_id = f"substr({self._id('n * 2654435761 % 4294967296')} || '{'0' * 24}', 25)"
        rating = f"900 + {kind} * 160 + n * 7919 % 30011 / 100.0"
        columns = f"{puzzle_id}, NULL, CASE {kind} {names} END, '### 232 1F1', 3, {rating}, 100"
        self._each(count, f"puzzles SELECT {columns}")

    def add_puzzle_answers(self, count, player, order):
        columns = f"{self._id(str(player))}, id, technique, 0, 0, true, {self.time('0')}"
        chosen = f"SELECT {columns} FROM puzzles ORDER BY {order} LIMIT {count}"
        self.run(f"INSERT INTO puzzle_answers {chosen}")

    def add_token(self, number):
        token = f"ms_{number}"
        digest = hashlib.sha256(token.encode()).hexdigest()
        digest = f"'\\x{digest}'::bytea" if self._postgres else f"x'{digest}'"
        owner = self._id(str(number))
        self.run(f"INSERT INTO tokens VALUES ({digest}, {owner}, {owner}, 1, {self.time('0')})")
        return token

    def _database(self):
        return Database(Settings(database_url=self.url, database_timeout=3600))

    def _each(self, count, insert):
        numbers = (
            f"SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count - 1}"
        )
        self.run(f"WITH RECURSIVE numbers(n) AS ({numbers}) INSERT INTO {insert} FROM numbers")

    def run(self, sql):
        if self._postgres:  # The setting skips checking a million foreign keys.
            self._postgres.sql(f"SET session_replication_role = replica; {sql}", self.url)
        else:
            with closing(sqlite3.connect(self.url.removeprefix("sqlite:///"))) as connection:
                connection.executescript(f"PRAGMA cache_size = -500000; {sql}")

    def _id(self, number):
        return (
            f"lpad(to_hex({number}), 32, '0')" if self._postgres else f"printf('%032x', {number})"
        )

    def time(self, seconds):
        if self._postgres:
            return f"timestamptz '2026-01-01Z' + ({seconds}) * interval '1 s'"
        return f"datetime('2026-01-01', ({seconds}) || ' seconds') || '.000000'"


def player_id(number):
    return f"{number:032x}"


def client(api, number, token):
    return Player(api.app, {"player": {"id": player_id(number)}, "token": token})
