"""For `benchmarks.records`: at each line of input, wins a game and prints the last move's seconds.

It runs on the code of the working directory, which may be an earlier version's.
"""

import asyncio
import sys
import time

from tests.support.api import ok, running_app, winning_digs
from tests.support.clock import Clock


async def timed_win(player, clock):
    game = await player.begin(await player.new_game())
    *digs, last = winning_digs(await player.state(game))
    await player.play(game, *digs)
    clock.advance(seconds=30)
    start = time.perf_counter()
    response = await player.try_moves(game, last)
    return time.perf_counter() - start, ok(response)


async def lose(player, clock):
    await player.resign(await player.begin(await player.new_game()))
    clock.advance(seconds=1)


async def main(database_url):
    clock = Clock()
    async with running_app(database_url, clock) as api:
        await api.wait_until_ready()
        player = await api.sign_up()
        # After 51 wins in 100 games, winning every other game sets no record.
        for _ in range(51):
            await timed_win(player, clock)
        for _ in range(49):
            await lose(player, clock)
        print("ready", flush=True)
        while await asyncio.to_thread(sys.stdin.readline):
            await lose(player, clock)
            seconds, answer = await timed_win(player, clock)
            assert answer["game"]["ranked"]
            assert not answer["outcome"].get("records")
            print(seconds, flush=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
