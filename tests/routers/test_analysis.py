import asyncio
import math
import random
import threading
from xml.etree import ElementTree

import pytest

from app import engine, solver
from app.schemas.analysis import Analysis
from tests.support.api import ok, refusal, running_app
from tests.support.lattices import lattice

DEMO = {"board": ["1######2", "1#######"], "mines": 5}
POSITION_ROUTES = ["", "/advice", "/explanation", "/heatmap"]


@pytest.fixture
async def api():
    """Analysis stores nothing, so one database will do."""
    async with running_app("sqlite://") as api:
        await api.wait_until_ready()
        yield api


def cells(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


async def analysis_of(api, position, route=""):
    return ok(await api.post(f"/v1/analysis{route}", json=position))


async def test_an_analysis_has_every_documented_field(api):
    analysis = await analysis_of(api, DEMO)
    assert analysis == {
        "width": 8,
        "height": 2,
        "mines": 5,
        "density": None,
        "probabilities": [
            pytest.approx([None, 1 / 2, 1 / 4, 1 / 4, 1 / 4, 1 / 4, 2 / 3, None], abs=1e-12),
            pytest.approx([None, 1 / 2, 1 / 4, 1 / 4, 1 / 4, 1 / 4, 2 / 3, 2 / 3], abs=1e-12),
        ],
        "safe_cells": [],
        "mine_cells": [],
        "wrong_flags": [],
        "unproven_flags": [],
        "safest": {
            "probability": pytest.approx(1 / 4),
            "cells": cells(*[(x, y) for y in (0, 1) for x in (2, 3, 4, 5)]),
        },
        "interior": {"size": 8, "probability": pytest.approx(1 / 4)},
        "regions": [
            {"size": 2, "min_mines": 1, "max_mines": 1},
            {"size": 3, "min_mines": 2, "max_mines": 2},
        ],
        "log10_layouts": pytest.approx(math.log10(2 * 3 * 28)),
        "warnings": [],
    }
    assert Analysis.model_validate(analysis).model_dump() == analysis


async def test_flags_are_judged_unless_trusted(api):
    position = {"board": ["1F#F", "1###"], "mines": 1}
    judged = await analysis_of(api, position)
    assert (judged["wrong_flags"], judged["unproven_flags"]) == (cells((3, 0)), cells((1, 0)))
    trusted = await analysis_of(api, position | {"mines": 2, "trust_flags": True})
    assert trusted["mine_cells"] == cells((1, 0), (3, 0))


async def test_an_unfinished_game_is_a_position(api):
    player = await api.sign_up()
    game = await player.begin(await player.new_game("expert"))
    analysis = await analysis_of(api, {"board": game["board"], "mines": game["mines"]})
    chances = [chance for row in analysis["probabilities"] for chance in row if chance]
    assert sum(chances) == pytest.approx(99)


@pytest.mark.parametrize(
    "form",
    [
        {"board": ["1xxxxxx2", "1xxxxxxx"], "symbols": {"x": "#"}},
        {"grid": [[1, *[-1] * 6, 2], [1, *[-1] * 7]], "symbols": {"-1": "#"}},
        {"grid": [[1, *[10] * 6, 2], [1, *[12] * 7]], "symbols": {"10": "#", "12": "#"}},
    ],
)
async def test_other_forms_give_the_same_answer(api, form):
    assert await analysis_of(api, form | {"mines": 5}) == await analysis_of(api, DEMO)


@pytest.mark.parametrize("route", POSITION_ROUTES)
async def test_a_bad_position_is_refused_with_its_cause(api, route):
    for position, code, says in [
        ({"board": ["1x"], "mines": 1}, "invalid_board", "row 0, column 1"),
        ({"board": ["#" * 201], "mines": 1}, "invalid_board", "200"),
        ({"board": [], "mines": 0}, "invalid_board", "empty"),
        ({"board": ["1#"], "mines": -1}, "invalid_board", "mines"),
        ({"grid": [[1, 10**30]], "mines": 1}, "invalid_board", "symbols"),
        ({"board": ["1#"], "mines": 10**30}, "impossible_position", "1"),
        ({"mines": 1}, "invalid_request", "either"),
        ({"board": ["1#"], "grid": [[1]], "mines": 1}, "invalid_request", "either"),
        ({"board": ["1#"], "mines": True}, "invalid_request", "mines"),
        ({"board": ["1#"], "mines": "1"}, "invalid_request", "mines"),
        ({"grid": [[True]], "mines": 0}, "invalid_request", "grid.0.0"),
        ({"board": ["1#"], "mines": 1, "trust_flag": True}, "invalid_request", "trust_flag"),
    ]:
        response = await api.post(f"/v1/analysis{route}", json=position)
        assert refusal(response) == (422, code), position
        assert says in response.json()["detail"]


@pytest.mark.parametrize(
    ("position", "members"),
    [
        ({"board": ["2#"], "mines": 1}, {"reason": "numbers", "cells": cells((0, 0))}),
        (DEMO | {"mines": 2}, {"reason": "total", "min_mines": 3, "max_mines": 11}),
        ({"board": ["F1F"], "mines": 1, "trust_flags": True}, {"reason": "flags"}),
    ],
)
async def test_an_impossible_position_says_why(api, position, members):
    response = await api.post("/v1/analysis", json=position)
    assert refusal(response) == (422, "impossible_position")
    assert members.items() <= response.json().items()


async def test_the_largest_board_is_answered(api):
    analysis = await analysis_of(api, {"board": ["#" * 200] * 200, "mines": 8000})
    assert len(analysis["safest"]["cells"]) == 40_000
    assert analysis["probabilities"][199][199] == pytest.approx(0.2)


@pytest.mark.parametrize(("side", "short", "long"), [(5, 0, 0), (17, 1, 0), (25, 1, 1)])
async def test_a_position_goes_only_as_far_through_the_lanes_as_it_needs(api, side, short, long):
    position = lattice(side)
    answer = (await api.post("/v1/analysis", json=position)).json()
    if long:
        assert answer["code"] == "position_too_complex"
    else:
        assert answer == solver.analyze(**position).as_dict()
    metrics = (await api.get("/metrics")).text
    for lane, jobs in ("short", short), ("long", long):
        assert f'minesweeper_solver_duration_seconds_count{{lane="{lane}"}} {jobs}.0' in metrics


async def test_advice_that_a_first_try_cuts_short_is_not_the_answer(api):
    for seed in range(3):
        game = engine.new_game(engine.Size(9, 9, 17), random.Random(seed))
        while not game.is_over:
            asked = {"board": game.board, "mines": game.mines, "candidates": 3}
            advice = solver.advise(**asked)
            assert await analysis_of(api, asked, "/advice") == advice.as_dict()
            digs = (engine.dig(*cell) for cell in advice.safe_cells or [advice.cell])
            game = engine.apply(game, *digs)


async def test_a_hopeless_position_is_refused(api):
    response = await api.post("/v1/analysis", json=lattice(61))
    assert refusal(response) == (422, "position_too_complex")


async def test_a_busy_solver_refuses_long_jobs_and_holds_up_nothing_else():
    async with running_app("sqlite://", solver_threads=1, solver_queue=1) as api:
        await api.wait_until_ready()
        started, done = threading.Event(), threading.Event()
        long_job = asyncio.create_task(api.services.work.run(lambda: (started.set(), done.wait())))
        try:
            await asyncio.to_thread(started.wait)
            batch = {"positions": [DEMO]}
            both = [asyncio.create_task(api.post("/v1/analysis/batch", json=batch)) for _ in "ab"]
            refused = await next(asyncio.as_completed(both))
            assert refusal(refused) == (503, "overloaded")
            assert refused.headers["retry-after"] == "1"

            assert (await analysis_of(api, DEMO))["mines"] == 5
            assert (await analysis_of(api, DEMO, "/advice"))["cell"]
            player = await api.sign_up()
            game = await player.begin(await player.new_game("expert"))
            assert ok(await player.post(f"/v1/games/{game['id']}/hint"))["advice"]["cell"]
        finally:
            done.set()
        await long_job
        assert sorted(each.status_code for each in await asyncio.gather(*both)) == [200, 503]


async def test_advice_names_safe_cells_or_none_when_all_is_done(api):
    advice = await analysis_of(api, {"board": ["1##", "1##"], "mines": 1}, "/advice")
    assert (advice["reason"], advice["safe_cells"]) == ("safe", cells((2, 0), (2, 1)))
    assert advice["cell"] in advice["safe_cells"]
    assert (await analysis_of(api, {"board": ["1#"], "mines": 1}, "/advice"))["cell"] is None


async def test_a_heatmap_is_an_svg_with_percentages(api):
    response = await api.post("/v1/analysis/heatmap", json=DEMO)
    assert response.headers["content-type"] == "image/svg+xml"
    assert list(ElementTree.fromstring(response.content).itertext()).count("67%") == 3
    accept = {"Accept": "image/svg+xml;q=0.5, text/plain"}
    as_text = await api.post("/v1/analysis/heatmap", json=DEMO, headers=accept)
    assert as_text.headers["content-type"].startswith("text/plain")
    assert as_text.text == response.text


async def test_a_bad_position_in_a_batch_spoils_no_other(api):
    positions = [
        lattice(61),
        DEMO,
        {"board": ["1x"], "mines": 1},
        {"board": ["2#"], "mines": 1},
        {"mines": 1},
        lattice(17),
    ]
    results = (await analysis_of(api, {"positions": positions}, "/batch"))["results"]
    assert [each["error"] and each["error"]["code"] for each in results] == [
        "position_too_complex",
        None,
        "invalid_board",
        "impossible_position",
        "invalid_request",
        None,
    ]
    assert [bool(each["analysis"]) for each in results] == [not each["error"] for each in results]
    assert results[1]["analysis"] == await analysis_of(api, DEMO)
    assert results[3]["error"] == (await api.post("/v1/analysis", json=positions[3])).json()


@pytest.mark.parametrize(
    ("count", "board", "fits"),
    [
        (0, ["#"], True),
        (1000, ["0" * 100] * 5, True),
        (1001, ["#"], False),
        (13, ["0" * 200] * 200, False),
    ],
)
async def test_a_batch_has_limits(api, count, board, fits):
    positions = [{"board": board, "mines": 0}] * count
    response = await api.post("/v1/analysis/batch", json={"positions": positions})
    if fits:
        assert [each["error"] for each in ok(response)["results"]] == [None] * count
    else:
        assert refusal(response) == (422, "invalid_request")
        assert response.json()["errors"][0]["field"] == "positions"


def constraints(*pairs, interior=0, mines=1):
    listed = [{"cells": list(names), "mines": need} for names, need in pairs]
    return {"constraints": listed, "interior": interior, "mines": mines}


async def test_constraints_need_no_grid(api):
    asked = constraints(("aé", 1), ("é\0", 1), interior=4, mines=2)
    assert await analysis_of(api, asked, "/constraints") == {
        "probabilities": pytest.approx({"a": 0.2, "é": 0.8, "\0": 0.2}),
        "interior": {"size": 4, "probability": pytest.approx(0.2)},
        "log10_layouts": pytest.approx(math.log10(5)),
    }


async def test_conflicting_constraints_are_named(api):
    asked = constraints(("xy", 1), ("ab", 1), ("ab", 2), mines=2)
    response = await api.post("/v1/analysis/constraints", json=asked)
    assert refusal(response) == (422, "impossible_position")
    assert response.json()["constraints"] == [1, 2]


async def test_constraints_have_limits(api):
    for asked in [
        constraints(("ab", 1), interior=39_999),
        constraints(("ab", 1), interior=10**30),
        constraints(*[("a", 1)] * 40_001),
        constraints(*[("abcdefghij", 1)] * 32_001),
        constraints(("aa", 1)),
        constraints(("ab", -1)),
    ]:
        response = await api.post("/v1/analysis/constraints", json=asked)
        assert refusal(response) == (422, "invalid_request")
    at_the_limit = await analysis_of(api, constraints(("ab", 1), interior=39_998), "/constraints")
    assert at_the_limit["interior"] == {"size": 39_998, "probability": 0}
