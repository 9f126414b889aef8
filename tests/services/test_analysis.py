from app.errors import PositionTooComplex
from app.services.analysis import Question
from app.services.analysis.batches import analyze_all
from app.solver import DEFAULT_STEPS, Budget, read_position
from tests.support.lattices import lattice

EASY, HARD, HOPELESS = (Question(read_position(**lattice(side))) for side in (5, 17, 61))


def cost(question):
    budget = Budget()
    question.analyze(budget)
    return DEFAULT_STEPS - budget.left


def solved(questions, steps):
    results = analyze_all(questions, Budget(steps))
    return [not isinstance(result, PositionTooComplex) for result in results]


def test_a_batch_has_one_budget():
    assert solved([HARD], 3 * cost(HARD)) == [True]
    assert sum(solved([HARD] * 10, 3 * cost(HARD))) <= 3


def test_hopeless_positions_leave_a_share_for_those_after_them():
    assert solved([HOPELESS, HOPELESS, HARD, EASY], 6 * cost(HARD)) == [False, False, True, True]


def test_easy_positions_leave_their_shares_to_a_hard_one():
    assert all(solved([HARD] + [EASY] * 20, 2 * cost(HARD)))
