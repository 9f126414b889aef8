"""Partial positions, candidates, cell odds, samples and reviews, over HTTP."""

import pytest

from app.engine import unflag
from app.schemas.analysis import Advice, BatchResults, Explanation
from tests.routers.test_analysis import DEMO, analysis_of, api, cells  # noqa: F401
from tests.support.api import refusal
from tests.support.lattices import lattice

# ruff: noqa: F811

CROP = {"board": ["1#"], "density": 0.2, "cropped": ["left"]}
ROUTES = {"": {}, "/advice": {}, "/explanation": {}, "/heatmap": {}, "/cells": {}}
ROUTES["/samples"] = {"count": 1}


def digs(*pairs):
    return [{"action": "dig", **cell} for cell in cells(*pairs)]


async def refused(api, route, body):
    response = await api.post(f"/v1/analysis{route}", json=body)
    status, code = refusal(response)
    assert status == 422
    return code, response.json()["detail"]


async def test_every_route_takes_a_cropped_position(api):
    analysis = await analysis_of(api, CROP)
    assert (analysis["density"], analysis["probabilities"]) == (0.2, [[None, 0.5]])
    advice = await analysis_of(api, CROP, "/advice")
    assert (advice["reason"], advice["win_estimate"]) == ("safest", None)
    assert await analysis_of(api, CROP, "/explanation") == {"steps": []}
    assert (await analysis_of(api, CROP, "/cells"))["cells"][0]["mine_probability"] == 0.5
    samples = await analysis_of(api, CROP | {"count": 50, "seed": "a"}, "/samples")
    assert {tuple(layout) for layout in samples["layouts"]} == {(".*",), ("..",)}
    assert "density: 0.2" in (await api.post("/v1/analysis/heatmap", json=CROP)).text
    batch = await analysis_of(api, {"positions": [CROP], "advice": True}, "/batch")
    assert batch["results"] == [{"analysis": analysis, "advice": advice, "error": None}]


async def test_every_route_refuses_a_wrong_partial_position(api):
    for route, options in ROUTES.items():
        for position, code, says in [
            ({"board": ["1#"]}, "invalid_request", "density"),
            (CROP | {"mines": 1}, "invalid_request", "either"),
            (CROP | {"density": 1}, "invalid_board", "between 0 and 1"),
            (CROP | {"density": None, "mines": 1}, "invalid_board", "density"),
            (CROP | {"cropped": ["up"]}, "invalid_request", "cropped.0"),
            ({"board": ["2#"], "density": 0.2}, "impossible_position", "cropped"),
        ]:
            found, detail = await refused(api, route, position | options)
            assert (found, says in detail) == (code, True), (route, detail)


async def test_nulls_and_empty_alternatives_are_absent(api):
    optional = ["density", "cropped", "trust_flags"]
    generated = DEMO | dict.fromkeys(optional) | {"grid": [], "symbols": {}}
    assert await analysis_of(api, generated) == await analysis_of(api, DEMO)


async def test_another_routes_option_is_refused(api):
    for route, option in [("", {"candidates": 3}), ("/advice", {"cell": {"x": 1, "y": 0}})]:
        code, detail = await refused(api, route, DEMO | option)
        assert (code, *option) == ("invalid_request", detail.split(":")[0])


async def test_advice_ranks_candidates_and_follows_the_first_digs_rule(api):
    advice = await analysis_of(api, DEMO | {"candidates": 3}, "/advice")
    assert Advice.model_validate(advice).model_dump() == advice
    chances = [each["win_estimate"] for each in advice["candidates"]]
    assert (len(chances), advice["candidates"][0]["cell"]) == (3, advice["cell"])
    assert chances == sorted(chances, reverse=True)
    assert (await refused(api, "/advice", DEMO | {"candidates": 11}))[0] == "invalid_request"

    untouched = {"board": ["#" * 30] * 16, "mines": 99}
    for rule, cell in [("opening", (3, 3)), ("safe", (0, 0))]:
        advice = await analysis_of(api, untouched | {"first_dig": rule}, "/advice")
        assert [advice["cell"]] == cells(cell)


