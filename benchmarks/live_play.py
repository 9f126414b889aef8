"""What live play costs one worker, beside another checkout that plays over HTTP, in the same run.

Both are on PostgreSQL with durable commits, and every move has an idempotency key. Get the other
checkout with `git worktree add`.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import resource
import statistics
import sys
import time
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import uvloop

from benchmarks.bystander import Bystander
from benchmarks.workloads import LIMITS_ON
from benchmarks.wrk import cpu_seconds, resident_megabytes
from tests.support.postgres import Postgres
from tests.support.server import Server

CLICKS_A_SECOND = 3
UPGRADE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def frame(message, opcode=1):
    """A client's frame, with a mask that changes nothing."""
    data = message if isinstance(message, bytes) else json.dumps(message).encode()
    size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
    return bytes([0x80 | opcode]) + size + bytes(4) + data


class Player:
    """Flags and unflags one cell of an expert game.

    It writes both protocols itself, because a client library would use more CPU than the server.
    """

    async def start(self, server):
        self.port, self.token = int(server.rpartition(":")[2]), ""
        self.keys, self.prefix = count(), os.urandom(8).hex()
        await self.connect(over_socket=False)
        self.token = (await self.post("/v1/players", {}))["token"]
        await self.new_game()
        return self

    async def new_game(self, **size):
        self.game_id = (await self.post("/v1/games", size or {"mode": "expert"}))["id"]
        dig = {"moves": [{"action": "dig", "x": 3, "y": 3}]}
        game = (await self.post(f"/v1/games/{self.game_id}/moves", dig))["game"]
        self.y, self.x = divmod("".join(game["board"]).index("#"), game["width"])

    async def connect(self, *, over_socket):
        self.over_socket = over_socket
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        if over_socket:
            self.writer.write(UPGRADE)
            await self.reader.readuntil(b"\r\n\r\n")
            self.writer.write(frame({"type": "hello", "token": self.token}))
            assert b'"welcome"' in await self.receive()

    async def post(self, path, body):
        data = json.dumps(body)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {self.token}\r\n"
            f"Idempotency-Key: {self.prefix}{next(self.keys)}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 20"), answer
        return json.loads(answer)

    async def receive(self):
        while True:
            kind, size = await self.reader.readexactly(2)
            if size >= 126:
                size = int.from_bytes(await self.reader.readexactly(2 if size == 126 else 8))
            data = await self.reader.readexactly(size)
            if kind != 0x89:
                return data
            self.writer.write(frame(data, opcode=10))

    def message(self, moves, key=None):
        key = key or f"{self.prefix}{next(self.keys)}"
        return frame({"type": "moves", "id": key, "game_id": self.game_id, "moves": moves})

    async def click(self, number):
        moves = [{"action": "unflag" if number % 2 else "flag", "x": self.x, "y": self.y}]
        if self.over_socket:
            self.writer.write(self.message(moves))
            assert b'"result"' in await self.receive()
        else:
            await self.post(f"/v1/games/{self.game_id}/moves", {"moves": moves})


async def players(server, number, *, over_socket):
    async def one():
        async with at_once:
            player = await Player().start(server.url)
            if over_socket:
                player.writer.close()
                await player.connect(over_socket=True)
            return player

    at_once = asyncio.Semaphore(8)
    return await asyncio.gather(*(one() for _ in range(number)))


def hang_up(group):
    for player in group:
        player.writer.close()


async def cpu_a_move(server, group, moves):
    """Microseconds. Each player clicks again as soon as they are answered."""

    async def play(player):
        for number in range(moves):
            await player.click(number)

    for player in group:  # The server closes a connection that was left unread for long.
        player.writer.close()
        await player.connect(over_socket=player.over_socket)
    before = cpu_seconds(server.process.pid)
    await asyncio.gather(*map(play, group))
    return (cpu_seconds(server.process.pid) - before) / moves / len(group) * 1e6


async def compare_cpu(other, this, args):
    print("µs of CPU a move   other, HTTP    HTTP  ratio  socket  ratio")
    for connections, moves in (1, 400), (64, 30):
        sides = [(other, False), (this, False), (this, True)]
        groups = [(s, await players(s, connections, over_socket=over)) for s, over in sides]
        # In turns, so that a change in the machine's speed falls on all three.
        rounds = [[await cpu_a_move(*each, moves) for each in groups] for _ in range(args.rounds)]
        theirs, http, socket = map(statistics.median, zip(*rounds, strict=True))
        name = f"{connections} connections"
        print(f"{name:<18}{theirs:>12.0f}{http:>8.0f}{http / theirs:>7.2f}", end="")
        print(f"{socket:>8.0f}{socket / theirs:>7.2f}", flush=True)
        for _, group in groups:
            hang_up(group)


