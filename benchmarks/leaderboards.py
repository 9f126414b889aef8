"""How leaderboard requests grow from 10,000 to 1,000,000 players.

Everyone has a time, a no-guess speed and a no-guess mastery on `beginner`, and a count on `wins`,
where half of them tie at one win. Requests go through the whole app in this process, to the two
databases in turn, so that both meet the same noise. Each round adds winners, so ranks are counted
with changes waiting.
"""

import argparse
import asyncio
from contextlib import AsyncExitStack

from app.services.leaderboards import Leaderboard
from benchmarks.databases import Timings, fillers, print_growth
from tests.support.api import running_app, winning_digs
from tests.support.clock import Clock
from tests.support.filling import client, player_id

# This player has a middling time, and on `wins` is deep among those who tie.
MIDDLE = 5550
# Each leaderboard's name, `rules` and `by`, and SQL for the sort key of player `n`.
BOARDS = {
    ("beginner", "standard", "time"): "3000 + n * 7919 % 60000",
    ("beginner", "no_guess", "speed"): "-200 - n * 7919 % 3000",
    ("beginner", "no_guess", "mastery"): "-1 - n % 97",
    ("wins", "standard", "time"): "CASE WHEN n % 2 = 0 THEN -1 ELSE -2 - n % 97 END",
}


class Installation(Timings):
    async def start(self, stack, filler, players):
        await filler.create_first_tables()
        filler.add_players(players)
        for board, sort_key in BOARDS.items():
            filler.add_scores(players, Leaderboard.named(*board).name, sort_key)
        token = filler.add_token(MIDDLE)
        await filler.migrate()
        self.clock = Clock()
        self.api = await stack.enter_async_context(running_app(filler.url, self.clock))
        await self.api.wait_until_ready()
        self.middle = client(self.api, MIDDLE, token)
        for name, rules, by in BOARDS:
            place = await self.middle.read(f"/v1/leaderboards/{name}/me", rules=rules, by=by)
            assert place["total"] == players
            print(f"On {name} by {by}, /me is rank {place['entry']['rank']:,} of {players:,}.")

    async def measure(self):
        winner = await self.api.sign_up()
        await winner.win(await winner.new_game(no_guess=True), self.clock)
        game = await winner.begin(await winner.new_game())
        *digs, last = winning_digs(await winner.state(game))
        await winner.play(game, *digs)
        self.clock.advance(seconds=30)
        won = await self.time("a first winning move", winner.try_moves(game, last))
        assert won.json()["game"]["ranked"]
        friends = {"player_id": [player_id(n * 50) for n in range(200)]}
        for name, rules, by in BOARDS:
            path, query = f"/v1/leaderboards/{name}", {"rules": rules, "by": by}
            title = name if name == "wins" else by
            first = await self.time(f"{title}: first page", self.api.get(path, params=query))
            cursor = {"cursor": first.json()["next_cursor"]}
            await self.time(f"{title}: next page", self.api.get(path, params=query | cursor))
            await self.time(f"{title}: /me", self.middle.get(f"{path}/me", params=query))
            among_friends = self.middle.get(f"{path}/me", params=query | friends)
            await self.time(f"{title}: /me among 200 friends", among_friends)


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
