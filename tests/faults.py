"""Clients play through two replicas while those are killed and PostgreSQL crashes. Then an audit.

They switch between HTTP and the socket in mid-game, and also between the tries of one move.

The test suite runs one round. For a long run: python -m tests.faults --rounds 334 --seed 7
The seed fixes the order of the faults and the clients' dice, but not the mines or the timing.
"""

import argparse
import asyncio
import json
import math
import os
import random
import signal
import sys
import uuid
from collections import Counter, defaultdict
from contextlib import ExitStack
from datetime import date
from functools import partial

import httpx
from sqlalchemy import select
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from app import engine
from app.config import Settings
from app.db import Database
from app.db.tables import games
from app.services.games import store
from app.solver import analyze
from tests.support import recount
from tests.support.api import as_json, ok, winning_digs
from tests.support.postgres import Postgres
from tests.support.recount import History
from tests.support.server import Server

SECRET = "faults"
REPLICA = {
    "command": [sys.executable, "-m", "tests.support.respawning"],
    "daily_secret": SECRET,
    "database_pool_size": 2,  # Each fault opens the connections anew, which is much of its cost.
    "log_level": "warning",
}
PLAYERS = 4
# The two ends of the Earth never share a date, so a player's two devices build one streak.
ZONES = ["Etc/GMT+12", "Pacific/Kiritimati"]
ANSWERS_BETWEEN_FAULTS = range(5, 25)
# Clients play this much longer, through the fault, and then rest until it has been mended.
ANSWERS_AFTER_A_FAULT = 5


