import random
from dataclasses import replace

import pytest

from app.errors import InvalidRequest, PositionTooComplex
from app.solver import PUZZLE_TECHNIQUES, Budget, as_puzzle, puzzle
from tests.solver import prover
from tests.solver.techniques import faults_of


@pytest.mark.parametrize("technique", PUZZLE_TECHNIQUES)
def test_fifty_puzzles_fit_one_budget_and_an_independent_solver_confirms_them(technique):
    rng, budget = random.Random(1), Budget()
    puzzles = [puzzle(rng, technique, budget) for _ in range(50)]
    assert budget.left > Budget().left // 3
    assert len({tuple(each.board) for each in puzzles}) == 50
    for each in puzzles:
        assert each.technique == technique
        assert faults_of(each) == [], each.board


@pytest.mark.parametrize("technique", PUZZLE_TECHNIQUES)
def test_a_puzzle_is_small_has_one_idea_and_is_not_solved_by_tapping_at_random(technique):
    rng = random.Random(2)
    for each in (puzzle(rng, technique) for _ in range(10)):
        assert max(len(each.board), len(each.board[0])) <= 8
        assert "".join(each.board).count("F") <= 7
        assert len(each.safe_cells) <= 0.4 * "".join(each.board).count("#")
        (idea,) = (step for step in each.lesson.steps if step.technique in PUZZLE_TECHNIQUES)
        assert len(idea.clues) <= 4


def test_the_independent_solver_finds_the_faults_of_a_spoilt_puzzle():
    good = puzzle(random.Random(3), "one_two_one")
    covered = sorted(prover.covered_cells(good.board))
    assert "technique" in faults_of(replace(good, technique="overlap"))
    assert "safe_cells" in faults_of(replace(good, safe_cells=covered))
    assert "flags" in faults_of(replace(good, board=[row.replace("#", "F") for row in good.board]))
    assert "lesson" in faults_of(replace(good, lesson=puzzle(random.Random(4)).lesson))


def test_a_puzzle_depends_only_on_the_random_source_and_may_be_of_any_technique():
    assert puzzle(random.Random(5)) == puzzle(random.Random(5)) != puzzle(random.Random(6))
    rng = random.Random(7)
    assert {puzzle(rng).technique for _ in range(30)} == set(PUZZLE_TECHNIQUES)


@pytest.mark.parametrize("technique", ["satisfied", "1-2-1", "", 3])
def test_an_unknown_technique_is_refused(technique):
    with pytest.raises(InvalidRequest, match="one of one_two_one, "):
        puzzle(random.Random(0), technique)


def test_the_search_ends_with_its_budget():
    with pytest.raises(PositionTooComplex):
        puzzle(random.Random(0), budget=Budget(10_000))


def test_a_position_becomes_a_puzzle_with_only_the_flags_that_single_numbers_prove():
    found = as_puzzle(["#F#", "232", "1#1"], 3)
    assert (found.board, found.technique) == (["###", "232", "1F1"], "one_two_one")
    assert found.safe_cells == [(1, 0)]


def test_a_position_that_needs_a_guess_is_no_puzzle():
    assert as_puzzle(["##", "11"], 1) is None
