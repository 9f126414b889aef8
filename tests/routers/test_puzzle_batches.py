import pytest

from app import solver
from tests.support.api import ok, refusal


async def batch(api, **body):
    return ok(await api.post("/v1/analysis/puzzles", json=body))["puzzles"]


@pytest.mark.parametrize("technique", solver.PUZZLE_TECHNIQUES)
async def test_a_puzzle_comes_with_the_cells_that_the_analysis_proves(api, technique):
    for puzzle in await batch(api, technique=technique, count=2):
        position = {"board": puzzle["board"], "mines": puzzle["mines"]}
        analysis = ok(await api.post("/v1/analysis", json=position))
        assert puzzle["safe_cells"] == analysis["safe_cells"]
        assert puzzle["lesson"]["cell"] in puzzle["safe_cells"]
        assert puzzle["technique"] == technique
        assert technique in [step["technique"] for step in puzzle["lesson"]["steps"]]


async def test_fifty_are_all_different_and_of_mixed_techniques(api):
    puzzles = await batch(api, count=50, seed="a")
    assert len({tuple(puzzle["board"]) for puzzle in puzzles}) == 50
    assert {puzzle["technique"] for puzzle in puzzles} == set(solver.PUZZLE_TECHNIQUES)


async def test_only_a_seed_repeats_a_batch(api):
    assert await batch(api, count=2, seed=7) == await batch(api, count=2, seed="7")
    assert await batch(api, count=2, seed=7) != await batch(api, count=2, seed=8)
    assert await batch(api, count=2) != await batch(api, count=2)


@pytest.mark.parametrize(
    "body", [{}, {"count": 0}, {"count": 51}, {"count": 1, "technique": "satisfied"}], ids=str
)
async def test_a_wrong_request_is_refused(api, body):
    assert refusal(await api.post("/v1/analysis/puzzles", json=body)) == (422, "invalid_request")
