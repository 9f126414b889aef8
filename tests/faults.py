"""Clients play through two replicas while those are killed and PostgreSQL crashes. Then an audit.

The test suite runs one round. For a long run: python -m tests.faults --rounds 30 --seed 7
The seed fixes the order of the faults and the clients' dice, but not the mines or the timing.
"""

import argparse
import asyncio
import random
import signal
import uuid
from collections import Counter, defaultdict
from contextlib import ExitStack
from datetime import date, datetime

import httpx
from sqlalchemy import select

from app import engine
from app.config import Settings
from app.db import Database
from app.db.tables import games
from app.services.games import store
from app.solver import analyze
from tests.support.api import as_json, ok, winning_digs
from tests.support.postgres import Postgres
from tests.support.server import Server

SECRET = "faults"
PLAYERS = 4
# The two ends of the Earth never share a date, so a player's two devices build one streak.
ZONES = ["Etc/GMT+12", "Pacific/Kiritimati"]
ANSWERS_BETWEEN_FAULTS = 100


class Run:
    """The clients, and everything that they were told is stored."""

    def __init__(self, http, replicas):
        self.http = http
        self.replicas = replicas
        self.counts = Counter()
        self.moves = {}
        self.last_seen = {}
        self.progress = asyncio.Condition()
        self.stopping = False

    async def call(self, rng, method, path, **options):
        """Try any replica, until one answers."""
        while True:
            url = rng.choice(self.replicas).url + path
            try:
                response = await self.http.request(method, url, **options)
                if response.status_code != 503:
                    return ok(response)
            except httpx.TransportError:
                pass
            self.counts["retries"] += 1
            await asyncio.sleep(0.05)

    async def change(self, rng, token, path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
        answer = await self.call(rng, "POST", path, json=body, headers=headers)
        if rng.random() < 0.1:  # As if that answer had been lost on its way.
            assert await self.call(rng, "POST", path, json=body, headers=headers) == answer
        game = answer.get("game", answer)
        self.last_seen[game["id"]] = game
        self.counts["answers"] += 1
        async with self.progress:
            self.progress.notify_all()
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
                game = await self.change(rng, token, f"{path}/moves", {"moves": as_json(moves)})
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

    async def let_them_play(self, rng):
        goal = self.counts["answers"] + ANSWERS_BETWEEN_FAULTS + rng.randrange(50)
        async with asyncio.timeout(120), self.progress:
            await self.progress.wait_for(lambda: self.counts["answers"] >= goal)


async def audit_games(run, database_url):
    """Every acknowledged move is stored exactly once, and every game equals its log."""
    async with Database(Settings(database_url=database_url)) as db:
        async with db.read() as connection:
            rows = await connection.execute(select(*store.COLUMNS).order_by(games.c.finished_at))
        stored = [store.game_of(row) for row in rows]
        assert {game.id for game in stored} == set(run.moves)
        for game in stored:
            logged = (await store.read_log(db, game)).moves()
            assert logged == run.moves[game.id]
            replayed = engine.apply(engine.restart(game.state), *logged)
            assert game.state == (replayed if replayed.is_over else engine.resign(replayed))
            told = run.last_seen[game.id]
            assert (game.version, game.state.status) == (told["version"], told["status"])
    return stored


async def audit_scores(run, rng, stored):
    """Stats and leaderboards equal a recount from what the clients were told."""
    totals, counted, boards = Counter(), defaultdict(set), defaultdict(dict)
    for saved in stored:
        game, player = run.last_seen[saved.id], saved.player_id
        totals[player, game["mode"], "played"] += game["started_at"] is not None
        if game["status"] != "won":
            continue
        totals[player, game["mode"], "won"] += 1
        if game["ranked"]:
            path = f"daily/{saved.date}/leaderboard" if saved.date else "leaderboards/beginner"
            boards[path][player] = min(game["elapsed_ms"], boards[path].get(player, 1e99))
        if not saved.date:
            totals[player, "wins"] += 1
        elif datetime.fromisoformat(game["finished_at"]) < engine.closes_at(saved.date):
            totals[player, "wins"] += saved.date not in counted[player]
            counted[player].add(saved.date)

    for player in {game.player_id for game in stored}:
        stats = await run.call(rng, "GET", f"/v1/players/{player}/stats")
        best = engine.streak(counted[player], stored[-1].finished_at).best
        assert (stats["games_won"], stats["streak"]["best"]) == (totals[player, "wins"], best)
        listed = {mode["mode"]: mode for mode in stats["modes"]}
        for mode in ("beginner", "daily"):
            for count in ("played", "won"):
                assert listed.get(mode, {}).get(count, 0) == totals[player, mode, count]
        for name, value in [("wins", totals[player, "wins"]), ("streak", best)]:
            boards[f"leaderboards/{name}"] |= {player: value} if value else {}
        run.counts["wins"] += stats["games_won"]

    for path, values in boards.items():
        entries = (await run.call(rng, "GET", f"/v1/{path}?kind=bot"))["items"]
        found = {entry["player"]["id"]: entry["value"] for entry in entries}
        assert found == values
        more_is_better = path.endswith(("wins", "streak"))
        assert list(found.values()) == sorted(found.values(), reverse=more_is_better)


def restart_replica(replica):
    replica.kill()
    replica.start()
    replica.wait_until_ready()


def restart_postgres(postgres):
    postgres.crash()
    postgres.start()


async def play_through_faults(postgres, *, rounds, seed):
    """Returns counts of what happened. Raises AssertionError if anything was lost or doubled."""
    rng, database_url = random.Random(seed), postgres.create_database()
    with ExitStack() as stack:
        replicas = [stack.enter_context(Server(database_url, daily_secret=SECRET)) for _ in "ab"]
        faults = [(restart_postgres, postgres), *((restart_replica, each) for each in replicas)]
        async with httpx.AsyncClient(timeout=60, trust_env=False) as http:
            run = Run(http, replicas)
            async with asyncio.TaskGroup() as devices:
                for _ in range(PLAYERS):
                    player = await run.call(rng, "POST", "/v1/players", json={"kind": "bot"})
                    for zone in ZONES:
                        dice = random.Random(rng.random())
                        devices.create_task(run.device(dice, player["token"], zone))
                for _ in range(rounds):
                    for fault, victim in rng.sample(faults, len(faults)):
                        await run.let_them_play(rng)
                        await asyncio.to_thread(fault, victim)
                        run.counts["faults"] += 1
                await run.let_them_play(rng)
                run.stopping = True
            await audit_scores(run, rng, await audit_games(run, database_url))
    return {**run.counts, "games": len(run.moves), "moves": sum(map(len, run.moves.values()))}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=30, help="of three faults each")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Unwind as for Ctrl-C, or the replicas and PostgreSQL would outlive this process.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with Postgres(durable=True) as postgres:
        counts = asyncio.run(play_through_faults(postgres, rounds=args.rounds, seed=args.seed))
    print("Nothing lost, nothing twice:", ", ".join(f"{n} {name}" for name, n in counts.items()))


if __name__ == "__main__":
    main()
