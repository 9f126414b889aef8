"""examples/nginx.conf, in a real nginx before a real server."""

import json
import re
import socket
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from tests.support.api import ok, refusal
from tests.support.programs import free_port, require, wait_until
from tests.support.server import Server

EXAMPLE = Path(__file__).parents[1] / "examples/nginx.conf"
TEMPORARY_FILES = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('served') / 'db'}"
    settings = {"trusted_proxies": "127.0.0.1", "log_level": "debug", "cors_origins": "off"}
    with Server(url, options=["--root-path=/mines/"], **settings) as server:
        yield server


@pytest.fixture(scope="module")
def http(server, tmp_path_factory):
    """A signed-up client at 127.0.0.2, whose base URL is the prefix."""
    nginx, folder, port = require("nginx"), tmp_path_factory.mktemp("nginx"), free_port()
    example = EXAMPLE.read_text().replace("listen 80", f"listen 127.0.0.1:{port}")
    example = example.replace("127.0.0.1:8000", server.url.removeprefix("http://"))
    paths = "".join(f"{name}_temp_path {name};" for name in TEMPORARY_FILES)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; {paths}\n{example} }}"
    )

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with (
        subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}/mines", transport=transport) as http,
    ):
        try:
            wait_until(is_listening, "nginx")
            http.timeout = 30
            http.headers["Authorization"] = f"Bearer {ok(http.post('/v1/players'))['token']}"
            yield http
        finally:
            process.kill()


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_and_all_that_it_loads_are_under_the_prefix(http, path):
    page = http.get(path)
    links = re.findall(r"""(?:<(?:script|link)[^>]* (?:src|href)=|url: )["']([^"']+)""", page.text)
    assert links
    for link in links:
        assert http.get(page.url.join(link)).is_success, link


def test_the_specification_names_the_prefix_and_is_compressed(http):
    response = http.get("/openapi.json")
    assert ok(response)["servers"] == [{"url": "/mines"}]
    assert response.headers["content-encoding"] == "gzip"


def test_the_service_sees_the_clients_own_address_and_applies_its_own_limits(http, server):
    body = b'{"board": ["1#"], "mines": 1}'.rjust(2_000_000)
    headers = {"Content-Type": "application/json", "X-Forwarded-For": "192.0.2.1"}
    ok(http.post("/v1/analysis", content=body, headers=headers))
    response = http.post("/v1/players", content=body, headers=headers)
    assert refusal(response) == (413, "body_too_large")
    wait_until(lambda: '"status":413' in server.log, "the log")
    [line] = [json.loads(line) for line in server.log.splitlines() if '"status":413' in line]
    assert line["caller"] == "127.0.0.2"
    assert refusal(http.post("/v1/analysis?mines=2")) == (422, "invalid_request")
    assert http.get("/metrics").status_code == 404


def test_each_event_arrives_while_its_stream_is_open(http):
    path = f"/v1/challenges/{ok(http.post('/v1/challenges', json={'mode': 'beginner'}))['id']}"
    with http.stream("GET", f"{path}/events") as response:
        lines = (line for line in response.iter_lines() if line.startswith("data:"))
        events = (json.loads(line.removeprefix("data:"))["items"] for line in lines)
        assert [item for item in next(events) if item["status"]] == []
        ok(http.post(f"{path}/games"))
        assert any(item["status"] for items in events for item in items)


def test_an_export_arrives_whole_and_compressed(http):
    game = ok(http.post("/v1/games", json={"mode": "expert"}))
    response = http.get("/v1/players/me/export")
    assert response.headers["content-encoding"] == "gzip"
    assert json.loads(response.text.splitlines()[0])["type"] == "player"
    assert game["id"] in response.text


def test_a_socket_passes_with_the_limit_of_a_body_and_leaves_nothing_private_in_the_log(
    http, server
):
    url = str(http.base_url.copy_with(scheme="ws"))
    game = ok(http.post("/v1/games", json={"mode": "expert"}))
    body = {"moves": [{"action": "flag", "x": 0, "y": 0}]}
    ok(
        http.post(
            f"/v1/games/{game['id']}/moves", json=body, headers={"Idempotency-Key": "private"}
        )
    )
    token, origin = (
        http.headers["Authorization"].split()[1],
        f"http://{http.base_url.netloc.decode()}",
    )
    with connect(f"{url}v1/socket?token=private", proxy=None, origin=origin) as websocket:
        assert "Sec-WebSocket-Extensions" not in websocket.response.headers
        websocket.send(json.dumps({"type": "hello", "token": token}))
        assert json.loads(websocket.recv(30))["type"] == "welcome"
        again = json.dumps({"type": "moves", "id": "private", "game_id": game["id"], **body})
        websocket.send(again.rjust(128 * 1024))
        assert json.loads(websocket.recv(30))["changes"] == [{"x": 0, "y": 0, "value": "F"}]
        websocket.send(again.rjust(128 * 1024 + 1))
        with pytest.raises(ConnectionClosedError, match="1009"):
            websocket.recv(30)
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"{url}v1/private?a=b", proxy=None)
    wait_until(lambda: '"route":"/v1/socket","status":101' in server.log, "the log")
    assert "private" not in server.log
    assert token not in server.log
    assert '"level":"error"' not in server.log
