import itertools
import math
import random
import sys
from fractions import Fraction

import pytest

from app.engine import (
    BEGINNER,
    INTERMEDIATE,
    Size,
    Stats,
    apply,
    apply_all,
    chord,
    dig,
    flag,
    layout_game,
    new_game,
    resign,
    restart,
    resumed_game,
    seeded_game,
    unflag,
)
from app.errors import InvalidBoard, InvalidRequest, OutOfBounds
from app.formats import TimedMove, WastedClick
from app.solver import Budget, advise, analyze, explain, lesson, review, review_layout
from app.solver.coach.explanation import hardest
from tests.solver import naive, prover


def judged(layout, *moves):
    return review(apply(layout_game(layout), *moves), moves)


def verdicts(found):
    return [(move.index, move.mine_probability, move.verdict, move.better) for move in found.moves]


def last(layout, *moves):
    move = judged(layout, *moves).moves[-1]
    return move.verdict, move.mine_probability, move.better


def test_a_protected_first_dig_is_an_opening_without_risk():
    moves = [flag(0, 0), dig(4, 4)]
    found = review(resign(apply(new_game(BEGINNER, random.Random(0)), *moves)), moves)
    assert verdicts(found) == [(1, 0, "opening", None)]
    assert (found.guesses, found.survival_odds) == (0, 1)


def test_the_first_dig_on_a_given_layout_is_an_opening_with_its_risk():
    found = judged(["..*.", "...*"], dig(2, 0))
    assert verdicts(found) == [(0, 0.25, "opening", None)]
    assert (found.guesses, found.survival_odds) == (0, 0.75)


def test_a_board_that_starts_open_has_no_opening_move():
    game = seeded_game(BEGINNER, "hello")
    assert review(game, [dig(*analyze(game.board, 10).safe_cells[0])]).moves[0].verdict == "safe"


def test_a_game_with_no_dig():
    found = review(resign(new_game(BEGINNER, random.Random(0))), [])
    assert (found.moves, found.guesses, found.survival_odds, found.layout) == ([], 0, 1, None)


@pytest.mark.parametrize("y", [0, 1])
def test_a_forced_guess_is_no_mistake_whether_or_not_it_loses(y):
    assert last(["..*", "..."], dig(0, 0), dig(2, y)) == ("best_guess", 0.5, None)


def test_a_guess_beside_a_safe_cell_is_needless_even_if_it_survives():
    found = judged(["*..", "...", "..."], dig(1, 0), dig(0, 1), dig(2, 2))
    assert [move.verdict for move in found.moves] == ["opening", "needless_guess", "safe"]
    assert (found.moves[1].better, found.guesses) == ((0, 2), 1)
    assert found.survival_odds == pytest.approx(8 / 9 * 0.8)
    assert [move.win_loss for move in found.moves] == [0, pytest.approx(0.2), 0]
    assert "by 20.0 percentage points" in found.moves[1].text


def test_a_wrongly_flagged_cell_still_counts_as_safe_but_is_suggested_last():
    layout, opening = ["*..", "...", "..."], [dig(1, 0), flag(0, 2), flag(1, 2)]
    assert last(layout, *opening, dig(0, 1)) == ("needless_guess", 0.2, (2, 2))
    assert last(layout, *opening, flag(2, 2), dig(0, 1)) == ("needless_guess", 0.2, (0, 2))


def test_a_sealed_fifty_fifty_costs_nothing_when_it_is_taken_early():
    early = judged(["..*.....*", "........."], dig(5, 0), dig(8, 1)).moves[1]
    assert (early.verdict, early.win_loss, early.better) == ("best_guess", 0, None)
    assert "waiting would not help" in early.text


def test_a_sealed_fifty_fifty_is_recognised_long_before_the_endgame():
    layout = ["*....*" + ".*.." * 10, "......" + "...." * 10]
    moves = [dig(2, 0), dig(5, 1)]
    found = analyze(apply(layout_game(layout), *moves).board, 12)
    assert found.safe_cells
    assert found.log10_layouts > 6
    assert last(layout, *moves, dig(0, 1)) == ("best_guess", 0.5, None)


def test_digging_a_proven_mine_is_a_blunder():
    assert last(["..*.."], dig(0, 0), dig(2, 0)) == ("blunder", 1, (3, 0))
    found = judged(["..*.*"], dig(0, 0), dig(2, 0))
    assert found.moves[1].better in [(3, 0), (4, 0)]
    assert (found.guesses, found.survival_odds) == (0, 0)


