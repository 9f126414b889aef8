"""Brute force, as a model for the solver: list every layout, and try every way to play."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from tests.solver.prover import around, covered_cells


def layouts(board, mines, trust_flags=False):
    cells = [(x, y, shown) for y, row in enumerate(board) for x, shown in enumerate(row)]
    rules = [(around(x, y), int(shown)) for x, y, shown in cells if shown.isdigit()]
    if trust_flags:
        rules += [({(x, y)}, 1) for x, y, shown in cells if shown == "F"]
    return fitting(covered_cells(board), rules, mines)


def fitting(cells, rules, mines):
    candidates = map(frozenset, combinations(sorted(cells), mines))
    return [mined for mined in candidates if all(len(mined & set(of)) == n for of, n in rules)]


def chance(cell, found):
    return Fraction(sum(cell in mined for mined in found), len(found))


def wins_by_dig(board, found):
    """For each covered cell, the layouts won by digging it and then playing perfectly."""

    @cache
    def best(left, covered):
        if len(left) == 1:
            return 1
        return max(after(cell, left, covered) for cell in covered)

    def after(cell, left, covered):
        by_number = defaultdict(set)
        for mined in left:
            if cell not in mined:
                by_number[len(around(*cell) & mined)].add(mined)
        return sum(best(frozenset(part), covered - {cell}) for part in by_number.values())

    covered = frozenset(covered_cells(board))
    return {cell: after(cell, frozenset(found), covered) for cell in covered}


def shown(width, height, mined, opened, flags=()):
    def symbol(cell):
        if cell in opened:
            return str(len(around(*cell) & mined))
        return "F" if cell in flags else "#"

    return ["".join(symbol((x, y)) for x in range(width)) for y in range(height)]


@st.composite
def small_positions(draw, most_covered):
    """A board that some layout fits, with flags both right and wrong, and its total."""
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    random = draw(st.randoms(use_true_random=True))
    cells = [(x, y) for x in range(width) for y in range(height)]
    size = min(len(cells), random.randint(most_covered // 2, most_covered))
    covered = random.sample(cells, size)
    mined = {cell for cell in covered if random.random() < 0.35}
    flags = {cell for cell in covered if random.random() < 0.1}
    return shown(width, height, mined, set(cells) - set(covered), flags), len(mined)


def lattice(width, height, mines, random):
    """Every other cell of every other row is opened, which makes one wide region."""
    opened = {(x, y) for x in range(1, width, 2) for y in range(1, height, 2)}
    rest = [(x, y) for x in range(width) for y in range(height) if (x, y) not in opened]
    return shown(width, height, set(random.sample(rest, mines)), opened)
