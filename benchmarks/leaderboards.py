"""How leaderboard requests grow from 10,000 to 1,000,000 players.

Everyone has a time on `beginner` and a count on `wins`, where half of them tie at one win.
Requests go through the whole app in this process, to the two databases in turn, so that both meet
the same noise. Each round adds a winner, so ranks are counted with changes waiting.
"""

import argparse
import asyncio
from contextlib import AsyncExitStack

from benchmarks.databases import Timings, fillers, print_growth
from tests.support.api import running_app, winning_digs
from tests.support.clock import Clock
from tests.support.filling import client, player_id

# This player has a middling time, and on `wins` is deep among those who tie.
MIDDLE = 5550
WINS = "CASE WHEN n % 2 = 0 THEN -1 ELSE -2 - n % 97 END"


class Installation(Timings):
    async def start(self, stack, filler, players):
        await filler.create_first_tables()
        filler.add_players(players)
        filler.add_scores(players, "beginner", "3000 + n * 7919 % 60000")
        filler.add_scores(players, "wins", WINS)
        token = filler.add_token(MIDDLE)
        await filler.migrate()
        self.clock = Clock()
        self.api = await stack.enter_async_context(running_app(filler.url, self.clock))
        await self.api.wait_until_ready()
        self.middle = client(self.api, MIDDLE, token)
        for name in ("beginner", "wins"):
            place = await self.middle.read(f"/v1/leaderboards/{name}/me")
            assert place["total"] == players
            print(f"On {name}, /me is rank {place['entry']['rank']:,} of {players:,}.")

    async def measure(self):
        winner = await self.api.sign_up()
        game = await winner.begin(await winner.new_game())
        *digs, last = winning_digs(await winner.state(game))
        await winner.play(game, *digs)
        self.clock.advance(seconds=30)
        won = await self.time("winning move", winner.try_moves(game, last))
        assert won.json()["game"]["ranked"]
        for name in ("beginner", "wins"):
            path = f"/v1/leaderboards/{name}"
            first = await self.time(f"{name}: first page, with total", self.api.get(path))
            query = {"cursor": first.json()["next_cursor"]}
            await self.time(f"{name}: next page", self.api.get(path, params=query))
            await self.time(f"{name}: /me", self.middle.get(f"{path}/me"))
        friends = {"player_id": [player_id(n * 50) for n in range(200)]}
        await self.time(
            "wins: /me among 200 friends", self.middle.get(f"{path}/me", params=friends)
        )


async def compare(new_filler, *, players, rounds):
    async with AsyncExitStack() as stack:
        await print_growth(stack, Installation, new_filler, size=players, rounds=rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--players", type=int, default=1_000_000, help="in the larger database")
    parser.add_argument("--rounds", type=int, default=60)
    args = parser.parse_args()
    with fillers(args.database) as new_filler:
        asyncio.run(compare(new_filler, players=args.players, rounds=args.rounds))


if __name__ == "__main__":
    main()