def test_a_guess_far_worse_than_the_best_is_weaker():
    layout = [".*......", "*.......", "........", ".......*"]
    verdict, risk, better = last(layout, dig(0, 0), dig(1, 1))
    assert (verdict, risk) == ("weaker_guess", pytest.approx(2 / 3))
    assert better == advise(apply(layout_game(layout), dig(0, 0)).board, 3).cell


def test_a_chord_is_judged_on_all_its_cells_together():
    # Each of the two cells is a mine one time in three, and never both.
    # Digging them one by one takes the same two risks, so the chord gives nothing up.
    verdict, risk, _ = last([".*", ".."], dig(0, 0), flag(1, 0), chord(0, 0))
    assert (verdict, risk) == ("best_guess", pytest.approx(2 / 3))


def test_a_chord_that_must_hit_a_mine_is_a_blunder_though_no_cell_is_a_proven_one():
    layout = ["...", "*..", "..."]
    verdict, risk, _ = last(layout, dig(0, 0), dig(1, 1), flag(2, 2), chord(1, 1))
    assert (verdict, risk) == ("blunder", 1)


def test_a_chord_on_one_cell_is_judged_as_that_dig():
    assert last(["..*", "..."], dig(0, 0), flag(2, 0), chord(1, 0)) == ("best_guess", 0.5, None)


def test_a_game_lost_on_a_chord_names_the_mines_and_the_wrong_flags():
    moves = [dig(1, 1), flag(0, 0), flag(1, 0), flag(0, 1), chord(1, 1)]
    first, lost = judged(["*.*", "...", "..*"], *moves).moves
    assert (first.hit_cells, first.wrong_flags) == ([], [])
    assert (lost.hit_cells, lost.wrong_flags) == ([(2, 0), (2, 2)], [(1, 0), (0, 1)])
    assert lost.text.endswith("It relied on 2 wrong flags, and so dug 2 mines.")


def test_a_dug_mine_is_named_and_blames_no_flag():
    lost = judged(["..*", "..."], dig(0, 0), flag(2, 1), dig(2, 0)).moves[-1]
    assert (lost.hit_cells, lost.wrong_flags) == ([(2, 0)], [])


@pytest.mark.parametrize(("rule", "risk"), [("opening", 0), ("safe", 0), ("any", 0.25)])
def test_a_game_from_elsewhere_has_the_first_dig_of_its_rule(rule, risk):
    found = review_layout(["..*.", "...*"], [dig(0, 0), dig(0, 1)], first_dig=rule)
    assert verdicts(found) == [(0, risk, "opening", None)]
    assert found.as_dict()["layout"] == {"bbbv": 3, "zini": 3, "openings": 1, "islands": 1}


def test_moves_from_elsewhere_may_be_plain_tuples_or_a_replays():
    found = review_layout(["..*.", "...*"], [("dig", 0, 0), TimedMove("dig", 2, 1, 500)])
    assert verdicts(found) == verdicts(review_layout(["..*.", "...*"], [dig(0, 0), dig(2, 1)]))


def test_a_game_from_elsewhere_may_start_open():
    game, moves = sweep(seeded_game(BEGINNER, "hello"))
    elsewhere = review_layout(game.layout.rows, moves, opening=restart(game).board)
    assert elsewhere.as_dict() == review(game, moves).as_dict()


@pytest.mark.parametrize(
    ("moves", "options", "error", "cause"),
    [
        ([dig(0, 0), dig(5, 0)], {}, OutOfBounds, "Move 1"),
        ([dig(0, 0), dig(2, 0), flag(4, 0)], {}, InvalidRequest, "Move 2.* lost"),
        ([dig(0, 0), dig(4, 0), dig(2, 0)], {}, InvalidRequest, "Move 2.* won"),
        ([flag(0, 0), dig(2, 0)], {}, InvalidRequest, "Move 1.* first dig"),
        ([flag(0, 0), unflag(0, 0)] * 2501, {}, InvalidRequest, "at most 5,000"),
        ([], {"first_dig": "none"}, InvalidRequest, "opening, safe or any"),
        ([], {"opening": ["####"]}, InvalidBoard, "5×1"),
        ([], {"opening": ["02###"]}, InvalidBoard, r"\(1, 0\).* number 1"),
        ([], {"opening": ["01*##"]}, InvalidBoard, r"\(2, 0\).* a mine"),
        ([], {"opening": ["01F10"]}, InvalidBoard, "already won"),
    ],
)
def test_what_does_not_fit_the_layout_is_named(moves, options, error, cause):
    with pytest.raises(error, match=cause):
        review_layout(["..*.."], moves, **options)


