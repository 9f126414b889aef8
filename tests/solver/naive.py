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


def all_cells(board):
    return [(x, y) for y, row in enumerate(board) for x in range(len(row))]


def weighted_layouts(board, mines=None, density=None, cropped=(), every_neighbour=False):
    """Each layout that fits, with its chance. Past a cropped side, it covers what numbers touch."""
    if mines is not None:
        found = layouts(board, mines)
        return dict.fromkeys(found, Fraction(1, len(found)))
    rules = [(around(x, y), int(board[y][x])) for x, y in all_cells(board) if board[y][x].isdigit()]
    cells = unknown_cells(board, cropped, every_neighbour)
    odds = Fraction(density) / (1 - Fraction(density))
    weights = {
        mined: odds**total
        for total in range(len(cells) + 1)
        for mined in fitting(cells, rules, total)
    }
    whole = sum(weights.values())
    return {mined: weight / whole for mined, weight in weights.items()}


def unknown_cells(board, cropped, every_neighbour):
    """The covered cells, and those outside that a number (or with `every_neighbour`, any) sees."""

    def beyond(x, y):
        past = {"top": y < 0, "right": x >= len(board[0]), "bottom": y >= len(board), "left": x < 0}
        return {side for side, is_past in past.items() if is_past}

    seeing = [(x, y) for x, y in all_cells(board) if every_neighbour or board[y][x].isdigit()]
    seen = set().union(*(around(*cell) for cell in seeing))
    return covered_cells(board) | {cell for cell in seen if set() < beyond(*cell) <= set(cropped)}


def weight(weights, holds):
    return sum(chance for mined, chance in weights.items() if holds(mined))


@st.composite
def partial_positions(draw, most_unknown=11, every_neighbour=False):
    """Keywords for `analyze`, with a density and often cropped. A few have one number wrong."""
    random = draw(st.randoms(use_true_random=True))
    while True:
        width, height = random.randint(1, 5), random.randint(1, 4)
        cropped = [side for side in ("top", "right", "bottom", "left") if random.random() < 0.35]
        unknown = unknown_cells(["#" * width] * height, cropped, every_neighbour=True)
        mined = {cell for cell in sorted(unknown) if random.random() < 0.3}
        opened = {cell for cell in sorted(unknown - mined) if random.random() < 0.6}
        if random.random() < 0.1:
            mined ^= {(0, 0)}
        board = shown(width, height, mined, opened)
        if len(unknown_cells(board, cropped, every_neighbour)) <= most_unknown:
            return {
                "board": board,
                "density": random.choice([0.125, 0.5, 0.75]),
                "cropped": cropped,
            }
