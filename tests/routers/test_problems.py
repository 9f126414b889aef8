import gc
import json
import re
import tracemalloc
from pathlib import Path

import pytest
from fastapi import Depends, HTTPException

from app import errors
from app.routers import ROUTERS
from app.schemas.problems import STATUS_BY_CODE
from tests.support.api import HOST_KEY, Host, ok, refusal, running_app

JSON = {"Content-Type": "application/json"}
POSITION = {"board": ["1#"], "mines": 1}
# FastAPI parses the body of the first, and a solver thread that of the second.
BOTH_PARSERS = ["/v1/players", "/v1/analysis"]


@pytest.fixture
async def api():
    async with running_app("sqlite://", host_key=HOST_KEY) as api:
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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
async def test_json_may_have_a_byte_order_mark_or_be_in_any_unicode_encoding(api, encoding):
    for path, body in zip(BOTH_PARSERS, [{"name": "Zoë"}, POSITION], strict=True):
        content = json.dumps(body, ensure_ascii=False).encode(encoding)
        ok(await api.post(path, content=content, headers=JSON))


async def test_null_stands_for_an_optional_field_that_is_left_out(api):
    assert ok(await api.post("/v1/players", json={"kind": None}))["player"]["kind"] == "human"
    ok(await api.post("/v1/analysis", json={**POSITION, "trust_flags": None}))
    response = await api.post("/v1/analysis", json={**POSITION, "trust_flag": None})
    assert refusal(response) == (422, "invalid_request")


async def test_every_route_refuses_a_field_of_its_body_in_the_query(api):
    specification, checked = api.app.openapi(), set()
    for template, operations in specification["paths"].items():
        for method, operation in operations.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            for model in re.findall(r"schemas/(\w+)", str(body)):
                path = re.sub(r"{\w+}", "2026-01-01", template)
                for field in specification["components"]["schemas"][model]["properties"]:
                    response = await api.request(method, path, params={field: "1"}, json={})
                    assert refusal(response) == (422, "invalid_request"), path
                    assert response.json()["detail"].startswith(f"{field}: Send this in the JSON")
                checked.add(template)
    assert {"/v1/players", "/v1/games/{game_id}/moves", "/v1/analysis/batch"} < checked
    ok(await api.post("/v1/analysis", params={"utm_source": "a"}, json=POSITION))
    for path in "/", "/docs", "/docs/static/a", "/openapi.json", "/metrics", "/v1/nothing":
        assert (await api.post(path, params={"mines": "1"})).status_code in (404, 405)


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
    ids = {"player_id": player.id, "challenge_id": (await player.new_challenge())["id"]}
    ids["game_id"] = (await player.resign(await player.new_game()))["id"]
    for template, operations in api.app.openapi()["paths"].items():
        caller = Host(api.app) if template.startswith("/v1/host") else player
        for method, operation in operations.items():
            if query := [each for each in operation.get("parameters", ()) if each["in"] == "query"]:
                path = template.format(name="wins", date="2026-01-01", **ids)
                response = await caller.request(method, path, params={"timezone": "Asia/Tokyo"})
                assert refusal(response) == (422, "invalid_request"), path
                assert [each["field"] for each in response.json()["errors"]] == ["timezone"]
                if method == "get":
                    required = {each["name"]: "expert" for each in query if each["required"]}
                    await caller.read(path, _="1700000000", **required)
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


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/v1/games", {"mode": "custom", "layout": [0] * 30_000}, "layout.0"),
        ("/v1/games/a/moves", {"moves": [{}] * 1000}, "moves.0.action"),
        ("/v1/games/a/moves", {"moves": [dict.fromkeys(range(5000))]}, "moves.0"),
        ("/v1/analysis", {**POSITION, "symbols": dict.fromkeys(range(30_000), 0)}, "symbols.0"),
        ("/v1/analysis/batch", {"positions": [dict.fromkeys(range(30_000))]}, "positions.0"),
    ],
)
async def test_checking_stops_at_the_first_wrong_item_at_any_depth(api, path, body, field):
    player = await api.sign_up()
    found = (await player.post(path, json=body)).json()["errors"]
    assert (found[0]["field"], len(found) <= 3) == (field, True)