def layouts_fitting(board, mines):
    covered = prover.covered_cells(board)
    rules = prover.constraints(board, covered, set())
    choices = map(set, itertools.combinations(covered, mines))
    return [each for each in choices if all(len(each & cells) == need for cells, need in rules)]


def win_loss(board, layouts, dug):
    def wins(among):
        return max(naive.wins_by_dig(board, list(map(frozenset, among))).values())

    return (wins(layouts) - wins(each for each in layouts if not each & dug)) / len(layouts)


def careless_move(game, rng):
    x, y = rng.randrange(game.width), rng.randrange(game.height)
    if game.board[y][x].isdigit():
        return chord(x, y)
    return (
        flag(x, y) if rng.random() < (0.9 if game.layout.rows[y][x] == "*" else 0.3) else dig(x, y)
    )


def test_every_risk_equals_brute_force():
    rng, seen = random.Random(0), set()
    for _ in range(150):
        cells = rng.sample("*" * 4 + "." * 11, 15)
        game = layout_game(["".join(cells[start : start + 5]) for start in (0, 5, 10)])
        moves, risks, losses = [], {}, {}
        while not game.is_over and len(moves) < 40:
            moves.append(move := careless_move(game, rng))
            before, game = game, apply(game, move)
            if move.action != "flag" and game != before:
                dug = prover.around(move.x, move.y) if move.action == "chord" else {move[1:]}
                dug &= prover.covered_cells([row.replace("F", "0") for row in before.board])
                layouts = layouts_fitting(before.board, 4)
                risk = Fraction(sum(bool(each & dug) for each in layouts), len(layouts))
                safe = prover.covered_cells(before.board).difference(*layouts)
                risks[len(moves) - 1] = risk, safe
                if len(prover.covered_cells(before.board)) <= 7:
                    losses[len(moves) - 1] = win_loss(before.board, layouts, dug)
        found = review(game, moves)
        assert [move.index for move in found.moves] == list(risks)
        assert found.survival_odds == pytest.approx(math.prod(1 - r for r, _ in risks.values()))
        for move in found.moves[1:]:
            risk, safe = risks[move.index]
            assert move.mine_probability == pytest.approx(risk, abs=1e-12)
            if risk in (0, 1):
                assert (move.verdict, move.mine_probability) == (
                    ("safe", "blunder")[int(risk)],
                    risk,
                )
            else:
                assert (move.verdict == "needless_guess") == bool(safe and move.win_loss)
                assert (move.verdict == "best_guess") == (move.win_loss == 0)
            if move.index in losses:
                assert move.win_loss == pytest.approx(losses[move.index], abs=1e-12)
            assert (move.better is None) == (move.verdict in ("safe", "best_guess"))
            assert move.better in safe or not (safe and move.better)
            seen.add((move.action, move.verdict))
    assert len(seen) == 10


def test_following_the_advice_is_never_a_mistake():
    guesses = 0
    for seed in range(12):
        game, moves = new_game(Size(12, 12, 32), random.Random(seed)), []
        while not game.is_over:
            moves.append(dig(*advise(game.board, game.mines).cell))
            game = apply(game, moves[-1])
        found = review(game, moves)
        assert {move.verdict for move in found.moves[1:]} <= {"safe", "best_guess"}
        guesses += found.guesses
    assert guesses > 10


