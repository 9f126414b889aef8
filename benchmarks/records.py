"""How `records` and `history` grow from 1,000 to 100,000 games, and what records cost a win.

Both players have played on every day of the last year, at random moments within `--hours` a day,
and have left ten games unfinished. With `--before`, a win that sets no record is timed instead,
in turns with the same win in another checkout.
"""

import argparse
import asyncio
import random
import statistics
import subprocess
import sys
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

from app.services import games
from app.services.leaderboards import WonGame
from app.services.records import days, store
from benchmarks.databases import Timings, fillers, print_growth
from tests.support.api import running_app
from tests.support.clock import Clock
from tests.support.filling import client


class Installation(Timings):
    def __init__(self, hours):
        super().__init__()
        self.hours = hours

    async def start(self, stack, filler, count):
        await filler.create_first_tables()
        filler.add_players(1)
        filler.add_won_games(count, player="0")
        token = filler.add_token(0)
        await filler.migrate()
        clock = Clock()
        api = await stack.enter_async_context(running_app(filler.url, clock))
        await api.wait_until_ready()
        self.player = player = client(api, 0, token)
        won = await player.win(await player.new_game(), clock)
        async with api.db.write() as connection:
            await self.count_games(connection, await games.store.find(connection, won["id"]), count)
        for _ in range(10):
            await player.begin(await player.new_game())
        [record] = (await player.read("/v1/players/me/records"))["items"]
        assert record["started"] == count + 10

    async def count_games(self, connection, game, count):
        """Store what playing that many games would have, with one write for each day."""
        rng, totals, by_date = random.Random(1), store.Totals(), defaultdict(list)
        for number in range(count):
            ago = timedelta(days=1 + number % 365, hours=rng.uniform(0, self.hours))
            at, won = game.started_at - ago, WonGame(game, rng.randrange(5000, 60_000))
            is_won = rng.random() < 0.7
            totals.runs.start(game.id)
            (totals.runs.win if is_won else totals.runs.lose)(game.id)
            totals = replace(totals, played=number + 1, won=totals.won + is_won)
            totals.runs = totals.runs.trimmed()
            by_date[at.date()].append(days.sums_of(at, won if is_won else None))
        track = store.Track(game.player_id, game.mode, game.rules)
        for date, sums in by_date.items():
            await store.save_track(connection, track, totals, date, days.added(*sums))

    async def measure(self):
        for path in "records", "history?mode=beginner", "history?mode=beginner&tz=Asia/Kathmandu":
            await self.time(path, self.player.get(f"/v1/players/me/{path}"))


async def compare_sizes(new_filler, *, count, hours, rounds):
    async with AsyncExitStack() as stack:
        installation = partial(Installation, hours)
        await print_growth(stack, installation, new_filler, small=1000, size=count, rounds=rounds)


def compare_wins(new_filler, *, before, rounds):
    here, seconds = Path(__file__).parent, ([], [])
    with ExitStack() as stack:
        winners = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", (here / "winner.py").read_text(), new_filler().url],
                    cwd=checkout,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for checkout in (before, here.parent)
        ]
        for winner in winners:
            winner.stdout.readline()
        for _ in range(rounds):
            for winner, times in zip(winners, seconds, strict=True):
                print(file=winner.stdin, flush=True)
                times.append(float(winner.stdout.readline()))
    then, now = (statistics.median(times) * 1000 for times in seconds)
    print(f"A win that sets no record: {then:.2f} ms before, {now:.2f} now, ratio {now / then:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--games", type=int, default=100_000, help="of the busier player")
    parser.add_argument("--hours", type=int, default=8, help="of play in a day")
    parser.add_argument("--before", type=Path, help="a checkout of another version")
    parser.add_argument("--rounds", type=int, default=60)
    args = parser.parse_args()
    with fillers(args.database) as new_filler:
        if args.before:
            compare_wins(new_filler, before=args.before, rounds=args.rounds)
        else:
            asyncio.run(
                compare_sizes(new_filler, count=args.games, hours=args.hours, rounds=args.rounds)
            )


if __name__ == "__main__":
    main()
