"""What the next puzzle costs beside a move, and where simulated players' ratings settle.

The pool has 100,000 puzzles. The player has answered the 10,000 nearest to their rating, which is
the worst case, or a random tenth. Requests go through the whole app in this process.
"""

import argparse
import asyncio
import random
import statistics
import time
import uuid
from collections import defaultdict

from app import solver
from app.engine import flag, unflag
from benchmarks.databases import fillers
from tests.routers.test_puzzles import answer, next_puzzle
from tests.support.api import ok, running_app
from tests.support.filling import client

POOL, ANSWERED = 100_000, 10_000
STRENGTHS = (900, 1200, 1500, 1800, 2100)


async def time_next_puzzle(filler, rounds):
    await filler.create_first_tables()
    filler.add_players(2)
    tokens = [filler.add_token(number) for number in (0, 1)]
    await filler.migrate()
    filler.add_puzzles(POOL, solver.PUZZLE_TECHNIQUES)
    filler.add_puzzle_answers(ANSWERED, player=0, order="abs(rating - 1500)")
    filler.add_puzzle_answers(ANSWERED, player=1, order="id")
    await filler.migrate()  # This also analyses the tables.
    wall, cpu = defaultdict(list), defaultdict(list)

    async def measure(name, request):
        start, cpu_start = time.perf_counter(), time.process_time()
        ok(await request)
        wall[name].append(time.perf_counter() - start)
        cpu[name].append(time.process_time() - cpu_start)

    async with running_app(filler.url) as api:
        await api.wait_until_ready()
        nearest, scattered = (client(api, *each) for each in enumerate(tokens))
        game = await nearest.begin(await nearest.new_game("expert"))
        y, x = divmod("".join(game["board"]).index("#"), 30)
        for number in range(rounds):
            move = (unflag if number % 2 else flag)(x, y)
            await measure("a move", nearest.try_moves(game, move))
            for name, player, body, key in (
                ("next, a random tenth answered", scattered, {}, None),
                ("next, the nearest answered", nearest, {}, None),
                ("the same, of one technique", nearest, {"technique": "overlap"}, None),
                ("the same, with a key", nearest, {}, str(uuid.uuid4())),
            ):
                headers = key and {"Idempotency-Key": key}
                request = player.post("/v1/puzzles/next", json=body, headers=headers)
                await measure(name, request)
    print(f"{'medians (target: 3 moves)':<32}{'ms':>8}{'moves':>8}{'CPU ms':>8}{'moves':>8}")
    for name in wall:
        print(f"{name:<32}", end="")
        for times in wall, cpu:
            median, move = statistics.median(times[name]), statistics.median(times["a move"])
            print(f"{median * 1000:>8.2f}{median / move:>8.2f}", end="")
        print()


async def settle_ratings(url, answers):
    """A player of a true strength beats a technique's true difficulty by Elo's formula."""
    difficulty = dict(zip(solver.PUZZLE_TECHNIQUES, range(1000, 2200, 200), strict=True))
    rng = random.Random(0)
    async with running_app(url) as api:
        players = {strength: await api.sign_up() for strength in STRENGTHS}
        print(f"\n{'answers':<10}" + "".join(f"{f'strength {each}':>15}" for each in players))
        for number in range(1, answers + 1):
            ratings = []
            for strength, player in players.items():
                puzzle = await next_puzzle(player)
                technique = solver.lesson(puzzle["board"], puzzle["mines"]).technique
                chance = 1 / (1 + 10 ** ((difficulty[technique] - strength) / 400))
                verdict = await answer(player, puzzle, correct=rng.random() < chance)
                ratings.append(verdict["rating_after"])
            if number in (10, 30, 100, answers):
                print(f"{number:<10}" + "".join(f"{each:>15}" for each in ratings))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--answers", type=int, default=100, help="of each simulated player")
    args = parser.parse_args()
    with fillers(args.database) as new_filler:
        asyncio.run(time_next_puzzle(new_filler(), args.rounds))
        asyncio.run(settle_ratings(new_filler().url, args.answers))


if __name__ == "__main__":
    main()
