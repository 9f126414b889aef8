import math
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import ImpossiblePosition, InvalidBoard, PositionTooComplex
from app.solver import DEFAULT_STEPS, Budget, Safest, analyze, read_position
from tests.solver import naive
from tests.solver.known import positions
from tests.solver.prover import around, covered_cells

DEMO = ["1######2", "1#######"]


def by_id(*names):
    return [pytest.param(known, id=known["id"]) for name in names for known in positions(name)]


def assert_known_answer(known):
    analysis = analyze(known["board"], known["mines"])
    expected = known["probabilities"]
    np.testing.assert_allclose(analysis.probabilities, np.array(expected, float), 0, 1e-12)
    assert analysis.log10_layouts == pytest.approx(known["log10_layouts"], abs=1e-9)
    proofs = [
        (p, (x, y)) for y, row in enumerate(expected) for x, p in enumerate(row) if type(p) is int
    ]
    assert analysis.safe_cells == [cell for p, cell in proofs if p == 0]
    assert analysis.mine_cells == [cell for p, cell in proofs if p == 1]


def refusal(*args, **options):
    with pytest.raises(ImpossiblePosition) as raised:
        analyze(*args, **options)
    return raised.value


@pytest.mark.parametrize("known", by_id("worked", "large"))
def test_known_answer(known):
    if known.get("impossible"):
        assert refusal(known["board"], known["mines"]).reason in ("numbers", "total")
    else:
        assert_known_answer(known)


def test_expert_positions_on_several_threads_at_once():
    with ThreadPoolExecutor(4) as threads:
        assert len(list(threads.map(assert_known_answer, positions("expert")))) == 372


@pytest.mark.parametrize("known", by_id("beyond"))
def test_a_very_hard_position_is_answered_or_refused(known):
    try:
        total = np.nansum(analyze(known["board"], known["mines"]).probabilities)
    except PositionTooComplex:
        total = None
    assert total in (None, pytest.approx(known["mines"], abs=1e-8))
    assert analyze(DEMO, 5).interior.probability == 0.25


@settings(max_examples=400, deadline=None, derandomize=True)
@given(naive.small_positions(12), st.sampled_from([0, 0, 0, -1, 1, 3]), st.booleans())
def test_equals_brute_force(position, miscount, trust_flags):
    board, mines = position[0], max(0, position[1] + miscount)
    found = naive.layouts(board, mines, trust_flags)
    if not found:
        blames_flags = refusal(board, mines, trust_flags=trust_flags).reason == "flags"
        assert blames_flags == bool(naive.layouts(board, mines))
        return
    analysis = analyze(board, mines, trust_flags=trust_flags)
    cells = sorted(covered_cells(board), key=lambda cell: cell[::-1])
    chances = {cell: naive.chance(cell, found) for cell in cells}
    for (x, y), chance in chances.items():
        assert analysis.probabilities[y, x] == pytest.approx(chance, abs=1e-14)
    assert analysis.log10_layouts == pytest.approx(math.log10(len(found)), abs=1e-12)
    assert analysis.safe_cells == [cell for cell in cells if chances[cell] == 0]
    assert analysis.mine_cells == [cell for cell in cells if chances[cell] == 1]
    lowest = min(chances.values())
    ties = [cell for cell in cells if chances[cell] == lowest]
    assert analysis.safest == (None if lowest == 1 else Safest(pytest.approx(lowest), ties))
    opened = {(x, y) for x in range(len(board[0])) for y in range(len(board))} - set(cells)
    frontier = [cell for cell in cells if around(*cell) & opened and 0 < chances[cell] < 1]
    assert sum(region.size for region in analysis.regions) == len(frontier)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(naive.small_positions(9), st.randoms(use_true_random=True))
