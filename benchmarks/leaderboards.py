"""How leaderboard requests grow from 10,000 to 1,000,000 scores, on PostgreSQL.

All the scores are on one leaderboard, with many ties. Requests go through the whole app in this
process, to the two databases in turn, so that both meet the same noise.
"""

import argparse
import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack

from app.services.paging import Paging
from sqlalchemy import Engine, event

from app.services import leaderboards, tokens
from tests.support.api import Player, ok, running_app, winning_digs
from tests.support.clock import Clock
from tests.support.postgres import Postgres

PATH = "/v1/leaderboards/beginner"
SMALL = 10_000
FILL = """
    SET session_replication_role = replica; -- Skips checking a million foreign keys.
    INSERT INTO players
        SELECT md5(n::text), 'Player ' || n, 'human', '2026-01-01', NULL, false
        FROM generate_series(1, {scores}) n ORDER BY 1;
    INSERT INTO scores
        SELECT id, 'beginner', '', kind, false, 3000 + floor(random() * 60000),
               created_at + random() * interval '100 days', id
        FROM players;
    VACUUM ANALYZE;
"""


class Installation:
    """A filled database, with a cursor nine tenths of the way down and a player half way."""

    def __init__(self, api, clock, scores):
        self.api, self.clock, self.scores = api, clock, scores
        self.seconds = defaultdict(list)

    async def prepare(self):
        board, self.cursor = leaderboards.Leaderboard("beginner"), None
        for tenth in range(1, 10):
            paging = Paging(self.scores // 10, self.cursor)
            page = await leaderboards.page(self.api.db, board=board, kind="human", paging=paging)
            self.cursor = page.next_cursor
            if tenth == 5:
                player = page.items[-1].player
                issued = await tokens.issue(self.api.db, player=player, clock=self.clock)
                self.middle = Player(self.api.app, {"player": {"id": ""}, "token": issued.token})
        deep = await self.api.read(PATH, cursor=self.cursor)
        assert deep["items"][0]["rank"] == self.scores // 10 * 9 + 1
        assert (await self.middle.read(f"{PATH}/me"))["entry"]["rank"] == self.scores // 10 * 5

    async def measure(self):
        winner = await self.api.sign_up()
        game = await winner.begin(await winner.new_game())
        *digs, last = winning_digs(await winner.state(game))
        await winner.play(game, *digs)
        self.clock.advance(seconds=30)
        won = await self._timed("winning move", winner.try_moves(game, last))
        assert won["game"]["ranked"]
        await self._timed("first page", self.api.get(PATH))
        await self._timed("deep page", self.api.get(PATH, params={"cursor": self.cursor}))
        await self._timed("/me in the middle", self.middle.get(f"{PATH}/me"))

    async def count_plan(self):
        """How PostgreSQL runs the statement that counts a player's rank."""
        counts = []

        def note(connection, cursor, statement, parameters, *_):
            if "count(" in statement:
                counts.append((statement, parameters))

        event.listen(Engine, "before_cursor_execute", note)
        await self.middle.read(f"{PATH}/me")
        event.remove(Engine, "before_cursor_execute", note)
        [(statement, parameters)] = counts
        async with self.api.db.read() as connection:
            explain = f"EXPLAIN (ANALYZE, COSTS false, TIMING false) {statement}"
            lines = (await connection.exec_driver_sql(explain, parameters)).scalars()
        wanted = [line for line in lines if " Scan " in line or "Heap Fetches" in line]
        return ", ".join(line.partition(" (actual")[0].strip(" ->") for line in wanted)

    async def _timed(self, name, request):
        start = time.perf_counter()
        response = await request
        self.seconds[name].append(time.perf_counter() - start)
        return ok(response)


async def compare(postgres, *, scores, rounds):
    async with AsyncExitStack() as stack:
        both = []
        for count in (SMALL, scores):
            url, clock = postgres.create_database(), Clock()
            api = await stack.enter_async_context(running_app(url, clock, database_timeout=120))
            await api.wait_until_ready()
            postgres.sql(FILL.format(scores=count), url)
            both.append(Installation(api, clock, count))
            await both[-1].prepare()
        postgres.sql("CHECKPOINT")
        for _ in range(rounds):
            for installation in both:
                await installation.measure()

        print(f"{'median ms':<20}{SMALL:>12,}{scores:>12,}{'ratio':>8}")
        for name in both[0].seconds:
            small, large = (statistics.median(each.seconds[name]) * 1000 for each in both)
            print(f"{name:<20}{small:>12.2f}{large:>12.2f}{large / small:>8.2f}")
        print("The count behind /me:", await both[1].count_plan())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scores", type=int, default=1_000_000, help="in the larger database")
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()
    with Postgres(durable=True) as postgres:
        asyncio.run(compare(postgres, scores=args.scores, rounds=args.rounds))


if __name__ == "__main__":
    main()
