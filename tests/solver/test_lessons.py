"""Explanations of one cell, lessons, chains and partial positions, held against the prover."""

import random
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine import EXPERT, Layout, Position, apply, dig, seeded_game
from app.errors import OutOfBounds
from app.solver import analyze, explain, lesson
from tests.solver import known, prover
from tests.solver.test_explanation import settled


def check_steps(board, total, steps, outside=frozenset()):
    seen = set()
    for index, step in enumerate(steps):
        claims = settled(step)
        assert claims
        assert seen.isdisjoint(claims)
        assert all(earlier < index for earlier in step.depends_on)
        assert claims.items() <= prover.follows_from(board, total, step, steps, outside).items()
        seen.update(claims)


def check_path(board, total, cell, steps, outside=frozenset()):
    """The last step settles the cell, and every other one is used."""
    check_steps(board, total, steps, outside)
    assert cell in settled(steps[-1])
    assert {index for step in steps for index in step.depends_on} == set(range(len(steps) - 1))


def test_a_cell_gets_only_the_steps_that_it_needs():
    board = ["1#1##1#1"]
    assert len(explain(board, 2)) == 4
    mine, safe = explain(board, 2, cell=(4, 0))
    assert (mine.mine_cells, safe.safe_cells, safe.depends_on) == ([(6, 0)], [(4, 0)], [0])


@pytest.mark.parametrize("cell", [(0, 0), (1, 0)])
def test_an_opened_or_undecided_cell_has_no_steps(cell):
    assert explain(["1##", "###"], 1, cell=cell) == []


@pytest.mark.parametrize("cell", [(-1, 0), (2, 0), (0, 1)])
def test_a_cell_off_the_board_is_refused(cell):
    with pytest.raises(OutOfBounds):
        explain(["1#"], 1, cell=cell)


def test_a_lesson_is_the_shortest_of_the_simplest():
    found = lesson(["#2#1##0"], 2)
    assert (found.cell, [step.technique for step in found.steps]) == ((5, 0), ["satisfied"])


def test_a_lesson_prefers_a_cell_without_a_flag():
    assert lesson(["F0#"], 0).cell == (2, 0)


def test_there_is_no_lesson_when_a_guess_is_needed():
    assert lesson(["1#1"], 1) is None
    assert lesson(["1#", "##"], 1) is None


def test_a_chain_names_its_clues_in_order():
    (step,) = lesson(["#2##", "1###", "##1#"], 4).steps
    assert (step.safe_cells, step.chain) == ([(1, 2)], [(0, 1), (2, 2), (1, 0)])
    assert step.text == (
        "If this cell were a mine, one 1 would be full, so the other 1 would be full, and the 2 "
        "would have too few cells for its mines. So it is safe."
    )


def test_the_mines_that_counting_rests_on_are_shown_in_one_step():
    mines, count = lesson(["#2#2##"], 3).steps
    assert (mines.clues, count.technique, count.depends_on) == ([(1, 0), (3, 0)], "mine_count", [0])


def test_a_trusted_flag_is_a_step_only_where_it_is_needed():
    needed = lesson(["F1#"], 1, trust_flags=True)
    assert [step.technique for step in needed.steps] == ["trusted_flags", "satisfied"]
    assert len(lesson(["F#0"], 1, trust_flags=True).steps) == 1


def test_a_number_at_a_cropped_side_may_have_its_mine_outside():
    assert explain(["1#"], density=0.2)[0].mine_cells == [(1, 0)]
    assert explain(["1#"], density=0.2, cropped=["left"]) == []
    (step,) = explain(["2#"], density=0.2, cropped=["left"])
    assert step.mine_cells == [(1, 0)]
    assert step.text.endswith("Cells past the cropped edge count too.")


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.integers(1, 7), st.integers(1, 6), st.booleans(), st.integers(0, 2**32))
def test_random_boards_whole_and_cropped(width, height, is_partial, seed):
    rng = random.Random(seed)
    sides = [side for side in Position.SIDES if is_partial and rng.random() < 0.5]
    top, right, bottom, left = (side in sides for side in Position.SIDES)
    whole = [(x, y) for y in range(-top, height + bottom) for x in range(-left, width + right)]
    density, shown = rng.uniform(0.1, 0.5), rng.uniform(0.4, 0.9)
    layout = Layout.from_mask(bytes(rng.random() < density for _ in whole), left + width + right)
    symbols = {
        cell: number if number != "*" and rng.random() < shown else "#"
        for cell, number in zip(whole, layout.numbers.decode(), strict=True)
    }
    board = ["".join(symbols.pop((x, y)) for x in range(width)) for y in range(height)]
    outside, total = set(symbols), None if is_partial else layout.mines
    position = {"density": 0.3, "cropped": sides} if is_partial else {"mines": total}

    steps, proven = explain(board, **position), settled(analyze(board, **position))
    check_steps(board, total, steps, outside)
    assert {cell: mine for step in steps for cell, mine in settled(step).items()} == proven
    for cell in proven:
        check_path(board, total, cell, explain(board, cell=cell, **position), outside)
    if found := lesson(board, **position):
        check_path(board, total, found.cell, found.steps, outside)
        assert found.cell in found.steps[-1].safe_cells
    assert bool(found) == (False in proven.values())


def test_where_single_numbers_fail_lessons_still_hold_and_some_are_chains():
    chains = 0
    for case in known.positions("expert")[::3]:
        if found := lesson(case["board"], case["mines"]):
            check_path(case["board"], case["mines"], found.cell, found.steps)
            chains += bool(found.steps[-1].chain)
    assert chains


def test_lessons_are_short_over_an_expert_game():
    game, lengths = seeded_game(EXPERT, "lessons"), []
    while not game.is_over and len(lengths) < 60 and (found := lesson(game.board, game.mines)):
        check_path(game.board, game.mines, found.cell, found.steps)
        lengths.append(len(found.steps))
        game = apply(game, dig(*found.cell))
    assert len(lengths) == 60
    assert statistics.median(lengths) <= 4


def test_a_named_pattern_is_taught_and_not_the_overlap_inside_it():
    assert lesson(["#####", "#121#"], 2).technique == "one_two_one"
    assert lesson(["######", "#1221#"], 2).technique == "one_two_two_one"
