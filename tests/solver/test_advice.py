import random

import pytest
from hypothesis import given, settings

from app import engine
from app.solver import DEFAULT_STEPS, Budget, advise, analyze, read_position
from app.solver.strategy.judging import is_best_guess
from tests.solver import naive
from tests.solver.known import positions


def guesses():
    """Expert positions with no safe cell."""
    pairs = [(known["board"], known["mines"]) for known in positions("expert")]
    return [pair for pair in pairs if not analyze(*pair).safe_cells]


@pytest.mark.parametrize("known", positions("endgames"), ids=lambda known: known["id"])
def test_known_endgame(known):
    best = [(cell["x"], cell["y"]) for cell in known["best_cells"]]
    advice = advise(known["board"], known["mines"])
    assert advice.reason == "endgame"
    assert advice.win_probability == known["winning_layouts"] / known["layouts"]
    assert advice.cell in best
    position = read_position(known["board"], known["mines"])
    for cell in (*analyze(position).safest.cells[:2], engine.Cell(*best[-1])):
        assert is_best_guess(position, cell, Budget()) == (cell in best, advice.cell)


@settings(max_examples=250, deadline=None, derandomize=True)
@given(naive.small_positions(8))
def test_agrees_with_naive_expectimax(position):
    found = naive.layouts(*position)
    wins = naive.wins_by_dig(position[0], found)
    advice = advise(*position)
    if not any(wins.values()):
        assert (advice.cell, advice.mine_probability, advice.win_probability) == (None, None, 1)
        return
    assert wins[advice.cell] == max(wins.values())
    assert advice.win_probability == max(wins.values()) / len(found)
    assert advice.mine_probability == pytest.approx(naive.chance(advice.cell, found))
    assert advice.reason == ("safe" if advice.safe_cells else "endgame")
    if not advice.safe_cells:
        for cell in filter(wins.get, wins):
            as_good, _ = is_best_guess(read_position(*position), engine.Cell(*cell), Budget())
            assert as_good == (wins[cell] == wins[advice.cell])


@pytest.mark.parametrize(
    ("width", "height", "mines"), [(40, 25, 1), (9, 5, 2), (6, 3, 3), (4, 3, 6)]
)
def test_open_endgames_of_nearly_a_thousand_layouts_are_finished(width, height, mines):
    advice = advise(["#" * width] * height, mines)
    assert advice.reason == "endgame"
    assert 0 < advice.win_probability <= 1 - advice.mine_probability + 1e-12


def test_an_untouched_expert_board():
    advice = advise(["#" * 30] * 16, 99)
    assert (advice.cell, advice.reason, advice.win_probability) == ((3, 3), "opening", None)
    assert advice.mine_probability == pytest.approx(99 / 480)


def advise_in_a_corner(rows):
    """Beside an interior that is safer than the corner, and too large for an endgame."""
    board = [row.ljust(12, "#") for row in rows + [""] * 4]
    return advise(board, "".join(rows).count("F") + 10, trust_flags=True)


PAIR = ["#3F", "#6F", "FFF"]
CHAIN = ["FFFFFFF", "F#5#FFF", "F5F5FFF", "F#5#FFF", "FFFFFFF"]


@pytest.mark.parametrize("rows", [PAIR, CHAIN])
def test_a_fifty_fifty_is_taken_before_a_safer_guess(rows):
    advice = advise_in_a_corner(rows)
    assert (advice.reason, advice.mine_probability) == ("unavoidable", 0.5)


def test_a_pair_that_a_later_number_could_settle_is_left():
    advice = advise_in_a_corner(["F3#", "F6#", "FFF"])
    assert advice.reason == "lookahead"
    assert advice.mine_probability < 0.5


def test_looking_ahead_is_repeatable_ignores_flags_and_often_leaves_the_safest_cell():
    differs = 0
    for board, mines in guesses()[::5]:
        advice, analysis = advise(board, mines), analyze(board, mines)
        assert advice.mine_probability == analysis.probabilities[advice.cell.y, advice.cell.x] < 1
        assert advise([row.replace("#", "F", 1) for row in board], mines) == advice
        assert is_best_guess(analysis.position, advice.cell, Budget())[0]
        differs += advice.reason == "lookahead" and advice.cell not in analysis.safest.cells
    assert differs


def test_mirror_images_are_equally_good_guesses_and_a_likely_mine_is_not():
    position = read_position(["2" + "#" * 9] + ["#" * 10] * 9, 20)
    x, y = advise(position).cell
    assert is_best_guess(position, engine.Cell(y, x), Budget())[0]
    assert not is_best_guess(position, engine.Cell(1, 1), Budget())[0]


@pytest.mark.parametrize("extra", [0, 50_000, 200_000, 1_000_000])
def test_any_budget_that_covers_the_analysis_gives_a_move(extra):
    endgames = [(known["board"], known["mines"]) for known in positions("endgames")]
    for board, mines in guesses()[:10] + endgames[::5]:
        budget = Budget()
        chances = analyze(board, mines, budget=budget).probabilities
        budget = Budget(DEFAULT_STEPS - budget.left + extra)
        x, y = advise(board, mines, budget=budget).cell
        assert 0 < chances[y, x] < 1
        assert budget.left >= 0


def test_a_guess_on_the_largest_board():
    advice = advise(["1" + "#" * 199] + ["#" * 200] * 199, 8000)
    assert advice.reason == "lookahead"
    assert advice.mine_probability < 0.21


def test_advice_loses_only_on_the_cells_that_it_calls_guesses():
    outcomes = set()
    for seed in range(25):
        game = engine.apply(engine.new_game(engine.EXPERT, random.Random(seed)), engine.dig(3, 3))
        while not game.is_over:
            advice = advise(game.board, game.mines)
            cells = advice.safe_cells or [advice.cell]
            game = engine.apply(game, *(engine.dig(*cell) for cell in cells))
        assert game.status == "won" or advice.mine_probability > 0
        outcomes.add(game.status)
    assert outcomes == {"won", "lost"}