def sweep(game):
    """Dig every safe cell in reading order, knowing where they are."""
    safe = [at for at, mine in enumerate(game.layout.mask) if not mine]
    outcome = apply_all(game, [dig(at % game.width, at // game.width) for at in safe])
    return outcome.state, outcome.recorded


def test_the_shortcuts_for_large_boards_agree_with_a_count_of_each_position():
    first = game = seeded_game(Size(50, 50, 400), "a")
    _, moves = sweep(first)
    found = review(first, moves[:500])
    for move in found.moves:
        assert move.mine_probability == analyze(game.board, 400).probabilities[move.y, move.x]
        game = apply(game, moves[move.index])
    assert 0 < found.guesses < 250


def test_verdicts_are_null_once_the_budget_is_spent():
    game, moves = sweep(seeded_game(INTERMEDIATE, "a"))
    whole, cut = review(game, moves), review(game, moves, Budget(400_000))
    known = sum(move.verdict is not None for move in cut.moves)
    assert 0 < known < len(moves)
    assert verdicts(cut)[:known] == verdicts(whole)[:known]
    assert verdicts(cut)[known:] == [(move.index, None, None, None) for move in whole.moves[known:]]
    assert cut.survival_odds is None


def test_with_few_steps_left_a_needless_guess_keeps_its_verdict_but_has_no_cost(monkeypatch):
    game, moves = sweep(seeded_game(Size(30, 16, 99), "a"))
    budget = Budget()
    with monkeypatch.context() as patched:  # Count only the steps that the verdicts take.
        patched.setattr(sys.modules[review.__module__], "_MOST_STEPS_TO_TEACH", 0)
        review(game, moves, budget)
    short = review(game, moves, Budget(Budget().left - budget.left))
    assert None not in {move.verdict for move in short.moves}
    assert {move.verdict for move in short.moves if move.win_loss is None} == {"needless_guess"}


def test_a_whole_game_on_the_largest_board_is_judged_within_the_budget():
    rng = random.Random(0)
    game, moves = seeded_game(Size(200, 200, 6000), "a"), []
    mask = game.layout.mask
    while not game.is_over:
        found = analyze(game.board, game.mines)
        cells = found.safe_cells or [
            rng.choice(
                [(x, y) for x, y in prover.covered_cells(game.board) if not mask[y * 200 + x]]
            )
        ]
        outcome = apply_all(game, [dig(*cell) for cell in cells])
        game, moves = outcome.state, moves + outcome.recorded
    assert game.status == "won"
    assert all(move.verdict for move in review(game, moves).moves)


def test_techniques_and_lessons_are_those_of_each_position_on_its_own():
    seen = set()
    for seed in range(8):
        rng, moves, boards = random.Random(seed), [], []
        game = seeded_game(Size(10, 10, 22), str(seed))
        while not game.is_over:
            safe = analyze(game.board, game.mines).safe_cells
            covered = prover.covered_cells(game.board)
            lucky = [(x, y) for x, y in covered if not game.layout.mask[10 * y + x]]
            boards.append(game.board)
            moves.append(dig(*rng.choice(safe if safe and rng.random() < 0.9 else lucky)))
            game = apply(game, moves[-1])
        for move, board in zip(review(game, moves).moves, boards, strict=True):
            missed = lesson(board, 22) if move.verdict == "needless_guess" else None
            proof = explain(board, 22, cell=(move.x, move.y)) if move.verdict == "safe" else None
            assert move.lesson == missed
            assert move.technique == (hardest(proof) if proof else missed and missed.technique)
            seen.add(move.technique)
    assert seen >= {None, "satisfied", "subset", "overlap", "enumeration", "mine_count"}


def test_a_blunder_has_a_lesson_only_if_a_cell_was_safe():
    assert judged(["..*.."], dig(0, 0), dig(2, 0)).moves[1].lesson.cell == (3, 0)
    blunder = judged(["..*.*"], dig(0, 0), dig(2, 0)).moves[1]
    assert (blunder.verdict, blunder.technique, blunder.lesson) == ("blunder", None, None)


def test_times_and_wasted_clicks_give_thinking_times_and_stats():
    clicks = [("dig", 2, 0, 0), ("flag", 0, 0, 700), ("dig", 2, 0, 800), ("dig", 0, 1, 1500)]
    moves = [TimedMove(*each) for each in [*clicks, ("dig", 0, 2, 4000)]]
    wasted = [WastedClick("chord", 1, 1, at_ms, 4) for at_ms in (2000, 3000, 3500)]
    found = review_layout(["*..", "...", "..*"], moves, wasted=wasted)
    assert [move.think_ms for move in found.moves] == [0, 700, 500]
    assert (found.status, found.elapsed_ms) == ("won", 4000)
    assert found.stats == Stats(2, 2, 0.5, 4, 0.25, flagless=False, total_clicks=8)

    unfinished = review_layout(["*..", "...", "..*"], moves[:-1])
    assert (unfinished.status, unfinished.elapsed_ms, unfinished.stats) == (None, None, None)
    untimed = review_layout(["*..", "...", "..*"], [move.move for move in moves])
    assert (untimed.status, untimed.elapsed_ms, untimed.moves[1].think_ms) == ("won", None, None)
    with pytest.raises(InvalidRequest, match="before_move"):
        review_layout(["*..", "...", "..*"], moves[:2], wasted=wasted)


def test_a_resumed_game_is_judged_from_the_board_that_it_began_with():
    game = apply(resumed_game(["*..", "...", "..."], ["#1#", "###", "###"]), dig(2, 2))
    assert review(game, [dig(2, 2)]).moves[0].verdict == "safe"


def test_a_first_dig_that_opened_nothing_is_judged_by_the_classic_rule():
    rows, moves = [".*" + "." * 7, *["." * 9] * 7, "*" * 9], [dig(0, 0)]
    assert review_layout(rows, moves) == review_layout(rows, moves, first_dig="safe")
