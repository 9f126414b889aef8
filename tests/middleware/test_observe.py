import json
import logging

import pytest

from app.logs import JsonFormatter
from tests.support.api import refusal, running_app

ORIGIN = {"Origin": "https://game.test"}


@pytest.fixture
async def api():
    async with running_app("sqlite://") as api:
        yield api


@pytest.fixture
def read_log(caplog):
    caplog.handler.setFormatter(JsonFormatter())
    caplog.set_level(logging.INFO, "app.requests")
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


async def test_a_request_is_logged_with_its_id_and_never_its_token(api, read_log):
    player = await api.sign_up()
    response = await player.delete(f"/v1/players/me/tokens/{player.token}?token={player.token}")
    line = read_log()[-1]
    assert line.pop("time").endswith("Z")
    assert line.pop("duration_ms") > 0
    assert line == {
        "level": "info",
        "message": "request",
        "request_id": response.headers["x-request-id"],
        "method": "DELETE",
        "route": "/v1/players/me/tokens/{token_id}",
        "status": 404,
        "caller": player.id,
    }


@pytest.mark.parametrize(
    ("given", "kept"),
    [(b"lb-1.a_Z", True), (b'a "b"', False), (b"\xe9", False), (b"a" * 65, False)],
)
async def test_only_a_plain_request_id_is_kept(api, given, kept):
    response = await api.get("/healthz", headers={b"X-Request-ID": given})
    assert (dict(response.headers.raw)[b"x-request-id"] == given) is kept


async def test_a_crash_is_a_problem_that_a_browser_can_read_and_the_log_explains(api, read_log):
    @api.app.get("/v1/crash")
    async def crash():
        raise RuntimeError("a private detail")

    response = await api.get("/v1/crash", headers=ORIGIN)
    assert refusal(response) == (500, "internal_error")
    assert response.headers["access-control-allow-origin"] == "*"
    assert "private" not in response.text
    failure, request = read_log()
    assert "a private detail" in failure["exception"]
    assert failure["request_id"] in response.json()["detail"]
    assert request["status"] == 500


async def test_metrics_count_by_route_and_not_by_path(api):
    for name in "abc":
        await api.get(f"/v1/players/{name}")
        await api.request(name * 3, f"/{name}")
    metrics = (await api.get("/metrics")).text.splitlines()
    assert [line for line in metrics if line.startswith("minesweeper_http_requests_total")] == [
        'minesweeper_http_requests_total{method="GET",route="/v1/players/{player_id}",status="404"} 3.0',  # noqa: E501
        'minesweeper_http_requests_total{method="other",route="other",status="404"} 3.0',
    ]


async def test_nothing_is_cacheable_unless_its_route_says_so(api):
    assert (await api.post("/v1/players", json={})).headers["cache-control"] == "no-store"
    assert (await api.get("/v1/daily/2020-01-01")).headers["cache-control"] == "no-store"
    assert (await api.get("/v1/daily")).headers["cache-control"].startswith("public")
