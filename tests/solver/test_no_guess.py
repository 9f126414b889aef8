import random

import pytest

from app.engine import (
    BEGINNER,
    EXPERT,
    INTERMEDIATE,
    Cell,
    Size,
    apply,
    dig,
    layout_game,
    new_game,
)
from app.errors import NoGuessUnavailable
from app.solver import Budget, no_guess_layout
from tests.solver import prover


def clears_without_a_guess(rows, first_dig):
    game, mines = apply(layout_game(rows), dig(*first_dig)), set()
    while not game.is_over:
        unknown = prover.covered_cells(game.board) - mines
        rules = prover.constraints(game.board, unknown, mines)
        proven = (
            {cell: need > 0 for cells, need in rules if need in (0, len(cells)) for cell in cells}
            or prover.forced(rules)
            or prover.forced(rules, unknown, game.mines - len(mines))
        )
        if not proven:
            return False
        mines |= {cell for cell, is_mine in proven.items() if is_mine}
        game = apply(game, *(dig(*cell) for cell, is_mine in proven.items() if not is_mine))
    return game.status == "won"


def test_the_prover_is_stopped_by_ordinary_boards():
    rng = random.Random(0)
    games = [apply(new_game(EXPERT, rng), dig(0, 0)) for _ in range(6)]
    assert not all(clears_without_a_guess(game.layout.rows, (0, 0)) for game in games)
    assert not clears_without_a_guess(["...*", "...."], (0, 0))


@pytest.mark.parametrize(
    ("size", "boards"),
    [
        (BEGINNER, 12),
        (INTERMEDIATE, 6),
        (EXPERT, 6),
        (EXPERT.transposed(), 2),
        (Size(50, 50, 516), 2),
        (Size(25, 25, 156), 3),
        (Size(9, 9, 25), 3),
        (Size(40, 1, 3), 3),
        (Size(60, 3, 36), 3),
        (Size(5, 5, 16), 3),
    ],
    ids=str,
)
def test_logic_alone_clears_the_board(size, boards):
    rng = random.Random(1)
    edges = [Cell(0, 0), Cell(size.width // 2, size.height - 1)]
    anywhere = [Cell(rng.randrange(size.width), rng.randrange(size.height)) for _ in range(boards)]
    for x, y in [*edges, *anywhere][:boards]:
        layout = no_guess_layout(size, Cell(x, y), rng)
        assert Size(layout.width, layout.height, layout.mines) == size
        assert apply(layout_game(layout.rows), dig(x, y)).board[y][x] == "0"
        assert clears_without_a_guess(layout.rows, (x, y))


def test_mended_boards_spread_their_mines_evenly():
    rng = random.Random(2)
    boards = [no_guess_layout(Size(30, 30, 186), Cell(2, 2), rng).rows for _ in range(20)]
    for left, top in (15, 0), (0, 15), (15, 15):
        quarters = [row[left : left + 15] for rows in boards for row in rows[top : top + 15]]
        assert "".join(quarters).count("*") / len(boards) == pytest.approx(47, abs=5)


def test_the_board_depends_only_on_the_random_source():
    def layout(seed):
        return no_guess_layout(Size(25, 25, 129), Cell(3, 3), random.Random(seed))

    assert layout(1) == layout(1) != layout(2)


def test_past_the_limit_the_refusal_takes_no_work():
    budget = Budget(1000)
    with pytest.raises(NoGuessUnavailable, match="up to 21%"):
        no_guess_layout(Size(30, 16, 161), Cell(0, 0), random.Random(0), budget)
    assert budget.left == 1000


def test_a_crowded_board_is_refused_and_never_given_with_a_guess_in_it():
    with pytest.raises(NoGuessUnavailable, match="30×30 board with 300 mines"):
        no_guess_layout(Size(30, 30, 300), Cell(9, 9), random.Random(0), Budget(20_000_000))
