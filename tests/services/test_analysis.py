from functools import partial

from app.errors import PositionTooComplex
from app.services.analysis import analyze_batch
from app.solver import DEFAULT_STEPS, Budget, analyze, read_position
from tests.support.lattices import lattice

EASY, HARD, HOPELESS = (partial(read_position, **lattice(side)) for side in (5, 17, 61))


def cost(read):
    budget = Budget()
    analyze(read(), budget=budget)
    return DEFAULT_STEPS - budget.left


def solved(readers, steps):
    results = analyze_batch(readers, Budget(steps))
    return [not isinstance(result, PositionTooComplex) for result in results]


def test_a_batch_has_one_budget():
    assert solved([HARD], 3 * cost(HARD)) == [True]
    assert sum(solved([HARD] * 10, 3 * cost(HARD))) <= 3


def test_hopeless_positions_leave_a_share_for_those_after_them():
    assert solved([HOPELESS, HOPELESS, HARD, EASY], 6 * cost(HARD)) == [False, False, True, True]


def test_easy_positions_leave_their_shares_to_a_hard_one():
    assert all(solved([HARD] + [EASY] * 20, 2 * cost(HARD)))