async def test_a_hopeless_position_leaves_the_rest_of_a_batch_its_advice(api):
    asked = DEMO | {"candidates": 2}
    batch = {"positions": [lattice(61), asked, {"board": ["2#"], "mines": 1}], "advice": True}
    answer = await analysis_of(api, batch, "/batch")
    BatchResults.model_validate(answer)
    advice = await analysis_of(api, asked, "/advice")
    assert [each["advice"] for each in answer["results"]] == [None, advice, None]
    plain = await analysis_of(api, {"positions": [DEMO]}, "/batch")
    assert plain["results"][0]["advice"] is None


async def test_one_cell_is_explained(api):
    position = {"board": ["1#1##1#1"], "mines": 2}
    answer = await analysis_of(api, position | {"cell": {"x": 4, "y": 0}}, "/explanation")
    assert Explanation.model_validate(answer).model_dump() == answer
    steps = [(step["safe_cells"], step["depends_on"]) for step in answer["steps"]]
    assert steps == [([], []), (cells((4, 0)), [0])]
    off = position | {"cell": {"x": 8, "y": 0}}
    assert (await refused(api, "/explanation", off))[0] == "out_of_bounds"


async def test_cell_odds_are_of_the_frontier_unless_cells_are_named(api):
    odds = (await analysis_of(api, DEMO, "/cells"))["cells"]
    assert [each["cell"] for each in odds] == cells((1, 0), (6, 0), (1, 1), (6, 1), (7, 1))
    for each in odds:
        assert each["mine_probability"] + sum(each["numbers"]) == pytest.approx(1)
    for asked, code in [
        (cells((0, 0)), "invalid_request"),
        (cells((8, 0)), "out_of_bounds"),
        (cells((1, 0)) * 1001, "invalid_request"),
    ]:
        assert (await refused(api, "/cells", DEMO | {"cells": asked}))[0] == code


async def test_samples_repeat_with_a_seed_and_have_limits(api):
    asked = DEMO | {"count": 1000, "seed": 7}
    samples = await analysis_of(api, asked, "/samples")
    assert ["".join(layout).count("*") for layout in samples["layouts"]] == [5] * 1000
    assert samples == await analysis_of(api, asked, "/samples")
    assert samples != await analysis_of(api, asked | {"seed": 8}, "/samples")
    largest = {"board": ["#" * 200] * 200, "mines": 8000, "count": 13}
    for body in [largest, DEMO | {"count": 0}, DEMO | {"count": 1001}]:
        code, detail = await refused(api, "/samples", body)
        assert (code, "count" in detail) == ("invalid_request", True)


async def test_a_game_from_anywhere_is_reviewed(api):
    played = {"layout": ["..*.....*", "........."], "moves": digs((5, 0), (8, 1))}
    review = await analysis_of(api, played, "/review")
    verdicts = [(move["verdict"], move["mine_probability"]) for move in review["moves"]]
    assert verdicts == [("opening", 0), ("best_guess", 0.5)]
    for change, code, says in [
        ({"moves": digs((5, 0), (9, 0))}, "out_of_bounds", "Move 1"),
        ({"moves": digs((5, 0), (8, 0), (0, 0))}, "invalid_request", "Move 2"),
        ({"layout": ["..x"]}, "invalid_board", "column 2"),
        ({"opening": ["#"]}, "invalid_board", "9×2"),
        ({"first_dig": "classic"}, "invalid_request", "first_dig"),
    ]:
        found, detail = await refused(api, "/review", played | change)
        assert (found, says in detail) == (code, True), detail


async def test_a_replay_and_an_import_can_be_reviewed_as_they_are(sqlite_api, clock):
    ada = await sqlite_api.sign_up()
    game = await ada.begin(await ada.new_game(seed="hello"))
    clock.advance(seconds=1)
    await ada.play(game, unflag(0, 0))
    clock.advance(seconds=59)
    game = await ada.finish(game)
    own = await ada.read(f"/v1/games/{game['id']}/review")
    replay = await ada.read(f"/v1/games/{game['id']}/replay")
    imported = await analysis_of(ada, replay, "/import")
    for answer in replay, imported:
        assert await analysis_of(ada, answer, "/review") == own
    assert (own["status"], own["elapsed_ms"], own["stats"]) == ("won", 60_000, game["stats"])
    assert [move["think_ms"] for move in own["moves"][:3]] == [0, 59_000, 0]
    assert (await refused(ada, "/review", replay | {"mvoes": []}))[0] == "invalid_request"
