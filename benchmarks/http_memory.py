"""One worker's resident memory: over many ordinary requests, and over bodies that it refuses."""

import argparse
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.workloads import LIMITS_ON, analyses, daily, moves
from benchmarks.wrk import cpu_seconds, load, resident_megabytes
from tests.support.postgres import Postgres
from tests.support.server import Server

_REPORTS = 10
_REFUSALS = 20
_MOST_GROWTH_MB = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=200_000, help="0 skips the ordinary ones")
    wanted = parser.parse_args().requests
    if wanted:
        ordinary_requests(wanted)
    refused_bodies()


def ordinary_requests(wanted: int) -> None:
    """Daily boards, analyses and moves, mixed."""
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


def refused_bodies() -> None:
    """Twenty of each shape, all to one worker. Growth is counted from before the first."""
    with (
        TemporaryDirectory() as folder,
        Server(f"sqlite:///{Path(folder, 'db')}") as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as http,
    ):
        http.headers["Authorization"] = f"Bearer {http.post('/v1/players').json()['token']}"
        http.headers["Content-Type"] = "application/json"
        pid, worst = server.process.pid, 0.0
        before = resident_megabytes(pid)
        print(f"{'refused body':<44}{'kB':>7}{'CPU ms':>8}{'errors':>8}{'growth MB':>11}")
        for name, path, content in _hostile_bodies():
            body, started = json.dumps(content, separators=(",", ":")), cpu_seconds(pid)
            for _ in range(_REFUSALS):
                response = http.post(path, content=body)
                assert response.status_code in (415, 422), response.text[:200]
            milliseconds = (cpu_seconds(pid) - started) * 1000 / _REFUSALS
            growth, errors = resident_megabytes(pid) - before, response.json().get("errors", [])
            worst = max(worst, growth)
            figures = f"{len(body) // 1000:>7,}{milliseconds:>8.0f}{len(errors):>8}{growth:>11.0f}"
            print(f"{name:<44}{figures}", flush=True)
    if worst > _MOST_GROWTH_MB:
        sys.exit(f"The worker grew by {worst:.0f} MB, and may grow by {_MOST_GROWTH_MB}.")


def _hostile_bodies() -> Iterator[tuple[str, str, object]]:
    """Some fill the limit on bytes. Others stay just within the limits on parts, and are parsed."""

    def keys(count: int, value: object = 0) -> dict[str, object]:
        return {f"{n:x}": value for n in range(count)}

    one, batch, position = "/v1/analysis", "/v1/analysis/batch", {"board": ["1#"], "mines": 1}
    yield "400,000 unknown keys", one, keys(400_000)
    yield "119,000 unknown keys", one, keys(119_000, "a" * 20)
    yield "119,000 unknown keys, in a batch", batch, {"positions": [keys(119_000)]}
    yield "39 unknown keys in each position", batch, {"positions": [keys(39)] * 1000}
    yield "1,300,000 empty rows", one, {"grid": [[]] * 1_300_000, "mines": 1}
    yield "209,000 rows of a grid", one, {"grid": [[1000, 1000]] * 209_000, "mines": 1}
    yield "500,000 rows of a board", one, {"board": list(keys(500_000)), "mines": 1}
    yield "549,000 rows of the wrong type", one, {"board": [0.5] * 549_000, "mines": 1}
    yield "119,000 symbols of the wrong type", one, {**position, "symbols": keys(119_000)}
    yield (
        "119,000 symbols, none for the board",
        one,
        {"board": ["?"], "mines": 1, "symbols": keys(119_000, "#")},
    )
    yield "a row of 4,000,000 cells", f"{one}/advice", {"board": ["#" * 4_000_000], "mines": 1}
    constraints = {
        "constraints": [{"cells": list(keys(500_000)), "mines": 1}],
        "interior": 0,
        "mines": 1,
    }
    yield "500,000 cells in a constraint", f"{one}/constraints", constraints
    yield "2,000,000 numbers as a text file", f"{one}/text?mines=1", [0] * 2_000_000
    yield "1,300,000 lists as a text file", f"{one}/text?mines=1", [[]] * 1_300_000
    yield "400,000 keys as a text file", f"{one}/position", keys(400_000)
    yield "5,000,000 lists as an imported file", f"{one}/import", [[]] * 5_000_000
    yield "14,000 unknown keys, at sign-up", "/v1/players", keys(14_000)
    yield "65,000 rows of the wrong type, in a game", "/v1/games", {"layout": [0] * 65_000}
    yield "43,000 empty moves", "/v1/games/a/moves", {"moves": [{}] * 43_000}


if __name__ == "__main__":
    main()
