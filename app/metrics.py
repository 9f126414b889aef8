"""Prometheus metrics. Several workers share them through files in PROMETHEUS_MULTIPROC_DIR."""

import os
from functools import cache
from http import HTTPMethod
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        self._requests = Counter(
            "minesweeper_http_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=self._registry,
        )
        self._request_seconds = Histogram(
            "minesweeper_http_request_duration_seconds",
            "Time from a request's arrival to the end of its answer.",
            ["method", "route"],
            buckets=_SECONDS,
            registry=self._registry,
        )
        self.solver_seconds = Histogram(
            "minesweeper_solver_duration_seconds",
            "Time that a job held a solver thread.",
            ["lane"],
            buckets=_SECONDS,
            registry=self._registry,
        )
        self.solver_queue_depth = Gauge(
            "minesweeper_solver_queue_depth",
            "Jobs waiting for a solver thread.",
            ["lane"],
            multiprocess_mode="livesum",
            registry=self._registry,
        )
        self.sockets = Gauge(
            "minesweeper_sockets",
            "Open WebSockets.",
            multiprocess_mode="livesum",
            registry=self._registry,
        )
        self.socket_seconds = Histogram(
            "minesweeper_socket_message_duration_seconds",
            "Time from reading a socket's message to its answer.",
            buckets=_SECONDS,
            registry=self._registry,
        )
        self.socket_problems = Counter(
            "minesweeper_socket_problems",
            "Problems sent on sockets.",
            ["code"],
            registry=self._registry,
        )
        # Finding a series by its labels costs more than updating it.
        self._series = cache(self._find_series)

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        known_method = method if method in HTTPMethod.__members__ else "other"
        requests, request_seconds = self._series(known_method, route, status)
        requests.inc()
        request_seconds.observe(seconds)

    def render(self) -> bytes:
        """The text that Prometheus scrapes, summed over all workers."""
        folder = os.environ.get(SHARED_FOLDER_VARIABLE)
        if not folder:
            return generate_latest(self._registry)
        _drop_gauges_of_dead_workers(Path(folder))
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)

    def _find_series(self, method: str, route: str, status: int) -> tuple[Counter, Histogram]:
        return (
            self._requests.labels(method, route, status),
            self._request_seconds.labels(method, route),
        )


def _drop_gauges_of_dead_workers(folder: Path) -> None:
    """A worker that was killed would otherwise report its last queue depth for ever."""
    if os.name != "posix":  # On Windows, signal 0 would interrupt the process.
        return
    for file in folder.glob("gauge_livesum_*.db"):
        pid = int(file.stem.rpartition("_")[2])
        try:
            os.kill(pid, 0)
        except (ProcessLookupError, PermissionError):
            mark_process_dead(pid)  # type: ignore[no-untyped-call]
