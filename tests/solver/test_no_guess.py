import hashlib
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
from app.errors import InvalidRequest, NoGuessUnavailable
from app.solver import Budget, no_guess_layout
from tests.solver.techniques import difficulty_of


def test_the_prover_is_stopped_by_ordinary_boards():
    rng = random.Random(0)
    games = [apply(new_game(EXPERT, rng), dig(0, 0)) for _ in range(6)]
    assert not all(difficulty_of(game.layout.rows, (0, 0)) for game in games)
    assert not difficulty_of(["...*", "...."], (0, 0))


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
        assert difficulty_of(layout.rows, (x, y))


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


@pytest.mark.parametrize(
    ("size", "digest"),
    [
        (BEGINNER, "1fd10c7f9fb6"),
        (INTERMEDIATE, "2bc287c109d3"),
        (EXPERT, "854c6fffab30"),
        (Size(30, 30, 186), "06915adb1514"),
    ],
    ids=str,
)
def test_without_a_difficulty_a_seed_gives_the_layout_of_earlier_releases(size, digest):
    rows = [no_guess_layout(size, Cell(3, 3), random.Random(seed)).rows for seed in range(10)]
    assert hashlib.sha256(str(rows).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("size", "boards"),
    [(BEGINNER, 25), (INTERMEDIATE, 5), (EXPERT, 2), (Size(3, 40, 20), 2), (Size(25, 25, 110), 1)],
    ids=str,
)
def test_a_board_has_the_difficulty_that_was_asked_for(size, boards, difficulty):
    rng = random.Random(3)
    for _ in range(boards):
        cell = Cell(rng.randrange(size.width), rng.randrange(size.height))
        layout = no_guess_layout(size, cell, rng, difficulty=difficulty)
        assert Size(layout.width, layout.height, layout.mines) == size
        assert apply(layout_game(layout.rows), dig(*cell)).board[cell.y][cell.x] == "0"
        assert difficulty_of(layout.rows, cell) == difficulty


def test_a_level_that_a_size_cannot_have_is_refused_and_not_swapped():
    with pytest.raises(NoGuessUnavailable, match="No medium 20×1 board"):
        no_guess_layout(
            Size(20, 1, 2), Cell(0, 0), random.Random(0), Budget(20_000_000), difficulty="medium"
        )


@pytest.mark.parametrize("difficulty", ["Easy", "", 1, ["easy"]])
def test_an_unknown_difficulty_is_refused(difficulty):
    with pytest.raises(InvalidRequest, match="easy, medium or hard"):
        no_guess_layout(BEGINNER, Cell(0, 0), random.Random(0), difficulty=difficulty)