class Run:
    """The clients, and everything that they were told is stored."""

    def __init__(self, http, replicas):
        self.http = http
        self.replicas = replicas
        self.counts = Counter()
        self.moves = {}
        self.last_seen = {}
        self.tokens = {}
        self.progress = asyncio.Condition()
        self.answers_wanted = 0
        self.stopping = False

    async def call(self, rng, method, path, **options):
        """Try any replica, until one answers."""
        while True:
            url = rng.choice(self.replicas).url + path
            try:
                response = await self.http.request(method, url, **options)
                if response.status_code != 503:
                    return ok(response)
            except httpx.ConnectError:
                pass
            except httpx.TransportError:
                self.counts["requests cut off"] += 1
            self.counts["retries"] += 1
            await asyncio.sleep(0.2)

    async def change(self, rng, token, path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
        answer = await self.call(rng, "POST", path, json=body, headers=headers)
        if rng.random() < 0.1:  # As if that answer had been lost on its way.
            assert await self.call(rng, "POST", path, json=body, headers=headers) == answer
        return await self.note(answer.get("game", answer))

    async def play(self, rng, token, game, moves):
        """Over the socket, each move is a message of its own, sent without waiting."""
        path, headers = f"/v1/games/{game['id']}", {"Authorization": f"Bearer {token}"}
        if rng.random() < 0.5:
            return await self.change(rng, token, f"{path}/moves", {"moves": as_json(moves)})
        unanswered = {str(uuid.uuid4()): {"moves": as_json([move])} for move in moves}
        while unanswered:
            if rng.random() < 0.2:
                key = next(iter(unanswered))
                options = {"json": unanswered[key], "headers": headers | {"Idempotency-Key": key}}
                await self.call(rng, "POST", f"{path}/moves", **options)
                del unanswered[key]
                continue
            try:
                await self.over_socket(rng, token, game, unanswered)
            except (OSError, WebSocketException):
                self.counts["retries"] += 1
                await asyncio.sleep(0.2)
        return await self.note(await self.call(rng, "GET", path, headers=headers))

    async def over_socket(self, rng, token, game, unanswered):
        url = rng.choice(self.replicas).url.replace("http", "ws") + "/v1/socket"
        async with connect(url, proxy=None, open_timeout=60) as socket:
            await socket.send(json.dumps({"type": "hello", "token": token}))
            for key, body in unanswered.items():
                message = {"type": "moves", "id": key, "game_id": game["id"], **body}
                await socket.send(json.dumps(message))
            # Sometimes hang up while moves are under way, so that their retries race them.
            while unanswered and rng.random() > 0.05:
                answer = json.loads(await socket.recv())
                if answer["type"] == "result":
                    assert answer["id"] == next(iter(unanswered))
                    del unanswered[answer["id"]]
                    self.counts["socket answers"] += 1
                elif answer["type"] == "problem":
                    assert answer["problem"]["status"] == 503, answer

    async def note(self, game):
        self.last_seen[game["id"]] = game
        self.counts["answers"] += 1
        async with self.progress:
            self.progress.notify_all()
            await self.progress.wait_for(lambda: self.counts["answers"] < self.answers_wanted)
        return game

    async def device(self, rng, token, zone):
        while not self.stopping:
            if rng.random() < 0.3:
                day = (await self.call(rng, "GET", "/v1/daily", params={"tz": zone}))["date"]
                game = await self.change(rng, token, f"/v1/daily/{day}/games")
            else:
                game = await self.change(rng, token, "/v1/games", {"mode": "beginner"})
            assert game["id"] not in self.moves
            self.moves[game["id"]] = []
            while game["status"] in ("ready", "playing"):
                path = f"/v1/games/{game['id']}"
                if rng.random() < 0.01:
                    game = await self.change(rng, token, f"{path}/resign")
                    break
                moves = self.choose(rng, game)
                game = await self.play(rng, token, game, moves)
                self.moves[game["id"]] += moves

    def choose(self, rng, game):
        """Moves that each change the board. The flag and unflag would do so again if repeated."""
        if game["date"]:
            state = engine.daily_game(date.fromisoformat(game["date"]), SECRET)
            digs = winning_digs(engine.apply(state, *self.moves[game["id"]]))[:20]
        else:
            digs = [engine.dig(*rng.choice(analyze(game["board"], game["mines"]).safest.cells))]
        _, x, y = digs[0]
        return [engine.flag(x, y), engine.unflag(x, y), *digs]

    async def let_them_play(self, answers, *, then=ANSWERS_AFTER_A_FAULT):
        """Returns after that many answers, while the next requests are in flight."""
        goal = self.counts["answers"] + answers
        self.answers_wanted = goal + then
        async with asyncio.timeout(120), self.progress:
            self.progress.notify_all()
            await self.progress.wait_for(lambda: self.counts["answers"] >= goal)


async def audit_games(run, database_url):
    """Every acknowledged move is stored exactly once, and every game equals its log."""
    async with Database(Settings(database_url=database_url)) as db:
        async with db.read() as connection:
            rows = await connection.execute(select(*store.COLUMNS).order_by(games.c.finished_at))
        stored = [store.game_of(row) for row in rows]
        assert {game.id for game in stored} == set(run.moves)
        for game in stored:
            logged = [click.move for click in await store.read_log(db, game)]
            assert logged == run.moves[game.id]
            assert game.wasted_clicks == 0
            replayed = engine.apply(engine.restart(game.state), *logged)
            assert game.state == (replayed if replayed.is_over else engine.resign(replayed))
            told = run.last_seen[game.id]
            assert (game.version, game.state.status) == (told["version"], told["status"])
    return stored


async def audit_scores(run, rng, stored):
    """Stats, records, histories and leaderboards equal a recount of what the clients were told."""
    boards = defaultdict(dict)
    for player, token in run.tokens.items():
        history = History(player, [run.last_seen[g.id] for g in stored if g.player_id == player])
        read = partial(run.call, rng, "GET", headers={"Authorization": f"Bearer {token}"})
        stats = await read("/v1/players/me/stats")
        assert {mode["mode"]: mode for mode in stats["modes"]} == recount.modes_of(history)
        assert (await read("/v1/players/me/records"))["items"] == recount.records_of(history)
        days = await read("/v1/players/me/history?mode=beginner")
        assert days["items"] == recount.days_of(history, "beginner", "standard", "UTC")
        run.counts["wins"] += stats["games_won"]
        for board, (value, _, _) in recount.scores_of(history).items():
            boards[board][player] = value

    for (path, period), values in boards.items():
        page = await run.call(rng, "GET", recount.url_of(path, period, kind="bot"))
        found = {entry["player"]["id"]: entry["value"] for entry in page["items"]}
        assert (found, page["total"]) == (values, len(values))
        assert list(found.values()) == sorted(found.values(), reverse=recount.sign_of(path) < 0)
        run.counts["leaderboards"] += 1


async def kill_replica(replica):
    os.kill(int(replica.log.rpartition("Forked")[2].split()[0]), signal.SIGKILL)
    await asyncio.to_thread(replica.wait_until_ready)


async def crash_postgres(postgres):
    postgres.crash()
    await asyncio.to_thread(postgres.start)


async def play_through_faults(postgres, *, rounds, seed):
    """Returns counts of what happened. Raises AssertionError if anything was lost or doubled."""
    rng, database_url = random.Random(seed), postgres.create_database()
    with ExitStack() as stack:
        replicas = [stack.enter_context(Server(database_url, **REPLICA)) for _ in "ab"]
        faults = [(crash_postgres, postgres), *((kill_replica, each) for each in replicas)]
        async with httpx.AsyncClient(timeout=60, trust_env=False) as http:
            run = Run(http, replicas)
            async with asyncio.TaskGroup() as devices:
                for _ in range(PLAYERS):
                    player = await run.call(rng, "POST", "/v1/players", json={"kind": "bot"})
                    run.tokens[player["player"]["id"]] = player["token"]
                    for zone in ZONES:
                        dice = random.Random(rng.random())
                        devices.create_task(run.device(dice, player["token"], zone))
                for _ in range(rounds):
                    for fault, victim in rng.sample(faults, len(faults)):
                        await run.let_them_play(rng.choice(ANSWERS_BETWEEN_FAULTS))
                        await fault(victim)
                        run.counts["faults"] += 1
                run.stopping = True
                await run.let_them_play(0, then=math.inf)
            await audit_scores(run, rng, await audit_games(run, database_url))
    return {**run.counts, "games": len(run.moves), "moves": sum(map(len, run.moves.values()))}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=30, help="of three faults each")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Unwind as for Ctrl-C, or the replicas and PostgreSQL would outlive this process.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # Only processes crash here, and the system keeps their writes. So no fsync is needed.
    with Postgres() as postgres:
        counts = asyncio.run(play_through_faults(postgres, rounds=args.rounds, seed=args.seed))
    print("Nothing lost, nothing twice:", ", ".join(f"{n} {name}" for name, n in counts.items()))


if __name__ == "__main__":
    main()
