"""A player's first insights of 100 expert games, the later ones, and a bystander meanwhile.

The games are those of scripted players. `--weaknesses` instead counts how often `weakest` names
the one weakness that such a player was given.
"""

import argparse
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from app import engine, solver
from benchmarks.bystander import Bystander
from benchmarks.databases import fillers
from benchmarks.workloads import LIMITS_ON
from benchmarks.worst_requests import Greedy
from benchmarks.wrk import cpu_seconds
from tests.support.scripted import scripted_game, summary_of
from tests.support.server import Server

PATH = "/v1/players/me/insights"
PATTERNS = solver.PUZZLE_TECHNIQUES[:4]


def timed(server, action, times=1):
    """The median seconds, and the server's mean CPU seconds."""
    cpu, seconds = cpu_seconds(server.process.pid), []
    for _ in range(times):
        start = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), (cpu_seconds(server.process.pid) - cpu) / times


def ask_until_complete(player):
    while player.ask("GET", PATH)["pending"]:
        pass


def time_insights(server, games):
    with closing(Greedy(server.url)) as ada, closing(Greedy(server.url)) as bob:
        for game in games:
            for player in ada, bob:
                player.ask("POST", "/v1/games/import", json=game)
        first = timed(server, lambda: ask_until_complete(ada))
        print("first insights (target: 10 s): {:.1f} s, {:.1f} s of CPU".format(*first))

        path, marks = ada.new_game(mode="expert"), [engine.flag(0, 0), engine.unflag(0, 0)] * 100
        move = timed(server, lambda: ada.play(path, [marks.pop(0)]), times=len(marks))
        later = timed(server, lambda: ada.ask("GET", PATH), times=200)
        for name, ours, base in zip(("time", "CPU"), later, move, strict=True):
            print(f"later ones, {name} (target: 5 moves): {ours * 1000:.1f} ms, {ours / base:.1f}")

        with Bystander(server.url) as bystander, ThreadPoolExecutor(1) as thread:
            idle = bystander.measure(2).result()
            asking = thread.submit(ask_until_complete, bob)
            busy = bystander.measure(first[0] / 2).result()
            asking.result()
        print(
            f"a bystander's move meanwhile (target: 3 times): {busy.p50_ms:.1f} ms, "
            f"{busy.p50_ms / idle.p50_ms:.1f} times"
        )


def count_weaknesses(players, games):
    weaknesses = [{}, *({kind: name} for kind in ("blind_to", "slow_at") for name in PATTERNS)]
    for weakness in weaknesses:
        named = Counter(
            solver.insights(
                summary_of(scripted_game(f"{player} {game}", flags=player % 2, **weakness))
                for game in range(games)
            ).weakest
            for player in range(players)
        )
        print(f"{weakness or 'none'}: {dict(named)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--weaknesses", type=int, metavar="PLAYERS", help="of 50 games each")
    args = parser.parse_args()
    if args.weaknesses:
        count_weaknesses(args.weaknesses, games=50)
        return
    games = [scripted_game(seed, engine.EXPERT) for seed in range(100)]
    with fillers(args.database) as new_filler, Server(new_filler().url, **LIMITS_ON) as server:
        time_insights(server, games)


if __name__ == "__main__":
    main()
