import math
import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.errors import ImpossiblePosition, InvalidRequest
from app.solver import Interior, analyze_constraints
from tests.solver import naive

SQUARE = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
HEXAGON = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def assert_equals_brute_force(rules, cells, mines):
    named = {cell for of, _ in rules for cell in of}
    found = naive.fitting(cells, rules, mines)
    interior = sorted(set(cells) - named)
    if not found:
        with pytest.raises(ImpossiblePosition):
            analyze_constraints(rules, interior=len(interior), mines=mines)
        return
    answer = analyze_constraints(rules, interior=len(interior), mines=mines)
    assert answer.probabilities == pytest.approx({c: naive.chance(c, found) for c in named})
    inner = pytest.approx(naive.chance(interior[0], found)) if interior else None
    assert answer.interior == Interior(len(interior), inner)
    assert answer.log10_layouts == pytest.approx(math.log10(len(found)), abs=1e-12)


@pytest.mark.parametrize(("steps", "wrapped"), [(HEXAGON, False), (SQUARE, True)])
@pytest.mark.parametrize("seed", range(8))
def test_hexagonal_and_wrapped_boards(steps, wrapped, seed):
    cells = [(x, y) for x in range(5) for y in range(4)]
    random.Random(seed).shuffle(cells)
    opened, covered, mined = cells[:5], cells[5:], cells[5:9]
    rules = []
    for x, y in opened:
        near = [((x + dx) % 5, (y + dy) % 4) if wrapped else (x + dx, y + dy) for dx, dy in steps]
        rules.append(([str(c) for c in near if c in covered], sum(c in mined for c in near)))
    assert_equals_brute_force(rules, list(map(str, covered)), len(mined))


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.randoms(use_true_random=True), st.integers(0, 30), st.sampled_from([0, 0, 0, 1]))
def test_any_constraints(random, count, miscount):
    # Many constraints on few cells leave more half-filled at once than one word of a key holds.
    cells = list("abcdefghijk")
    mined = set(random.sample(cells, random.randint(0, 6)))
    sets = [random.sample(cells, random.randint(0, 7)) for _ in range(count)]
    rules = [(of, len(mined & set(of))) for of in sets]
    assert_equals_brute_force(rules, cells, len(mined) + miscount)


@pytest.mark.parametrize("scale", [1, 6])
def test_groups_of_hundreds_of_cells_and_large_clues(scale):
    left, both, right, interior = 300 * scale, 200 * scale, 400 * scale, 50 * scale
    first, second, total = 120 * scale, 250 * scale, 330 * scale
    names = [f"c{index}" for index in range(left + both + right)]
    rules = [(names[: left + both], first), (names[left:], second)]
    ways = {
        shared: math.comb(both, shared)
        * math.comb(left, first - shared)
        * math.comb(right, second - shared)
        * math.comb(interior, total - first - second + shared)
        for shared in range(first + second - total, first + 1)
    }
    mean = Fraction(sum(shared * count for shared, count in ways.items()), sum(ways.values()))
    answer = analyze_constraints(rules, interior=interior, mines=total)
    assert answer.probabilities[names[left]] == pytest.approx(mean / both, abs=1e-13)
    assert answer.probabilities["c0"] == pytest.approx((first - mean) / left, abs=1e-13)
    assert answer.log10_layouts == pytest.approx(math.log10(sum(ways.values())), abs=1e-10)


def test_a_chain_at_the_limit_of_cells():
    rules = [([f"c{index}", f"c{index + 1}"], 1) for index in range(39_999)]
    answer = analyze_constraints(rules, interior=0, mines=20_000)
    assert set(answer.probabilities.values()) == {0.5}


def test_a_total_between_two_that_fit():
    star = [(["hub", spoke], 1) for spoke in "abc"]
    with pytest.raises(ImpossiblePosition, match="1 and 3 do, but not every total between"):
        analyze_constraints(star, interior=0, mines=2)


def test_a_conflict_names_its_constraints():
    rules = [(list("xyz"), 1), (list("ab"), 1), (list("bc"), 1), (list("cx"), 1), (list("ac"), 1)]
    with pytest.raises(ImpossiblePosition) as raised:
        analyze_constraints(rules, interior=0, mines=3)
    assert raised.value.constraints == [1, 2, 4]


@pytest.mark.parametrize(
    ("rules", "interior", "cause"),
    [
        ([(["a", "b", "a"], 1)], 0, "'a' twice"),
        ([(["a"], 1)], 40_000, "40,000 cells"),
        ([(["a"], 1)], -1, "0 or more"),
        ([(["a"], 1)] * 40_001, 0, "40,000 constraints"),
        ([(list("abcdefghi"), 1)] * 36_000, 0, "320,000 mentions"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_constraints_are_refused(rules, interior, cause):
    with pytest.raises(InvalidRequest, match=cause):
        analyze_constraints(rules, interior=interior, mines=1)
