from itertools import product

import pytest

from app.engine import dig
from app.solver import advise, review_layout


@pytest.mark.parametrize(("width", "height", "mines"), [(4, 4, 3), (3, 4, 2), (2, 7, 2)])
def test_the_exact_chance_of_a_first_dig_counts_on_its_opening(width, height, mines):
    def after_a_zero(x, y):
        board = [["#"] * width for _ in range(height)]
        board[y][x] = "0"
        return advise(board, mines).win_probability

    chances = {cell: after_a_zero(*cell) for cell in product(range(width), range(height))}
    advice = advise(["#" * width] * height, mines, candidates=10)
    assert advice.win_probability == chances[advice.cell] == max(chances.values())
    assert advice.text.startswith("The first dig is sure to be safe.")
    listed = [each.win_probability for each in advice.candidates]
    assert listed == [chances[each.cell] for each in advice.candidates]
    assert listed == sorted(chances.values(), reverse=True)[:10]


def test_a_review_weighs_a_first_dig_against_the_best_opening():
    [move] = review_layout(["....", "....", "...*", "..**"], [dig(0, 0)]).moves
    best = advise(["####"] * 4, 3).win_probability
    assert move.win_loss == pytest.approx(best - advise(["0###", *["####"] * 3], 3).win_probability)


@pytest.mark.parametrize(("side", "mines", "won"), [(50, 515, 0.32), (100, 2060, 0.08)])
def test_the_estimate_falls_on_a_large_board(side, mines, won):
    # `won` is what advice wins there, by the method of `benchmarks.large_boards`.
    assert advise(["#" * side] * side, mines).win_estimate == pytest.approx(won, abs=0.05)