def test_a_conflict_names_numbers_that_cannot_be_met_and_no_others(position, random):
    board = [
        "".join(str(random.randint(0, 3)) if c != "#" and random.random() < 0.1 else c for c in row)
        for row in position[0]
    ]
    covered = covered_cells(board)

    def can_be_met(cells):
        rules = [(around(x, y), int(board[y][x])) for x, y in cells]
        return any(naive.fitting(covered, rules, total) for total in range(len(covered) + 1))

    totals = [total for total in range(len(covered) + 1) if naive.layouts(board, total)]
    refused = refusal(board, len(covered) + 1)
    if totals:
        assert (refused.min_mines, refused.max_mines) == (totals[0], totals[-1])
    else:
        assert not can_be_met(refused.cells)
        assert all(can_be_met(set(refused.cells) - {cell}) for cell in refused.cells)


def test_the_demo():
    answer = analyze(DEMO, 5).as_dict()
    assert answer["probabilities"][0] == [None, 0.5, 0.25, 0.25, 0.25, 0.25, 2 / 3, None]
    assert answer["safest"]["cells"] == [{"x": x, "y": y} for y in (0, 1) for x in (2, 3, 4, 5)]
    assert answer["interior"] == {"size": 8, "probability": 0.25}
    assert answer["regions"] == [
        {"size": 2, "min_mines": 1, "max_mines": 1},
        {"size": 3, "min_mines": 2, "max_mines": 2},
    ]


def test_flags_are_judged_unless_trusted():
    board = ["1FF", "###"]
    analysis = analyze(board, 1)
    assert (analysis.wrong_flags, analysis.unproven_flags) == ([(2, 0)], [(1, 0)])
    trusted = analyze(board, 2, trust_flags=True)
    assert trusted.mine_cells == [(1, 0), (2, 0)]
    assert trusted.wrong_flags == trusted.unproven_flags == []


def test_trusted_flags_that_contradict_a_number():
    refused = refusal(["F1F"], 1, trust_flags=True)
    assert (refused.reason, refused.cells) == ("flags", [(1, 0)])


@pytest.mark.parametrize("mines", [0, 2, 12, 10**30])
def test_a_total_that_does_not_fit(mines):
    refused = refusal(DEMO, mines)
    assert (refused.reason, refused.min_mines, refused.max_mines) == ("total", 3, 11)


def test_the_total_is_given_exactly_once():
    with pytest.raises(InvalidBoard, match="mines"):
        analyze(DEMO)
    with pytest.raises(TypeError, match="already"):
        analyze(read_position(DEMO, 3), 5)


def test_steps_are_counted_alike_every_time_and_a_budget_is_shared():
    known = positions("expert")[0]
    budget = Budget()
    analyze(known["board"], known["mines"], budget=budget)
    budget = Budget(2 * (DEFAULT_STEPS - budget.left))
    analyze(known["board"], known["mines"], budget=budget)
    analyze(known["board"], known["mines"], budget=budget)
    assert budget.left == 0
    with pytest.raises(PositionTooComplex):
        analyze(DEMO, 3, budget=budget)


@pytest.mark.parametrize("size", [(30, 16, 99), (16, 30, 99), (17, 17, 60)])
def test_fresh_lattices_fit_a_tenth_of_the_budget(size):
    for seed in range(3):
        board = naive.lattice(*size, random.Random(seed))
        chances = analyze(board, size[2], budget=Budget(DEFAULT_STEPS // 10)).probabilities
        assert np.nansum(chances) == pytest.approx(size[2])
        assert np.nansum(chances[2:5, 2:5]) == pytest.approx(int(board[3][3]))


@pytest.mark.parametrize("period", [5, 7])
def test_the_largest_board_full_of_small_regions_fits(period):
    generator = random.Random(1)
    cells = [(x, y) for x in range(200) for y in range(200)]
    # Runs of numbers that share cells, so that each region's total varies.
    opened = {(x, y) for x, y in cells if y % 3 == 1 and x % period in (1, 3, 5)}
    mined = set(generator.sample(sorted(set(cells) - opened), 14_000))
    analysis = analyze(naive.shown(200, 200, mined, opened), len(mined))
    assert len(analysis.regions) > 1500
    assert np.nansum(analysis.probabilities) == pytest.approx(len(mined), abs=1e-7)
