"""Positions with a density in place of a total, and with cropped sides."""

import math
import random

import numpy as np
import pytest
from hypothesis import given, settings

from app.errors import ImpossiblePosition
from app.solver import advise, analyze, cell_odds
from tests.solver import naive
from tests.solver.known import positions
from tests.solver.prover import around, covered_cells


@settings(max_examples=200, deadline=None, derandomize=True)
@given(naive.partial_positions())
def test_equals_brute_force(position):
    board, weights = position["board"], naive.weighted_layouts(**position)
    if not weights:
        with pytest.raises(ImpossiblePosition):
            analyze(**position)
        return
    analysis = analyze(**position)
    cells = covered_cells(board)
    chances = {
        cell: naive.weight(weights, lambda mined, cell=cell: cell in mined) for cell in cells
    }
    for (x, y), chance in chances.items():
        assert analysis.probabilities[y, x] == pytest.approx(chance, abs=1e-13)
    assert set(analysis.safe_cells) == {cell for cell in cells if chances[cell] == 0}
    assert set(analysis.mine_cells) == {cell for cell in cells if chances[cell] == 1}
    assert abs(analysis.mines - sum(chances.values())) <= 0.5 + 1e-12
    assert analysis.log10_layouts == pytest.approx(math.log10(len(weights)), abs=1e-12)

    opened = set(naive.all_cells(board)) - cells
    undecided = {cell for cell in cells if 0 < chances[cell] < 1}
    frontier = {cell for cell in undecided if around(*cell) & opened}
    held = [len(mined & frontier) for mined in weights]
    assert analysis.interior.size == len(undecided - frontier)
    assert sum(region.size for region in analysis.regions) == len(frontier)
    assert sum(region.min_mines for region in analysis.regions) == min(held)
    assert sum(region.max_mines for region in analysis.regions) == max(held)


def test_what_a_crop_proves_holds_on_the_whole_board():
    generator, proofs = random.Random(1), 0
    for known in positions("expert")[::6]:
        x, y = generator.randint(1, 15), generator.randint(1, 6)
        crop = [row[x : x + 12] for row in known["board"][y : y + 8]]
        part = analyze(crop, density=0.2, cropped=["top", "right", "bottom", "left"])
        for cell in part.safe_cells + part.mine_cells:
            assert part.risk(cell) == known["probabilities"][y + cell.y][x + cell.x]
            proofs += 1
    assert proofs > 100


@pytest.mark.parametrize("density", [5e-324, 1e-9, 0.2, 1 - 2**-53])
def test_any_density_on_the_largest_board_proves_the_same_cells(density):
    (known,) = [known for known in positions("large") if "played" in known["id"]][-1:]
    options = {"cropped": ["left", "bottom"]}
    analysis = analyze(known["board"], density=density, **options)
    usual = analyze(known["board"], density=0.5, **options)
    assert (analysis.safe_cells, analysis.mine_cells) == (usual.safe_cells, usual.mine_cells)
    assert np.array_equal(np.isnan(analysis.probabilities), np.isnan(usual.probabilities))
    assert analysis.log10_layouts == usual.log10_layouts
    assert analysis.density == analysis.interior.probability == density


@pytest.mark.parametrize(
    ("board", "options", "hint"),
    [
        (["00#", "20#", "00#"], {"mines": 1}, None),
        (["000", "010", "000"], {"mines": 1}, None),
        (["1##", "6##", "1##"], {"mines": 6}, None),
        (["3#", "5#", "3#"], {"mines": 3}, "`cropped` set to left, and `density` for `mines`"),
        (["#4#"], {"density": 0.2}, "`cropped` set to bottom."),
        (["#8#"], {"density": 0.2, "cropped": ["top"]}, "`cropped` set to top, bottom."),
    ],
)
def test_cropping_is_suggested_exactly_when_it_would_help(board, options, hint):
    with pytest.raises(ImpossiblePosition) as raised:
        analyze(board, **options)
    assert raised.value.reason == "numbers"
    assert hint in raised.value.detail if hint else "cropped" not in raised.value.detail


@settings(max_examples=80, deadline=None, derandomize=True)
@given(naive.partial_positions())
def test_advice_is_the_safest_useful_dig_and_claims_no_win(position):
    if not naive.weighted_layouts(**position):
        return
    advice = advise(**position, candidates=3)
    assert (advice.win_estimate, advice.win_probability) == (None, None)
    assert all(candidate.win_estimate is None for candidate in advice.candidates)
    if advice.reason == "safest":
        odds = cell_odds(**position, cells=covered_cells(position["board"])).cells
        guesses = [cell for cell in odds if cell.mine_probability < 1]
        useful = [cell for cell in guesses if not cell.dead] or guesses
        assert advice.cell in [cell.cell for cell in useful]
        lowest = min(cell.mine_probability for cell in useful)
        assert advice.mine_probability == pytest.approx(lowest)
        assert advice.candidates[0].cell == advice.cell
