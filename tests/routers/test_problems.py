import json
import re
from pathlib import Path

import pytest

from app import errors
from app.schemas.problems import STATUS_BY_CODE
from tests.support.api import refusal, running_app

JSON = {"Content-Type": "application/json"}
# FastAPI parses the body of the first, and a solver thread that of the second.
BOTH_PARSERS = ["/v1/players", "/v1/analysis"]


@pytest.fixture
async def api():
    async with running_app("sqlite://") as api:
        yield api


@pytest.mark.parametrize("path", BOTH_PARSERS)
async def test_a_malformed_body_is_a_problem(api, path):
    for body in [
        b"{",
        b"[]",
        b'"text"',
        b"\xff\xfe\xfd",
        b'{"name": "\xff"}',
        b'{"name": NaN, "mines": NaN}',
        b'{"name": 1e999, "mines": 1e999}',
        b'{"\\ud800": 1}',
        b'{"\\u0000": 1}',
        b'{"mines": ' + b"9" * 5000 + b"}",
        b"[" * 100_000,
        b'{"name":' * 10_000 + b"1" + b"}" * 10_000,
        b'{"name":' + b"[" * 500 + b"]" * 500 + b"}",
    ]:
        response = await api.post(path, content=body, headers=JSON)
        assert refusal(response) == (422, "invalid_request"), body[:40]


@pytest.mark.parametrize("path", BOTH_PARSERS)
@pytest.mark.parametrize("content_type", [None, "application/x-www-form-urlencoded", "text/plain"])
async def test_a_missing_content_type_is_named(api, path, content_type):
    headers = {"Content-Type": content_type} if content_type else {}
    response = await api.post(path, content=b"{}", headers=headers)
    assert refusal(response) == (415, "unsupported_media_type")
    assert "Content-Type: application/json" in response.json()["detail"]


async def test_json_may_name_its_charset(api):
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    body = json.dumps({"board": ["1#"], "mines": 1})
    assert (await api.post("/v1/analysis", content=body, headers=headers)).status_code == 200


async def test_field_errors_name_their_fields(api):
    player = await api.sign_up()
    game = await player.new_game()
    moves = [{"action": "dig", "x": "3", "y": 0, "z": 0}]
    response = await player.post(f"/v1/games/{game['id']}/moves", json={"moves": moves})
    assert response.json() == {
        "type": "about:blank",
        "title": "Unprocessable Content",
        "status": 422,
        "code": "invalid_request",
        "detail": "moves.0.x: Input should be a valid integer. And 1 more: see errors.",
        "errors": [
            {"field": "moves.0.x", "message": "Input should be a valid integer"},
            {"field": "moves.0.z", "message": "Unknown field: check its spelling"},
        ],
    }


async def test_every_route_with_a_query_refuses_a_misspelt_parameter(api):
    player, checked = await api.sign_up(), []
    for template, operations in api.app.openapi()["paths"].items():
        for method, operation in operations.items():
            if any(each["in"] == "query" for each in operation.get("parameters", ())):
                path = template.format(name="wins", date="2026-01-01")
                response = await player.request(method, path, params={"timezone": "Asia/Tokyo"})
                assert refusal(response) == (422, "invalid_request"), path
                assert [each["field"] for each in response.json()["errors"]] == ["timezone"]
                if method == "get":
                    await player.read(path, _="1700000000")
                checked.append(path)
    assert {"/v1/daily", "/v1/games", "/v1/analysis/text"} < set(checked)
    await player.read("/v1/leaderboards/wins/me", kind="human", limit=5)


@pytest.mark.parametrize(
    ("path", "count"), [("/v1/players", 500), ("/v1/analysis", 500), ("/v1/analysis", 20_000)]
)
async def test_a_problem_stays_small_however_much_is_wrong(api, path, count):
    response = await api.post(path, json={f"{n:0150}": 0 for n in range(count)})
    assert refusal(response) == (422, "invalid_request")
    assert len(response.content) < 5000


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_an_unknown_route_is_a_problem_even_for_a_browser(api, method):
    for path in ["/nothing", "/v1/nothing", "/v1/games/", "/%00", "/" + "a" * 5000]:
        response = await api.request(method, path, headers={"Accept": "text/html"})
        assert refusal(response) == (404, "not_found")


@pytest.mark.parametrize(
    ("path", "allowed"),
    [("/v1/players/me", "DELETE, GET, HEAD, PATCH"), ("/v1/analysis", "POST"), ("/", "GET, HEAD")],
)
async def test_a_wrong_method_is_told_all_the_right_ones(api, path, allowed):
    response = await api.put(path)
    assert refusal(response) == (405, "method_not_allowed")
    assert response.headers["allow"] == allowed


async def test_a_missing_token_names_the_scheme(api):
    response = await api.get("/v1/games")
    assert refusal(response) == (401, "unauthorized")
    assert response.headers["www-authenticate"] == "Bearer"


def test_every_code_has_a_status_and_is_documented_with_it():
    codes = {kind.code for kind in vars(errors).values() if hasattr(kind, "code")}
    assert set(STATUS_BY_CODE) == codes
    page = (Path(__file__).parents[2] / "docs/errors.md").read_text(encoding="utf-8")
    documented = re.findall(r"^\| (\d+) \| `(\w+)`", page, re.MULTILINE)
    assert {code: int(status) for status, code in documented} == STATUS_BY_CODE
