"""One worker streams a 100-player race to many watchers, while the racers move on another.

For each number of watchers it gives the worker's database statements a second, how long a move
takes to reach a watcher, and a bystander's move on the streaming worker beside its idle time.
"""

import argparse
import asyncio
import re
import resource
import statistics
import time
from contextlib import suppress
from itertools import cycle

import uvloop

from benchmarks.bystander import Bystander
from benchmarks.wrk import cpu_seconds, resident_megabytes
from tests.support.api import running_app, winning_digs
from tests.support.postgres import Postgres
from tests.support.server import Server

RACERS = 100
SAFE = 30 * 16 - 99
MOVES_A_SECOND = 20
# Each poll of the standings reads this table twice, for its seats and its rows, and
# nothing else here reads it.
_SCANS = """
    SELECT (idx_scan + seq_scan) / 2 FROM pg_stat_user_tables WHERE relname = 'challenge_players'
"""


class Watcher(asyncio.Protocol):
    """Keeps only the bytes of its last read, so that a thousand cost little here."""

    def __init__(self, path):
        self.path, self.last, self.heard = path, b"", asyncio.Event()

    def connection_made(self, transport):
        transport.write(f"GET {self.path} HTTP/1.1\r\nHost: race\r\n\r\n".encode())

    def data_received(self, data):
        self.last = data
        self.heard.set()

    async def until_told(self, pattern):
        while not re.search(pattern.encode(), self.last):
            self.heard.clear()
            await self.heard.wait()


async def race(racers, watchers, delays):
    """The racers dig in turn. Each move is timed until one of the watchers has seen it."""

    async def time_arrival(watcher, racer, game):
        start, opened = time.perf_counter(), sum(map(str.isdigit, "".join(game["board"])))
        await watcher.until_told(
            f'{racer.id}[^}}]*}},"status":"playing","progress":{opened / SAFE}'
        )
        delays.append(time.perf_counter() - start)

    async with asyncio.TaskGroup() as timers:
        for (racer, game, digs), watcher in zip(cycle(racers), cycle(watchers[::-37])):
            timers.create_task(time_arrival(watcher, racer, await racer.play(game, digs.pop(0))))
            await asyncio.sleep(1 / MOVES_A_SECOND)


async def measure(postgres, url, server, bystander, seconds):
    async with running_app(url) as other:
        challenge, racers = await (await other.sign_up()).new_challenge("expert"), []
        for _ in range(RACERS):
            racer = await other.sign_up()
            game = await racer.attempt(challenge)
            racers.append(
                (
                    racer,
                    game,
                    list(racers[0][2]) if racers else winning_digs(await racer.state(game)),
                )
            )
        path, port = f"/v1/challenges/{challenge['id']}/events", int(server.url.rpartition(":")[2])
        idle, watchers = bystander.measure(2).result(), []
        print("watchers  polls/s  CPU %     MB  reach p50 ms    max   idle    p50  ratio    p99")
        for count in (1, 100, 1000):
            while len(watchers) < count:
                connect = asyncio.get_running_loop().create_connection
                watchers.append((await connect(lambda: Watcher(path), "127.0.0.1", port))[1])
                await watchers[-1].until_told("standings")
            delays, pid = [], server.process.pid
            racing = asyncio.create_task(race(racers, watchers, delays))
            await asyncio.sleep(1.5)  # PostgreSQL publishes its counts once a second.
            start, cpu, polls = (
                time.perf_counter(),
                cpu_seconds(pid),
                int(postgres.sql(_SCANS, url)),
            )
            busy = await asyncio.wrap_future(bystander.measure(seconds))
            racing.cancel()
            took, cpu = time.perf_counter() - start, cpu_seconds(pid) - cpu
            polls = int(postgres.sql(_SCANS, url)) - polls
            with suppress(asyncio.CancelledError):
                await racing
            print(
                f"{count:>8}{polls / took:>9.1f}{cpu / took * 100:>7.0f}"
                f"{resident_megabytes(pid):>7.0f}"
                f"{statistics.median(delays) * 1000:>14.0f}"
                f"{max(delays) * 1000:>7.0f}{idle.p50_ms:>7.1f}"
                f"{busy.p50_ms:>7.1f}{busy.p50_ms / idle.p50_ms:>7.1f}{busy.p99_ms:>7.0f}",
                flush=True,
            )
        start = time.perf_counter()
        server.process.terminate()
        await asyncio.to_thread(server.process.wait)
        print(f"SIGTERM ended the worker and its streams in {time.perf_counter() - start:.1f} s.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=8, help="of each measurement")
    args = parser.parse_args()
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with Postgres() as postgres:
        url = postgres.create_database()
        with Server(url) as server, Bystander(server.url) as bystander:
            uvloop.run(measure(postgres, url, server, bystander, args.seconds))


if __name__ == "__main__":
    main()
