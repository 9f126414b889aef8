"""A move and an analysis over HTTP, beside another checkout of this project in the same run.

One worker each, on PostgreSQL with durable commits. Get the other with `git worktree add`.
"""

import argparse
import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

from benchmarks.workloads import LIMITS_ON, analyses, moves
from benchmarks.wrk import load
from tests.support.postgres import Postgres
from tests.support.server import Server

WORKLOADS = {"move": moves, "analysis": lambda _: analyses()}


def command_in(checkout: Path) -> list[str]:
    start = f"import sys; sys.path.insert(0, {str(checkout)!r}); import app.cli; app.cli.main()"
    return [sys.executable, "-c", start]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--seconds", type=int, default=2, help="of each run")
    parser.add_argument("--rounds", type=int, default=5, help="runs to take the median of")
    args = parser.parse_args()
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True))
        urls = [
            stack.enter_context(
                Server(postgres.create_database(), command=command_in(each), **LIMITS_ON)
            ).url
            for each in (args.other.resolve(), Path.cwd())
        ]
        print(f"{'ms a request':<14}{'connections':>12}{'other':>8}{'this':>8}{'ratio':>8}")
        for name, workload in WORKLOADS.items():
            sides = [(url, workload(url)) for url in urls]
            for connections in (1, 16):
                # In turns, so that a change in the machine's speed falls on both.
                rounds = [
                    [
                        1000 / load(*side, seconds=args.seconds, connections=connections).per_second
                        for side in sides
                    ]
                    for _ in range(args.rounds)
                ]
                other, this = map(statistics.median, zip(*rounds, strict=True))
                ratio = statistics.median(ours / theirs for theirs, ours in rounds)
                print(
                    f"{name:<14}{connections:>12}{other:>8.2f}{this:>8.2f}{ratio:>8.2f}", flush=True
                )


if __name__ == "__main__":
    main()
