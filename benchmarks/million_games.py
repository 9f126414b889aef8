"""A million games that release 1.0 stored: how long they take to migrate, and what they slow.

One player has half of the games. Each request is theirs, and is timed beside the same request on
10,000 games. Then the plan of every statement that the requests and `prune` ran is checked for a
scan of a whole table.
"""

import argparse
import asyncio
import re
from contextlib import AsyncExitStack

from sqlalchemy import Engine, event

from app.engine import flag, unflag
from app.services.upkeep import prune
from benchmarks.databases import Timings, fillers, print_growth
from tests.support.api import HOST_KEY, Host, running_app, winning_digs
from tests.support.clock import Clock
from tests.support.filling import client

# The tables that the filling makes large. Any other is so short here that a scan is the best plan.
_SCAN = re.compile(
    r"(?:Seq Scan on|^SCAN) (games|click_log|players|scores|mode_totals)(?:_\d)?\b.*"
)


class Installation(Timings):
    async def start(self, stack, filler, games):
        await filler.create_first_tables()
        filler.add_players(games // 20)
        filler.add_won_games(games, player=f"n % 2 * (n / 2 % {games // 20})")
        token = filler.add_token(0)
        print(f"{games:,} games migrate in {await filler.migrate():.1f} s.", flush=True)
        self.clock = Clock()
        self.api = await stack.enter_async_context(
            running_app(filler.url, self.clock, host_key=HOST_KEY)
        )
        await self.api.wait_until_ready()
        self.player, self.host = client(self.api, 0, token), Host(self.api.app)

    async def measure(self):
        player, host = self.player, self.host

        async def post(path, **body):
            name = "POST " + re.sub("[0-9a-f]{32}", "{id}", path)
            return (await self.time(name, player.post(f"/v1/{path}", json=body or None))).json()

        game = await player.begin(await post("games", mode="beginner"))
        self.clock.advance(seconds=30)
        await self.time("a move", player.try_moves(game, flag(8, 0), key=game["id"]))
        await player.play(game, unflag(8, 0))
        await self.time(
            "a winning move", player.try_moves(game, *winning_digs(await player.state(game)))
        )
        share = await post(f"games/{game['id']}/share")
        challenge = await post("challenges", mode="beginner")
        for start in ["daily/2026-06-15/games", f"challenges/{challenge['id']}/games"]:
            await player.lose(await post(start))
        await post("daily/spares", days=7)
        for path in [
            *("games", "games?mode=daily", "games?status=playing", "games?mode=expert&status=won"),
            *("games?rules=classic", "games?shared=true", "games?shared=true&mode=beginner"),
            *("players/me/records", "players/me/history?mode=beginner"),
            *(f"games/{game['id']}/replay", f"shares/{share['id']}"),
            *("players/me/stats", "players/me/daily", "players/me/tokens"),
            *("challenges", f"challenges/{challenge['id']}/standings"),
            "leaderboards/beginner/me?period=2026-01",
            "leaderboards/beginner/me?by=speed",
            *("host/players", "host/players?external_id=a", "host/events"),
        ]:
            caller = host if path.startswith("host") else player
            await self.time(
                "GET " + re.sub("[0-9a-f]{32}", "{id}", path), caller.get(f"/v1/{path}")
            )

    async def do_the_rest(self):
        """What is too rare to time, for the sake of its plans."""
        user, guest = await self.host.log_in("user"), await self.api.sign_up()
        for each in user, guest:
            await each.win(await each.daily(), self.clock)
        await guest.post("/v1/players/me/recovery-code")
        await self.api.post("/v1/players/recover", json={"code": "A"})
        await self.host.log_in("user", guest)
        await self.host.change(user, hidden=True)
        await user.export()
        await user.delete("/v1/players/me")
        await prune(self.api.services)

    async def find_scans(self):
        statements = {}

        def note(connection, cursor, statement, parameters, context, is_many):
            if re.match("SELECT|WITH|UPDATE|DELETE", statement):
                statements[statement] = parameters[0] if is_many else parameters

        event.listen(Engine, "before_cursor_execute", note)
        await self.measure()
        await self.do_the_rest()
        event.remove(Engine, "before_cursor_execute", note)
        explain = "EXPLAIN" if self.api.db.is_postgres else "EXPLAIN QUERY PLAN"
        scans = []
        for statement, parameters in statements.items():
            async with self.api.db.read() as connection:
                plan = await connection.exec_driver_sql(f"{explain} {statement}", parameters)
            scans += [(found[0], statement) for row in plan if (found := _SCAN.search(row[-1]))]
        print(f"Of {len(statements)} statements, {len(scans)} scan a large table or its index.")
        for scan, statement in scans:
            print(f"  {scan}\n    {' '.join(statement.split())}")


async def compare(new_filler, *, games, rounds):
    async with AsyncExitStack() as stack:
        large = await print_growth(stack, Installation, new_filler, size=games, rounds=rounds)
        await large.find_scans()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--games", type=int, default=1_000_000, help="in the larger database")
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    with fillers(args.database) as new_filler:
        asyncio.run(compare(new_filler, games=args.games, rounds=args.rounds))


if __name__ == "__main__":
    main()
