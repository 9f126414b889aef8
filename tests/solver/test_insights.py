"""Insights, on players whose one weakness is known."""

import pytest

from app import solver
from app.engine import dig
from tests.support.scripted import scripted_game, summary_of


def insights_of(games, **weakness):
    return solver.insights(summary_of(scripted_game(seed, **weakness)) for seed in range(games))


def one_game(layout, *moves, **options):
    return solver.insights(
        [solver.summarize(solver.review_layout(layout, moves, **options), moves)]
    )


@pytest.mark.parametrize("technique", ["one_two_one", "subset", "overlap"])
def test_a_technique_that_is_never_seen_is_the_weakest(technique):
    found = insights_of(12, blind_to=technique)
    assert found.weakest == technique
    assert found.losses.needless_guess + found.losses.blunder > 0


@pytest.mark.parametrize("flags", [False, True])
@pytest.mark.parametrize("technique", ["one_two_one", "subset", "overlap"])
def test_a_slow_technique_is_the_weakest(technique, flags):
    found = insights_of(15, slow_at=technique, flags=flags)
    assert found.weakest == technique
    assert sum(each.missed for each in found.techniques) == 0


def test_a_player_with_no_weakness_is_told_of_none():
    assert insights_of(30).weakest is None


def test_a_rare_slip_does_not_hide_a_slow_technique():
    slip = [dig(0, 0), dig(2, 0)]
    slips = [solver.summarize(solver.review_layout(["..*.."], slip), slip)]
    slow = [summary_of(scripted_game(seed, slow_at="overlap")) for seed in range(15)]
    assert solver.insights(slips).weakest == "mine_count"
    assert solver.insights(slips + slow).weakest == "overlap"


def test_the_same_decision_is_worth_the_same_whatever_its_luck():
    opening = ["##", "11", "00"]
    won, lost = (one_game([row, "..", ".."], dig(0, 0), opening=opening) for row in (".*", "*."))
    assert (won.won, won.expected_wins, won.losses.best_guess) == (1, 0.5, 0)
    assert (lost.won, lost.expected_wins, lost.losses.best_guess) == (0, 0.5, 1)


def test_expected_wins_add_up_to_the_wins_over_all_layouts():
    """One mine in four cells, which are dug from the left."""
    summaries = []
    for mine in range(4):
        layout, moves = ["." * mine + "*" + "." * (3 - mine)], []
        for x in range(4):
            moves.append(dig(x, 0))
            if solver.play_layout(layout, moves, first_dig="any").state.is_over:
                break
        summaries.append(
            solver.summarize(solver.review_layout(layout, moves, first_dig="any"), moves)
        )
    assert [each.won for each in summaries] == [False, False, False, True]
    assert summaries[0].expected_wins > 0
    assert sum(each.expected_wins for each in summaries) == pytest.approx(1)


def test_a_blunder_is_no_bad_luck():
    found = one_game(["..*.."], dig(0, 0), dig(2, 0))
    assert (found.expected_wins, found.losses.blunder) == (0, 1)
