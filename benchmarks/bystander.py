"""A player who makes one move at a time, in a process of their own, and times each."""

import http.client
import json
import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from typing import NamedTuple

from benchmarks.workloads import analyses, moves, sign_up

# Without a pause, the quick moves of a quiet moment would outnumber the slow ones of a busy one.
_PAUSE_SECONDS = 0.01


class Latency(NamedTuple):
    p50_ms: float
    p99_ms: float
    failures: int


class Bystander(ProcessPoolExecutor):
    def __init__(self, url):
        super().__init__(1, multiprocessing.get_context("spawn"))
        self._url, self._address = url, url.removeprefix("http://")
        self._calls = {"advice": analyses("/v1/analysis/advice", sign_up(url))[:40]}
        self.start_game()
        self.measure(0.3).result()

    def start_game(self):
        """A long run needs several games, because each has a limit of moves."""
        self._calls["move"] = moves(self._url, 1)

    def measure(self, seconds, kind="move"):
        """A future `Latency`."""
        return self.submit(_measure, self._address, self._calls[kind], seconds)


def _measure(address, calls, seconds):
    connection, times, failures = http.client.HTTPConnection(address), [], 0
    end = time.perf_counter() + seconds
    for call in cycle(calls):
        start = time.perf_counter()
        if start > end and len(times) >= len(calls) and len(times) % 2 == 0:
            break
        headers = {"Authorization": f"Bearer {call.token}", "Content-Type": "application/json"}
        connection.request(call.method, call.path, json.dumps(call.body).encode(), headers)
        response = connection.getresponse()
        response.read()
        times.append((time.perf_counter() - start) * 1000)
        failures += response.status != 200
        time.sleep(_PAUSE_SECONDS)
    connection.close()
    return Latency(*statistics.quantiles(times, n=100, method="inclusive")[49::49], failures)
