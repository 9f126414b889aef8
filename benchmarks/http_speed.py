"""Three routes under wrk, each beside the least that FastAPI could do in its place.

One worker each, on PostgreSQL with durable commits. Ours has its logs, metrics and rate limits on.
"""

import argparse
import os
import socket
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from benchmarks.http_baselines import ROWS
from benchmarks.workloads import LIMITS_ON, analyses, daily, moves
from benchmarks.wrk import Call, Load, cpu_seconds, load
from tests.support.postgres import Postgres
from tests.support.programs import free_port, wait_until
from tests.support.server import Server


class Target(NamedTuple):
    url: str
    pid: int


class Comparison(NamedTuple):
    ours: Callable[[str], list[Call]]
    baseline_name: str
    baseline: Callable[[], list[Call]]


COMPARISONS = {
    "daily": Comparison(lambda _: daily(), "empty route", lambda: [Call("GET", "/empty")]),
    "analysis": Comparison(lambda _: analyses(), "ms-toollib", lambda: analyses("/analysis")),
    "move": Comparison(
        moves, "row update", lambda: [Call("POST", f"/rows/{row}") for row in range(ROWS)]
    ),
}


@contextmanager
def baseline_server(database_url: str) -> Iterator[Target]:
    port = free_port()
    options = [f"--port={port}", "--no-access-log", "--no-proxy-headers", "--log-level=warning"]
    command = [sys.executable, "-m", "uvicorn", "benchmarks.http_baselines:app", *options]

    def is_listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=os.environ | {"DATABASE_URL": database_url}) as process:
        try:
            wait_until(is_listening, "the baseline")
            yield Target(f"http://127.0.0.1:{port}", process.pid)
        finally:
            process.kill()


def measure(target: Target, calls: list[Call], args: argparse.Namespace) -> tuple[Load, float]:
    """The load, and the server's microseconds of CPU a request."""
    before = cpu_seconds(target.pid)
    result = load(target.url, calls, seconds=args.seconds, connections=args.connections)
    return result, (cpu_seconds(target.pid) - before) / result.requests * 1e6


def report(name: str, rounds: list[tuple[Load, float]]) -> float:
    rows = [(run.per_second, run.p50_ms, run.p99_ms, cpu) for run, cpu in rounds]
    rate, p50, p99, cpu = map(statistics.median, zip(*rows, strict=True))
    print(f"{name:<16}{rate:>11,.0f}{p50:>9.1f}{p99:>9.1f}{cpu:>9,.0f}", end="")
    return rate


def compare(name: str, ours: Target, baseline: Target, args: argparse.Namespace) -> None:
    comparison = COMPARISONS[name]
    sides = [(baseline, comparison.baseline()), (ours, comparison.ours(ours.url))]
    for target, calls in sides:
        load(target.url, calls, seconds=1, connections=args.connections)  # To warm up.
    # In turns, so that a change in the machine's speed falls on both.
    rounds = [[measure(*side, args) for side in sides] for _ in range(args.rounds)]
    baseline_rate = report(comparison.baseline_name, [each[0] for each in rounds])
    print()
    rate = report(f"  our {name}", [each[1] for each in rounds])
    print(f"{rate / baseline_rate:>8.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=COMPARISONS)
    parser.add_argument("--seconds", type=int, default=4, help="of each run")
    parser.add_argument("--rounds", type=int, default=5, help="runs to take the median of")
    parser.add_argument("--connections", type=int, default=16)
    args = parser.parse_args()
    with (
        Postgres(durable=True) as postgres,
        Server(postgres.create_database(), **LIMITS_ON) as server,
        baseline_server(postgres.create_database()) as baseline,
    ):
        print(f"{'':<16} requests/s   p50 ms   p99 ms   CPU µs   ratio")
        for name in [args.only] if args.only else COMPARISONS:
            compare(name, Target(server.url, server.process.pid), baseline, args)


if __name__ == "__main__":
    main()
