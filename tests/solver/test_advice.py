import random
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given, settings

from app import engine
from app.errors import InvalidRequest
from app.solver import DEFAULT_STEPS, Budget, advise, analyze, read_position
from app.solver.counting.count import count
from app.solver.strategy.judging import judge_dig
from app.solver.strategy.network import appraise, trained_network
from tests.solver import naive
from tests.solver.known import positions
from tests.solver.prover import around


def is_best_guess(position, cell, budget):
    judged = judge_dig(position, cell, budget, "any")
    return judged.win_loss == 0, judged.best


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
    advice = advise(*position, first_dig="any")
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
    advice = advise(["#" * width] * height, mines, first_dig="any")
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


@settings(max_examples=120, deadline=None, derandomize=True)
@given(naive.small_positions(7))
def test_candidates_and_losses_agree_with_naive_expectimax(position):
    found = naive.layouts(*position)
    wins = {cell: won / len(found) for cell, won in naive.wins_by_dig(position[0], found).items()}
    if not any(wins.values()):
        return
    advice = advise(*position, candidates=3, first_dig="any")
    assert advice.win_estimate == advice.win_probability
    assert advice.candidates[0].cell == advice.cell
    rivals = advice.safe_cells or list(filter(wins.get, wins))
    best = sorted(map(wins.get, rivals), reverse=True)[:3]
    assert [candidate.win_probability for candidate in advice.candidates] == best
    for cell, risk, progress, estimate, exact in map(astuple, advice.candidates):
        assert estimate == exact == wins[cell]
        assert risk == pytest.approx(naive.chance(cell, found))
        assert progress == pytest.approx(naive_progress(cell, set(wins) - {cell}, found))
    for cell, chance in wins.items():
        judged = judge_dig(read_position(*position), engine.Cell(*cell), Budget(), "any")
        assert (judged.win_loss, judged.exact) == (best[0] - chance, True)


def naive_progress(cell, others, found):
    progress = 0
    for number in range(9):
        left = [
            mined for mined in found if cell not in mined and len(around(*cell) & mined) == number
        ]
        if len(left) == 1 or others - set().union(*left):
            progress += len(left)
    return progress / len(found)


def test_candidates_are_ranked_and_do_not_change_the_advice():
    boards = [
        *guesses()[:6],
        (["#" * 30] * 16, 99),
        ([row.ljust(12, "#") for row in ["2"] + [""] * 7], 18),
    ]
    for board, mines in boards:
        plain, advice = advise(board, mines), advise(board, mines, candidates=10)
        assert (plain.cell, plain.text, plain.candidates) == (advice.cell, advice.text, [])
        assert f"({advice.cell.x}, {advice.cell.y})" in advice.text
        cells, _, _, estimates, _ = zip(*map(astuple, advice.candidates), strict=True)
        assert (cells[0], estimates[0], len(set(cells))) == (advice.cell, advice.win_estimate, 10)
        assert list(estimates) == sorted(estimates, reverse=True)


def test_the_text_says_why_a_safer_cell_is_passed_over():
    known = next(known for known in positions("endgames") if known["safest_is_wrong"])
    advice = advise(known["board"], known["mines"])
    x, y = analyze(known["board"], known["mines"]).safest.cells[0]
    assert f"({x}, {y}) is safer than ({advice.cell.x}, {advice.cell.y})" in advice.text


@pytest.mark.parametrize(
    ("rule", "cell", "wins"),
    [("opening", (3, 3), 0.55), ("safe", (0, 0), 0.41), ("any", (0, 0), 0.33)],
)
def test_the_first_dig_and_its_estimate_follow_the_rule(rule, cell, wins):
    advice = advise(["#" * 30] * 16, 99, first_dig=rule)
    assert (advice.cell, advice.reason) == (cell, "opening")
    assert advice.win_estimate == pytest.approx(wins, abs=0.02)


def test_a_protected_first_dig_counts_in_an_exact_chance():
    assert advise(["##", "##"], 1, first_dig="any").win_probability == 1 / 4
    assert advise(["##", "##"], 1, first_dig="safe").win_probability == 1 / 3


@pytest.mark.parametrize("options", [{"candidates": 11}, {"candidates": "3"}, {"first_dig": "x"}])
def test_wrong_options_are_refused(options):
    with pytest.raises(InvalidRequest, match=next(iter(options))):
        advise(["1#", "##"], 1, **options)


@pytest.mark.parametrize("steps", [300_000, 3_000_000, 12_000_000])
def test_advice_that_leaves_steps_unspent_is_the_same_as_with_more(steps):
    endgames = [(known["board"], known["mines"]) for known in positions("endgames")]
    for board, mines in guesses()[:3] + endgames[::10]:
        budget = Budget(steps)
        advice = advise(board, mines, candidates=3, budget=budget)
        assert budget.left == 0 or advice == advise(board, mines, candidates=3)


HARD_ENDGAME = [
    "110011100001121100112#11######",
    "#2001#100112#2#2222#2122######",
    "#300222002#31323##21112#2#####",
    "#2001#2102#201#3432001#22#####",
    "121123#10222123#2#1001122#####",
    "12#11#2101#22#3333322123######",
    "#22222221212#3#2#3##2#2##4####",
    "122#11#3#31112122#4332344435#4",
    "01#32213##221111212#11#2##33#2",
    "0123#10123#3#32#101123333#3#21",
    "001#21001223##2121112##1113220",
    "123210001#2232112#11#321012#10",
    "2##10122334#1123#333210001#431",
    "#42101##2##312##23##3322123##1",
    "#211112223#313#312#4###3#12#31",
    "111#10000112#211011224#3111110",
]


def test_a_hard_endgame_is_solved_and_a_short_budget_still_looks_ahead():
    best, hurried = (
        advise(HARD_ENDGAME, 99, budget=Budget(steps)) for steps in (10**9, 12_000_000)
    )
    assert (best.reason, hurried.reason) == ("endgame", "lookahead")
    loss = judge_dig(read_position(HARD_ENDGAME, 99), hurried.cell, Budget())
    assert loss.exact
    assert loss.win_loss > 0.01


def test_the_search_is_the_one_that_was_measured():
    """Any change to what advice searches changes its count of steps. A refactoring must not.

    Put the new number here only for a change that paired games show to be no weaker.
    """
    budget = Budget(10**12)
    for known in positions("expert")[::6] + positions("endgames")[::10]:
        advise(known["board"], known["mines"], budget=budget)
    advise(HARD_ENDGAME, 99, budget=budget)
    assert 10**12 - budget.left == 207_606_941


def test_the_network_knows_the_endgames_and_shuffled_weights_do_not():
    def mean_error(network):
        errors = []
        for known in positions("endgames"):
            counted = count(read_position(known["board"], known["mines"]), Budget())
            errors.append(appraise(counted, network) - known["winning_layouts"] / known["layouts"])
        return np.abs(errors).mean()

    trained, generator = trained_network(), np.random.default_rng(1)
    assert mean_error(trained) < 0.05
    for layer in ("first", "second", "joining", "output"):
        assert mean_error({**trained, layer: generator.permutation(trained[layer].ravel())}) > 0.08
