import math
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import InvalidRequest, PositionTooComplex
from app.solver import analyze, sample_layouts
from tests.solver import naive
from tests.solver.known import positions

WITH_TOTAL = naive.small_positions(10).map(lambda pair: {"board": pair[0], "mines": pair[1]})
# Two regions that can each hold one mine or two, so the total ties them to each other.
TIED_REGIONS = {"board": ["#1#1###1#1#"], "mines": 3}


def assert_distributed_as_enumerated(position, draws):
    cells = set(naive.all_cells(position["board"]))
    expected = Counter()
    for mined, weight in naive.weighted_layouts(**position).items():
        expected[mined & cells] += float(weight) * draws
    if not expected:
        return
    drawn = Counter()
    for rows, times in Counter(map(tuple, sample_layouts(**position, count=draws, seed=1))).items():
        drawn[frozenset((x, y) for x, y in cells if rows[y][x] == "*")] = times
    assert set(drawn) <= set(expected)
    # The G statistic is near chi-squared: its mean is the layouts, and its variance twice that.
    misfit = 2 * sum(times * math.log(times / expected[mined]) for mined, times in drawn.items())
    assert misfit < 1.2 * len(expected) + 6 * math.sqrt(2 * len(expected)) + 6


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.one_of(WITH_TOTAL, naive.partial_positions(most_unknown=9)))
def test_samples_follow_the_enumerated_distribution(position):
    assert_distributed_as_enumerated(position, 3000)


def test_regions_are_drawn_together():
    assert_distributed_as_enumerated(TIED_REGIONS, 20_000)


@pytest.mark.parametrize(
    ("board", "mines"),
    [
        (positions("expert")[7]["board"], 99),
        (naive.lattice(11, 11, 25, random.Random(1)), 25),
        (naive.lattice(150, 3, 100, random.Random(1)) + ["#" * 150] * 8, 380),
    ],
    ids=["expert", "wide region", "counts too large for a float"],
)
def test_samples_fit_the_position_and_average_to_its_probabilities(board, mines):
    samples = np.array(sample_layouts(board, mines, 2000, seed=2))
    mined = samples.view("U1").reshape(2000, len(board), -1) == "*"
    assert (mined.sum(axis=(1, 2)) == mines).all()
    for y, row in enumerate(board):
        for x, shown in enumerate(row):
            if shown.isdigit():
                near = mined[:, max(0, y - 1) : y + 2, max(0, x - 1) : x + 2]
                assert (near.sum(axis=(1, 2)) == int(shown)).all()
    chances = np.nan_to_num(analyze(board, mines).probabilities)
    assert (abs(mined.mean(axis=0) - chances) <= 5 * np.sqrt(chances * (1 - chances) / 2000)).all()


def test_a_seed_repeats_its_samples():
    def draw(seed):
        return sample_layouts(["#" * 30] * 16, 99, 2, seed=seed)

    assert draw(1) == draw(1) != draw(-1)
    assert draw(None) != draw(None)


@pytest.mark.parametrize(
    ("count", "error"), [(0, InvalidRequest), (1.5, InvalidRequest), (10**30, PositionTooComplex)]
)
def test_a_wrong_count_is_refused(count, error):
    with pytest.raises(error):
        sample_layouts(["1#"], 1, count)
