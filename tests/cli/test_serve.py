"""What only real processes show."""

import asyncio
import itertools
import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
import uvicorn
from fastapi.responses import StreamingResponse

from app.cli.connections import Connection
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


@pytest.mark.parametrize("strategy", [[], ["--safest"]])
def test_the_example_bot_plays_with_only_the_standard_library(server, strategy):
    bot = Path(__file__).parents[2] / "examples/bot.py"
    options = ["--url", server.url, "--mode=beginner", "--games=10", *strategy]
    output = subprocess.check_output([sys.executable, "-S", bot, *options], text=True)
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


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="Only Linux has the option.")
async def test_a_client_that_stops_reading_is_dropped(monkeypatch):
    monkeypatch.setattr(Connection, "patience_ms", 300)
    ended = asyncio.Event()

    async def endless(scope, receive, send):
        await StreamingResponse(itertools.repeat(bytes(1_000_000)))(scope, receive, send)
        ended.set()

    config = uvicorn.Config(endless, http=Connection, ws="none", lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    listener = socket.create_server(("127.0.0.1", 0))
    serving = asyncio.create_task(server.serve([listener]))
    with socket.create_connection(listener.getsockname()) as client:
        client.sendall(b"GET / HTTP/1.1\r\nHost: test\r\n\r\n")
        await asyncio.wait_for(ended.wait(), 30)
    server.should_exit = True
    await serving
