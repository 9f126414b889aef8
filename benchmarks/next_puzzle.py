"""What the next puzzle costs beside a move, and where simulated players' ratings settle.

The pool has 100,000 puzzles. The player has answered the 10,000 nearest to their rating, which is
the worst case, or a random tenth. Requests go through the whole app in this process.
"""

import argparse
import asyncio
import random
import statistics
import uuid

from app import solver
from app.engine import flag, unflag
from benchmarks.databases import Timings, fillers
from tests.routers.test_puzzles import answer, next_puzzle
from tests.support.api import running_app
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
    timings = Timings()
    async with running_app(filler.url) as api:
        await api.wait_until_ready()
        nearest, scattered = (client(api, *each) for each in enumerate(tokens))
        game = await nearest.begin(await nearest.new_game("expert"))
        y, x = divmod("".join(game["board"]).index("#"), 30)
        for number in range(rounds):
            move = (unflag if number % 2 else flag)(x, y)
            await timings.time("a move", nearest.try_moves(game, move))
            for name, player, body, key in (
                ("next, a random tenth answered", scattered, {}, None),
                ("next, the nearest answered", nearest, {}, None),
                ("the same, of one technique", nearest, {"technique": "overlap"}, None),
                ("the same, with a key", nearest, {}, str(uuid.uuid4())),
            ):
                headers = key and {"Idempotency-Key": key}
                request = player.post("/v1/puzzles/next", json=body, headers=headers)
                await timings.time(name, request)
    move = statistics.median(timings.seconds["a move"])
    print(f"{'':<32}{'median ms':>10}{'in moves':>10}  (target: 3 or less)")
    for name, seconds in timings.seconds.items():
        median = statistics.median(seconds)
        print(f"{name:<32}{median * 1000:>10.2f}{median / move:>10.2f}")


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