async def slowest_percent(group, seconds):
    """Milliseconds from when a click was due to its answer, so a queue at the client counts."""

    async def play(player):
        first = time.perf_counter() + random.random() / CLICKS_A_SECOND
        for number in range(seconds * CLICKS_A_SECOND):
            due = first + number / CLICKS_A_SECOND
            await asyncio.sleep(due - time.perf_counter())
            await player.click(number)
            waits.append(time.perf_counter() - due)

    waits = []
    await asyncio.gather(*map(play, group))
    return statistics.quantiles(waits, n=100)[98] * 1000


async def compare_capacity(other, this, args):
    print("Players at 3 clicks a second, and the milliseconds within which 99% are answered")
    for name, server, over_socket in ("other, HTTP", other, False), ("socket", this, True):
        group, wanted, p99 = [], 400 if over_socket else 80, 0
        while p99 <= 100:
            group += await players(server, wanted - len(group), over_socket=over_socket)
            p99 = min([await slowest_percent(group, 4) for _ in range(2)])
            print(f"{name:<18}{wanted:>12}{p99:>8.0f}", flush=True)
            wanted = wanted * 5 // 4
        hang_up(group)


async def beside(bystander):
    return (await asyncio.wrap_future(bystander.measure(3))).p50_ms


async def idle_sockets(_, this, args):
    with Bystander(this.url) as bystander:
        owners = await players(this, 250, over_socket=False)
        idle, before = await beside(bystander), resident_megabytes(this.process.pid)
        group = [Player() for _ in range(5000)]
        for number, player in enumerate(group):
            player.port, player.token = owners[0].port, owners[number % 250].token
            await player.connect(over_socket=True)
        answering_pings = [asyncio.create_task(each.receive()) for each in group]
        grown, busy = resident_megabytes(this.process.pid) - before, await beside(bystander)
        assert not any(task.done() for task in answering_pings)
        print(
            f"5,000 idle sockets: {grown:.0f} MB more, a bystander at {busy / idle:.1f} times idle"
        )
        for task in answering_pings:
            task.cancel()
        hang_up([*group, *owners])


def _wasted(player, number):
    return [{"action": "chord", "x": player.x, "y": player.y}] * number


# What one socket sends again and again, with no wait for an answer.
FLOODS = {
    "single clicks": lambda player: player.message(_wasted(player, 1)),
    "200 moves a message": lambda player: player.message(_wasted(player, 200)),
    "1,000 moves a message": lambda player: player.message(_wasted(player, 1000)),
    "one message again": lambda player: player.message(_wasted(player, 200), key="again"),
    "invalid messages": lambda player: frame({"type": "moves", "id": "x" * 64}),
    "pings": lambda player: frame(b"x" * 125, opcode=9) * 100,
    "rubbish": lambda player: frame(b"x" * 100),
}


async def _flood(url, name, started):
    """One player's 20 sockets, which connect again whenever they are closed."""

    async def read(player):
        with suppress(OSError):
            while await player.reader.read(1 << 16):
                pass

    async def send(player):
        while True:
            with suppress(OSError, AssertionError, asyncio.IncompleteReadError):
                await player.connect(over_socket=True)
                reading = asyncio.create_task(read(player))
                while not reading.done():
                    player.writer.write(FLOODS[name](player))
                    await player.writer.drain()
                    await asyncio.sleep(0)
                await reading
            player.writer.close()
            await asyncio.sleep(0.05)

    owner, group = await Player().start(url), []
    for _ in range(20):
        await owner.new_game()
        group.append(player := Player())
        vars(player).update(vars(owner))
    started.set()
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*map(send, group)), 20)


def flood(*arguments):
    uvloop.run(_flood(*arguments))


async def worst_clients(_, this, args):
    context = multiprocessing.get_context("spawn")
    with Bystander(this.url) as bystander:
        for name in FLOODS:
            idle, started = await beside(bystander), context.Event()
            process = context.Process(target=flood, args=(this.url, name, started))
            process.start()
            await asyncio.to_thread(started.wait, 30)
            await asyncio.sleep(1.5)  # Until the buffers on the way are full.
            busy = await beside(bystander)
            process.kill()
            process.join()
            print(
                f"A bystander beside {name:<24}{idle:>6.1f} ms idle{busy / idle:>6.1f} times that"
            )
            await asyncio.sleep(2)


PARTS = {
    "cpu": compare_cpu,
    "capacity": compare_capacity,
    "idle": idle_sockets,
    "fairness": worst_clients,
}


def command_in(checkout):
    start = f"import sys; sys.path.insert(0, {str(checkout)!r}); import app.cli; app.cli.main()"
    return [sys.executable, "-c", start]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--rounds", type=int, default=5, help="to take the median of")
    args = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True))
        servers = [
            stack.enter_context(
                Server(postgres.create_database(), command=command_in(each), **LIMITS_ON)
            )
            for each in (args.other.resolve(), Path.cwd())
        ]
        for part in args.only:
            uvloop.run(PARTS[part](*servers, args))


if __name__ == "__main__":
    main()
