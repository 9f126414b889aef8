"""What one greedy client costs the others: their latency alone, and beside each kind of flood.

The greedy client keeps many requests in flight at one worker, and ignores Retry-After.
"""

import argparse
import json
import statistics
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle

import httpx

from benchmarks.workloads import LIMITS_ON, analyses, moves, sign_up
from benchmarks.wrk import Call
from tests.support.lattices import lattice
from tests.support.postgres import Postgres
from tests.support.server import Server

_COVERED = {"board": ["#" * 200] * 200, "mines": 8000}
FLOODS = {
    "hopeless positions": ("/v1/analysis", lattice(61)),
    "largest batches": ("/v1/analysis/batch", {"positions": [_COVERED] * 12}),
}


@contextmanager
def flood(url: str, path: str, body: object, connections: int) -> Iterator[Counter[int]]:
    """Counts the statuses that the greedy client gets, and ends when all are answered."""
    statuses: Counter[int] = Counter()
    content, stop = json.dumps(body), threading.Event()
    headers = {"Authorization": f"Bearer {sign_up(url)}", "Content-Type": "application/json"}

    def send() -> None:
        with httpx.Client(base_url=url, headers=headers, timeout=120, verify=False) as http:
            while not stop.is_set():
                statuses[http.post(path, content=content).status_code] += 1

    threads = [threading.Thread(target=send) for _ in range(connections)]
    for thread in threads:
        thread.start()
    try:
        time.sleep(1)  # For its queue to fill.
        yield statuses
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def latencies_ms(url: str, calls: Iterator[Call], seconds: int) -> list[float]:
    """Of one request at a time. Not by wrk, which leaves out a request that never ends."""
    times: list[float] = []
    end = time.perf_counter() + seconds
    with httpx.Client(base_url=url, timeout=120, verify=False) as http:
        while (start := time.perf_counter()) < end or len(times) < 2:
            call = next(calls)
            headers = {"Authorization": f"Bearer {call.token}"}
            http.request(call.method, call.path, json=call.body, headers=headers).raise_for_status()
            times.append((time.perf_counter() - start) * 1000)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=5, help="of each measurement")
    parser.add_argument("--connections", type=int, default=16, help="of the greedy client")
    args = parser.parse_args()
    with Postgres() as postgres, Server(postgres.create_database(), **LIMITS_ON) as server:
        token = sign_up(server.url)
        victims = {
            "move": cycle(moves(server.url)),
            "analysis": cycle(analyses(token=token)),
            "advice": cycle(analyses("/v1/analysis/advice", token)),
        }
        alone: dict[str, float] = {}

        def report(name: str) -> None:
            for victim, calls in victims.items():
                times = latencies_ms(server.url, calls, args.seconds)
                p50, p99 = statistics.quantiles(times, n=100, method="inclusive")[49::49]
                ratio = p50 / alone.setdefault(victim, p50)
                print(f"{name:<20}{victim:<14}{p50:>8.1f}{p99:>9.1f}{ratio:>11.1f}")

        print(f"{'flood of':<20}{'other client':<14}{'p50 ms':>8}{'p99 ms':>9}{'p50 ratio':>11}")
        report("nothing")
        for name, (path, body) in FLOODS.items():
            with flood(server.url, path, body, args.connections) as statuses:
                report(name)
            print(f"{'':<20}its own answers, by status: {dict(statuses)}", flush=True)


if __name__ == "__main__":
    main()
