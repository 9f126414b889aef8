import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import InvalidRequest, OutOfBounds, PositionTooComplex
from app.solver import Budget, analyze, cell_odds
from tests.solver import naive
from tests.solver.known import positions
from tests.solver.prover import around, covered_cells

WITH_TOTAL = naive.small_positions(10).map(lambda pair: {"board": pair[0], "mines": pair[1]})


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.one_of(WITH_TOTAL, naive.partial_positions(most_unknown=9, every_neighbour=True)))
def test_number_odds_equal_brute_force(position):
    weights = naive.weighted_layouts(**position, every_neighbour=True)
    if not weights:
        return
    for odds in cell_odds(**position, cells=covered_cells(position["board"])).cells:
        expected = [0] * 9
        for mined, weight in weights.items():
            if odds.cell not in mined:
                expected[len(around(*odds.cell) & mined)] += weight
        assert odds.numbers == pytest.approx(expected, abs=1e-13)
        assert [chance > 0 for chance in odds.numbers] == [chance > 0 for chance in expected]
        assert odds.dead == (expected.count(0) == 8)


@pytest.mark.parametrize(
    "known",
    [*positions("expert")[::60], *(one for one in positions("large") if "played" in one["id"])],
    ids=lambda known: known["id"],
)
def test_number_odds_equal_counts_of_the_whole_board(known):
    analysis = analyze(known["board"], known["mines"])
    found = cell_odds(analysis.position).cells
    assert len(found) == sum(region.size for region in analysis.regions)
    for odds in found[:: len(found) // 3 + 1]:
        assert sum(odds.numbers) == pytest.approx(1 - odds.mine_probability)
        for number in np.flatnonzero(odds.numbers):
            after = analyze(analysis.position.showing(odds.cell, str(number)))
            share = 10 ** (after.log10_layouts - analysis.log10_layouts)
            assert odds.numbers[number] == pytest.approx(share, rel=1e-9)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(naive.small_positions(7))
def test_fifty_fifties_are_the_sets_that_no_other_cell_tells_apart(position):
    board, found = position[0], naive.layouts(*position)
    cells = naive.all_cells(board)

    def tied_to(cell):
        return frozenset(
            other
            for other in cells
            if len({(cell in mined) == (other in mined) for mined in found}) == 1
        )

    def is_sealed(tied):
        others = [cell for cell in cells if cell not in tied and naive.chance(cell, found) < 1]
        mined = found[0]
        return len(mined ^ tied) == len(mined) and all(
            len(around(*cell) & mined) == len(around(*cell) & (mined ^ tied)) for cell in others
        )

    even = {tied_to(cell) for cell in cells if 2 * naive.chance(cell, found) == 1}
    assert set(map(frozenset, cell_odds(*position).fifty_fifties)) == set(filter(is_sealed, even))


@pytest.mark.parametrize(
    ("board", "options", "sealed"),
    [
        (["#1", "#1"], {"mines": 1}, [[(0, 0), (0, 1)]]),
        (["#1", "#1"], {"density": 0.2}, [[(0, 0), (0, 1)]]),
        (["#10", "#10"], {"density": 0.2, "cropped": ["top"]}, []),
        (["1##", "1##"], {"mines": 2}, [[(1, 0), (1, 1)], [(2, 0), (2, 1)]]),
        (["1#", "##"], {"mines": 1}, []),
    ],
)
def test_fifty_fifties(board, options, sealed):
    assert cell_odds(board, **options).fifty_fifties == sealed


@pytest.mark.parametrize(
    ("cell", "error"),
    [
        ((0, 0), InvalidRequest),
        ((1.5, 0), InvalidRequest),
        ((1,), InvalidRequest),
        ((-1, 0), OutOfBounds),
        ((1, 10**30), OutOfBounds),
    ],
)
def test_a_wrong_cell_is_refused(cell, error):
    with pytest.raises(error):
        cell_odds(["1#", "##"], 1, [cell])


def test_odds_keep_to_the_budget():
    known = positions("expert")[0]
    with pytest.raises(PositionTooComplex):
        cell_odds(known["board"], known["mines"], budget=Budget(60_000))
