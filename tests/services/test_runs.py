"""Win streaks and mastery, against a model that keeps every game."""

import random

import pytest

from app.services.records.runs import Runs
from tests.support.recount import streak_and_mastery


@pytest.mark.parametrize("win_rate", [0.1, 0.5, 0.9, 0.995])
@pytest.mark.parametrize("leaving", [0, 0.003, 0.2])
def test_games_that_finish_in_any_order_count_in_the_order_begun(win_rate, leaving):
    rng, runs, results, left = random.Random(1), Runs(), [], []

    def finish(number):
        if rng.random() > win_rate:
            runs.lose(str(number))
            return
        results[number] = "W"
        before, after = "".join(results[:number]), "".join(results[number:])
        streak = len(before.split("L")[-1] + after.split("L")[0])
        mastery = streak_and_mastery(before[-99:] + after[:100])[1]
        assert runs.win(str(number)) == (streak, mastery)

    for number in range(1500):
        runs.start(str(number))
        results.append("L")
        if rng.random() < leaving:
            left.append(number)
        else:
            finish(number)
        if left and rng.random() < leaving / 2:
            finish(left.pop(rng.randrange(len(left))))
        runs = runs.trimmed()
        assert runs.wins[-1] == len("".join(results).rpartition("L")[2])
    for number in left:
        finish(number)
        runs = runs.trimmed()


def test_an_abandoned_game_does_not_make_what_is_stored_grow():
    runs = Runs()
    runs.start("abandoned")
    for _ in range(1000):
        runs.start("next")
        runs.lose("next")
        runs = runs.trimmed()
    assert len(runs.wins) == 201
