"""One worker's resident memory over many requests: daily boards, analyses and moves, mixed."""

import argparse
import random

from benchmarks.workloads import LIMITS_ON, analyses, daily, moves
from benchmarks.wrk import load, resident_megabytes
from tests.support.postgres import Postgres
from tests.support.server import Server

_REPORTS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=200_000)
    wanted = parser.parse_args().requests
    with Postgres() as postgres, Server(postgres.create_database(), **LIMITS_ON) as server:
        calls = daily() * 300 + analyses() + moves(server.url) * 3
        random.Random(0).shuffle(calls)
        print(f"{'requests':>9}{'MB':>8}{'ratio':>8}")
        print(f"{0:>9}{resident_megabytes(server.process.pid):>8.1f}")
        sent, first = 0, 0.0
        for report in range(1, _REPORTS + 1):
            while sent < wanted * report / _REPORTS:
                sent += load(server.url, calls, seconds=1, connections=16).requests
            megabytes = resident_megabytes(server.process.pid)
            first = first or megabytes  # By then the pools and caches have filled.
            print(f"{sent:>9,}{megabytes:>8.1f}{megabytes / first:>8.3f}", flush=True)


if __name__ == "__main__":
    main()
