"""NumPy's small integers wrap around, so every public function must convert them."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime

import numpy as np
import pytest

from app import engine, solver
from app.engine import EXPERT, Cell, Move, Size
from app.errors import InvalidRequest, OutOfBounds

GAME = engine.seeded_game(EXPERT, "a")
LAYOUT, ROWS = GAME.layout, GAME.layout.rows
POSITION = solver.read_position(GAME.board, 99)
X, Y = next(cell for cell in solver.analyze(POSITION).safe_cells[::-1])
FAR = next((x, 15) for x in range(30) if ROWS[15][x] == ".")


def rng():
    return random.Random(1)


def fresh():
    return engine.new_game(EXPERT, rng())


def spent(n):
    budget = solver.Budget(n(120))
    budget.left += 10**6
    budget.spend(n(100))
    with budget.portion(n(100)) as part:
        part.spend(n(50))
    return budget.left


CALLS = {
    "dig": lambda n: engine.apply(fresh(), engine.dig(n(0), n(15))).board,
    "flag": lambda n: [make(n(0), n(15)) for make in (engine.flag, engine.unflag, engine.chord)],
    "Move": lambda n: engine.apply_all(fresh(), [Move("flag", n(0), n(15))]).state.board,
    "first_dig": lambda n: engine.first_dig(fresh(), [Move("dig", n(0), n(15))]),
    "trace_digs": lambda n: next(engine.trace_digs(fresh(), [Move("dig", n(0), n(15))]))[1],
    "Size": lambda n: (size := Size(n(30), n(16), n(99)), engine.seeded_game(size, "a").board),
    "index_of": lambda n: engine.index_of(Cell(n(0), n(15)), n(30)),
    "cell_at": lambda n: engine.cell_at(n(125), n(30)),
    "neighbours": lambda n: engine.neighbours(n(125), n(30), n(16)),
    "flood": lambda n: engine.flood(LAYOUT, bytearray(b"#" * 480), n(LAYOUT.numbers.index(b"0"))),
    "from_mask": lambda n: engine.Layout.from_mask(list(map(n, LAYOUT.mask)), n(30)),
    "opened_game": lambda n: engine.opened_game(LAYOUT, Cell(*map(n, FAR))).board,
    "stats": lambda n: engine.resign(replace(GAME, clicks=200)).stats(n(100), n(100)),
    "Position": lambda n: engine.Position(GAME.cells, n(30), n(16), n(99)),
    "around": lambda n: (POSITION.around(Cell(n(0), n(0))), POSITION.shown(Cell(n(3), n(15)))),
    "risk": lambda n: solver.analyze(GAME.board, n(99)).risk((n(0), n(15))),
    "advise": lambda n: solver.advise(GAME.board, n(99), candidates=n(2)),
    "cell_odds": lambda n: solver.cell_odds(POSITION, cells=[(n(X), n(Y))]),
    "explain": lambda n: solver.explain(POSITION, cell=(n(X), n(Y))),
    "samples": lambda n: solver.sample_layouts(POSITION, count=n(2), seed=n(5)),
    "constraints": lambda n: solver.analyze_constraints(
        [("ab", n(1))], interior=n(127), mines=n(100)
    ),
    "review": lambda n: solver.review(GAME, [Move("dig", *map(n, FAR))]),
    "review_layout": lambda n: solver.review_layout(ROWS, [("dig", *map(n, FAR))]),
    "no_guess": lambda n: solver.no_guess_layout(Size(30, 16, 40), Cell(n(0), n(15)), rng()),
    "Budget": spent,
    "drawing": lambda n: (solver.percent_label(n(1)), solver.heat_colour(n(1))),
}


@pytest.mark.parametrize("kind", [np.uint8, np.int8, np.int64])
@pytest.mark.parametrize("name", CALLS)
def test_numpys_integers_give_what_pythons_do(name, kind):
    # A NumPy integer left in a result has another repr, and `json` would refuse it.
    assert repr(CALLS[name](kind)) == repr(CALLS[name](int))


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: engine.dig(1.5, 0), "`x` must be an integer"),
        (lambda: Size(9.0, 9, 10), "`width` must be an integer"),
        (lambda: solver.explain(POSITION, cell=(1.5, 0)), "two whole numbers"),
        (lambda: engine.new_game(EXPERT, 1), r"random\.Random\(seed\)"),
        (lambda: engine.new_game(EXPERT, random.Random), r"random\.Random\(seed\)"),
        (lambda: engine.new_game(EXPERT, np.random.default_rng()), r"random\.Random\(seed\)"),
        (lambda: solver.no_guess_layout(EXPERT, Cell(0, 0), None), r"random\.Random\(seed\)"),
        (lambda: engine.seeded_game(EXPERT, 1), r"str\(number\)"),
        (lambda: engine.daily_game(date(2027, 1, 1), b"secret"), "must be a string"),
        (lambda: engine.daily_game(datetime.now(UTC), "secret"), "with no time"),
        (lambda: engine.is_live(date(2027, 1, 1), datetime.fromisoformat("2027-01-01")), "zone"),
        (lambda: solver.sample_layouts(POSITION, seed=rng()), "an integer or a string"),
    ],
)
def test_a_wrong_kind_of_argument_is_told_what_to_pass(call, advice):
    with pytest.raises(InvalidRequest, match=advice):
        call()


def test_a_negative_coordinate_does_not_count_from_the_far_side():
    with pytest.raises(OutOfBounds):
        solver.analyze(POSITION).risk((-1, 0))
