"""What only real processes show."""

import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests.support.programs import wait_until
from tests.support.server import Server, run_command


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('serve') / 'db'}", workers=2) as server:
        wait_until(lambda: server.log.count("startup complete") == 2, "both workers")
        yield server


def worker_pids(server):
    return [int(pid) for pid in re.findall(r"Started server process \[(\d+)\]", server.log)]


def metric(server, series):
    lines = httpx.get(f"{server.url}/metrics", verify=False).text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(series))


def test_metrics_are_summed_over_workers_and_outlive_them(server):
    def read_text(_):
        url = f"{server.url}/v1/analysis/position"
        return httpx.post(url, content="1#", verify=False, timeout=60).status_code

    def counted():
        route = 'method="POST",route="/v1/analysis/position",status="200"'
        return metric(server, f"minesweeper_http_requests_total{{{route}}}")

    # Stopping one worker sends every request to the other.
    for pid in worker_pids(server):
        os.kill(pid, signal.SIGSTOP)
        try:
            with ThreadPoolExecutor() as threads:
                assert list(threads.map(read_text, range(5))) == [200] * 5
        finally:
            os.kill(pid, signal.SIGCONT)
    wait_until(lambda: counted() == 10, "the count of both workers")

    os.kill(worker_pids(server)[0], signal.SIGSTOP)  # Until its supervisor kills it.
    wait_until(lambda: len(worker_pids(server)) == 3, "a new worker")
    assert counted() == 10
    assert metric(server, "minesweeper_solver_duration_seconds_count") >= 10


def test_a_client_that_leaves_in_mid_body_is_no_error_and_every_line_is_json(server):
    address = httpx.URL(server.url)
    for path in ("/v1/analysis", "/v1/players"):
        with socket.create_connection((address.host, address.port)) as connection:
            head = f"POST {path} HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n{{"
            connection.sendall(head.encode())
    wait_until(lambda: server.log.count('"status":499') == 2, "both log lines")
    assert "error" not in [json.loads(line)["level"] for line in server.log.splitlines()]


def test_head_gives_the_headers_of_get_and_no_body(server):
    with httpx.Client(base_url=server.url, timeout=60) as http:
        # On one connection, where a stray body would spoil the second answer.
        head, get = http.head("/v1/daily/2026-01-01"), http.get("/v1/daily/2026-01-01")
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["etag"] == get.headers["etag"]


@pytest.mark.parametrize("strategy", [[], ["--safest", "--socket"]])
def test_the_example_bot_plays_and_over_http_needs_only_the_standard_library(server, strategy):
    bot = Path(__file__).parents[2] / "examples/bot.py"
    options = ["--url", server.url, "--mode=beginner", "--games=10", *strategy]
    python = [sys.executable, "-Werror" if "--socket" in strategy else "-S"]
    output = subprocess.check_output([*python, bot, *options], text=True)
    assert re.fullmatch(r"Won ([1-9]|10) of 10 beginner games: .*%\n", output)


def test_a_database_that_cannot_be_opened_stops_the_start_with_one_line(tmp_path):
    (tmp_path / "db").write_text("This is not a database. " * 100)
    done = run_command(f"sqlite:///{tmp_path / 'db'}", "serve", "--port=0")
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "not a database" in line


def test_a_worker_that_dies_while_the_database_is_down_is_replaced(postgres, postgres_url):
    with Server(postgres_url, workers=2) as server:
        wait_until(lambda: server.log.count("startup complete") == 2, "both workers")
        postgres.crash()
        try:
            for pid in worker_pids(server):
                os.kill(pid, signal.SIGKILL)
            position = {"board": ["1#"], "mines": 1}
            assert httpx.post(f"{server.url}/v1/analysis", json=position, timeout=120).is_success
        finally:
            postgres.start()
        server.wait_until_ready()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows another process's limits.")
def test_the_limit_of_open_files_is_raised_as_far_as_the_system_allows(sqlite_url):
    command = ["prlimit", "--nofile=256:1000", sys.executable, "-m", "app.cli"]
    with Server(sqlite_url, command=command) as server:
        assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (1000, 1000)
        assert "ulimit -Hn" in server.log