@pytest.mark.parametrize(
    ("item", "counted"), [(0, "values"), ([[]], "lists and objects"), ({"": 0}, "fields")]
)
async def test_a_body_with_more_parts_than_any_request_is_not_parsed(api, item, counted):
    grid = [item] * (600_000 if item == 0 else 150_000)
    response = await api.post("/v1/analysis", json={"board": ['\\"', "\\"], "grid": grid})
    assert refusal(response) == (422, "invalid_board" if item == 0 else "invalid_request")
    assert f" {counted}. Send fewer" in response.json()["detail"]


async def test_marks_inside_strings_are_not_counted_as_parts(api):
    name = '\\"' + "[{:," * 600_000
    body = {"constraints": [{"cells": [name], "mines": 1}], "interior": 0, "mines": 1}
    assert ok(await api.post("/v1/analysis/constraints", json=body))["probabilities"] == {name: 1}


async def test_a_refused_body_is_freed_without_waiting_for_the_garbage_collector(api):
    async def once():
        yield json.dumps({"board": ["#" * 2_000_000], "mines": "1"}).encode()

    gc.disable()
    tracemalloc.start()
    try:
        for _ in range(5):
            assert (await api.post("/v1/analysis", content=once(), headers=JSON)).status_code == 422
        assert tracemalloc.get_traced_memory()[0] < 5_000_000
    finally:
        tracemalloc.stop()
        gc.enable()


@pytest.mark.parametrize(
    ("status", "code"),
    [(400, "bad_request"), (403, "forbidden"), (404, "not_found"), (502, "bad_gateway")],
)
async def test_an_http_exception_keeps_its_status_detail_and_headers(api, status, code):
    @api.app.post("/v1/refusing")
    async def refuse():
        raise HTTPException(status, "Not today.", {"X-Reason": "test"})

    response = await api.post("/v1/refusing", json={})
    assert refusal(response) == (status, code)
    assert (response.json()["detail"], response.headers["x-reason"]) == ("Not today.", "test")


async def test_an_http_exception_can_redirect(api):
    @api.app.get("/v1/moved")
    async def redirect():
        raise HTTPException(307, headers={"Location": "/"})

    response = await api.get("/v1/moved")
    assert (response.status_code, response.headers["location"]) == (307, "/")


async def test_a_dependency_added_to_a_router_runs_on_each_of_its_routes(api):
    async def forbid():
        raise HTTPException(403)

    for router in ROUTERS:
        api.app.include_router(router, prefix="/guarded", dependencies=[Depends(forbid)])
    for route in (
        each for router in ROUTERS for each in router.routes if each.path != "/v1/socket"
    ):
        path = "/guarded" + re.sub(r"{\w+}", "a", route.path)
        assert refusal(await api.request(min(route.methods), path)) == (403, "forbidden"), path


@pytest.mark.parametrize("method", ["GET", "POST"])
async def test_an_unknown_route_is_a_problem_even_for_a_browser(api, method):
    for path in ["/nothing", "/v1/nothing", "/v1/games/", "/%00", "/" + "a" * 5000]:
        response = await api.request(method, path, headers={"Accept": "text/html"})
        assert refusal(response) == (404, "not_found")


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/v1/players/me", "DELETE, GET, HEAD, PATCH"),
        ("/v1/analysis", "POST"),
        ("/v1/daily/spares", "POST"),
        ("/v1/players/recover", "POST"),
        ("/", "GET, HEAD"),
    ],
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


async def test_a_problem_reads_the_same_in_any_encoding(sqlite_api):
    response = await sqlite_api.post("/v1/players", json={"größe": 1})
    assert response.content.isascii()
    assert response.json()["errors"][0]["field"] == "größe"
