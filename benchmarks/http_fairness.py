"""What one greedy player costs a bystander, for the worst legal request of every route.

The greedy player keeps four requests in flight at one worker, from the bystander's own address.
The bystander's median is compared with what it was just before.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from app.main import create_app
from benchmarks.bystander import Bystander
from benchmarks.databases import fillers
from benchmarks.workloads import LIMITS_ON
from benchmarks.worst_requests import COSTLY, ORDINARY, SECRET, Greedy, same
from tests.support.api import HOST_KEY
from tests.support.lattices import lattice
from tests.support.server import Server

IN_FLIGHT = 4
SETTINGS = {
    **LIMITS_ON,
    "host_key": HOST_KEY,
    "daily_secret": SECRET,
    "max_unfinished_games": 10**6,
}


def require_every_route():
    paths = create_app().openapi()["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    if missing := routes - {*COSTLY, *ORDINARY}:
        raise SystemExit(f"Add these to benchmarks/worst_requests.py: {sorted(missing)}")


def report(name, actions, bystander, seconds, kind="move"):
    """Each action is repeated by a thread of its own, for as long as the bystander measures."""
    bystander.start_game()
    idle = bystander.measure(seconds / 3, kind).result()
    statuses, stop = Counter(), False

    def repeat(action):
        while not stop:
            statuses[action()] += 1

    with ThreadPoolExecutor(len(actions)) as threads:
        floods = [threads.submit(repeat, action) for action in actions]
        time.sleep(seconds / 6)
        busy = bystander.measure(seconds, kind).result()
        stop = True
    for flood in floods:
        flood.result()
    print(
        f"{name:<56}{idle.p50_ms:>6.1f}{busy.p50_ms:>7.1f}{busy.p50_ms / idle.p50_ms:>7.1f}"
        f"{busy.p99_ms:>7.0f}{busy.failures:>7}  {dict(statuses)}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--seconds", type=float, default=3, help="of each measurement")
    parser.add_argument(
        "--only", nargs="+", default=[""], metavar="TEXT", help="rows with this in them"
    )
    args = parser.parse_args()
    require_every_route()
    with (
        fillers(args.database) as new_filler,
        Server(new_filler().url, **SETTINGS) as server,
        Bystander(server.url) as bystander,
        closing(Greedy(server.url)) as greedy,
        closing(Greedy(server.url)) as accomplice,
    ):
        print(
            f"{'the bystander, in ms':<56}  idle    p50  ratio    p99 failed  the other's statuses"
        )
        for name, prepare in (COSTLY | ORDINARY).items():
            if any(text in name for text in args.only):
                report(name, [prepare(greedy)] * IN_FLIGHT, bystander, args.seconds)
        name = "advice, beside two accounts' hopeless positions"
        if any(text in name for text in args.only):
            hopeless = [
                same("POST /v1/analysis/advice", json=lattice(61))[1](each)
                for each in (greedy, accomplice)
            ]
            report(name, hopeless * IN_FLIGHT, bystander, args.seconds, "advice")


if __name__ == "__main__":
    main()
