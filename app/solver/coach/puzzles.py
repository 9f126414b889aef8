"""Puzzles: positions in which one technique, and nothing simpler, proves a cell safe.

Small boards are played until the simpler techniques give out. Most of the positions reached are
dull or cluttered, so each goes through ever costlier tests, and the coach has the last word.
"""

from dataclasses import dataclass
from itertools import takewhile
from random import Random

from app.engine import Cell, Position, index_of
from app.errors import InvalidRequest
from app.formats.rows import Board
from app.solver.coach.explanation import Lesson, Step, explain, lesson
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze, as_position
from app.solver.results import Result
from app.solver.strategy.deduction import Deduction, moved

_PAIRS = ("subset", "overlap")
_COUNTING = ("enumeration", "mine_count")
# What the cells that face a pattern's numbers hold.
_WALLS = {"one_two_one": "*.*", "one_two_two_one": ".**."}
PUZZLE_TECHNIQUES = (*_WALLS, *_PAIRS, *_COUNTING)

_MOST_FLAGS = 7
_MOST_CLUES = 4
_MOST_MINES_TO_COUNT = 5
_FRONTIER_SIZES = range(6, 15)
_MOST_SAFE_SHARE = 0.4  # Of the frontier, so that a tap at random is usually wrong.

_STEPS_PER_BOARD = 10_000
_STEPS_PER_ANALYSIS = 50_000
_STEPS_PER_EXPLANATION = 200_000


@dataclass(frozen=True, slots=True)
class Puzzle(Result):
    """Find one of `safe_cells`. The flags on `board` are the mines that single numbers prove."""

    board: list[str]
    mines: int
    technique: str
    safe_cells: list[Cell]
    lesson: Lesson


def puzzle(rng: Random, technique: str | None = None, budget: Budget | None = None) -> Puzzle:
    """A small position with one idea in it: a step of `technique`, or of one drawn at random.

    Raises InvalidRequest for any but the PUZZLE_TECHNIQUES, and PositionTooComplex if the budget
    ends first.

    >>> puzzle(Random(1), "overlap").technique
    'overlap'
    """
    if technique is None:
        technique = rng.choice(PUZZLE_TECHNIQUES)
    elif technique not in PUZZLE_TECHNIQUES:
        raise InvalidRequest(
            f"`technique` must be one of {', '.join(PUZZLE_TECHNIQUES)}.", field="technique"
        )
    budget = budget or Budget()
    while True:
        game = _played_until_stuck(rng, technique, budget)
        if _is_tidy(game) and _may_need(game, technique):
            position = Position(game.cells(), game.stride - 1, game.height, game.mines.bit_count())
            if _has_one_idea(position, game.frontier.bit_count(), technique, budget):
                found = as_puzzle(position, budget=budget)
                if found and _is_one_step(found.lesson, technique):
                    return found


def as_puzzle(
    board: Board | Position, mines: int | None = None, *, budget: Budget | None = None
) -> Puzzle | None:
    """Any position as a puzzle, with its flags redone, or None if no cell is proven safe.

    >>> as_puzzle(["1#1F"], 1).board
    ['1F1#']
    """
    position, budget = as_position(board, mines, False, None), budget or Budget()
    if position.mines is None or position.trust_flags:
        raise InvalidRequest("A puzzle needs the total of `mines`, and trusts no flag.")
    budget.spend(2 * _STEPS_PER_EXPLANATION)
    cells = bytearray(position.cells.replace(b"F", b"#"))
    for step in takewhile(_finds_plain_mines, explain(position, budget=budget)):
        for cell in step.mine_cells:
            cells[index_of(cell, position.width)] = ord("F")
    flagged = Position(bytes(cells), position.width, position.height, position.mines)
    if not (easiest := lesson(flagged, budget=budget)):
        return None
    safe_cells = analyze(flagged, budget=budget).safe_cells
    return Puzzle(flagged.board, position.mines, easiest.technique, safe_cells, easiest)


def _played_until_stuck(rng: Random, technique: str, budget: Budget) -> Deduction:
    budget.spend(_STEPS_PER_BOARD)
    # The total matters only at the end of a game, when a larger board would be crowded with flags.
    width, height = rng.choices((5, 6, 7) if technique == "mine_count" else (6, 7, 8), k=2)
    game = Deduction(width, height, 0, budget)
    start = 1 << rng.randrange(height) * game.stride + rng.randrange(width)
    # Each cell gets a mine with a chance of a quarter.
    bits = game.stride * height
    game.mines = rng.getrandbits(bits) & rng.getrandbits(bits) & game.covered & ~game.around(start)
    game.settle(start)
    if technique in _COUNTING:
        game.play_patterns()
        game.reflag()
    else:
        game.play_single_numbers()
    return game


def _is_tidy(game: Deduction) -> bool:
    return (
        game.frontier.bit_count() in _FRONTIER_SIZES
        and (game.mines & ~game.covered).bit_count() <= _MOST_FLAGS
        and game.covered.bit_count() <= 2 * game.opened.bit_count()
    )


def _may_need(game: Deduction, technique: str) -> bool:
    """A quick test that spares the coach most of the positions that it would reject."""
    if technique in _WALLS:
        return _has_wall(game, _WALLS[technique])
    if technique == "mine_count" and (game.mines & game.covered).bit_count() > _MOST_MINES_TO_COUNT:
        return False
    subset, overlap = game.pairs()
    if subset or overlap:
        return technique == ("subset" if subset else "overlap")
    return technique in _COUNTING


def _has_wall(game: Deduction, wall: str) -> bool:
    """Whether a line of numbers faces these cells, and touches no other unflagged mine."""
    mines, safe = game.covered & game.mines, game.covered & ~game.mines
    for along, across in (1, game.stride), (game.stride, 1):
        for side in across, -across:
            starts = game.opened
            for place, content in enumerate(wall):
                offset = place * along
                starts &= moved(mines if content == "*" else safe, -offset - side)
                starts &= moved(game.opened, -offset) & ~moved(game.covered, side - offset)
                if not starts:
                    break
            else:
                in_reach = mines | moved(mines, side) | moved(mines, -side)
                if starts & ~moved(in_reach, along) & ~moved(in_reach, -len(wall) * along):
                    return True
    return False


def _has_one_idea(position: Position, frontier: int, technique: str, budget: Budget) -> bool:
    """Whether all that can be proven starts at one place, with a step of this technique."""
    budget.spend(_STEPS_PER_ANALYSIS)
    if not 0 < len(analyze(position, budget=budget).safe_cells) <= _MOST_SAFE_SHARE * frontier:
        return False
    budget.spend(_STEPS_PER_EXPLANATION)
    first, *later = filter(_is_an_idea, explain(position, budget=budget))
    no_harder = PUZZLE_TECHNIQUES[: PUZZLE_TECHNIQUES.index(technique) + 1]
    return first.technique == technique and all(
        step.technique in no_harder and set(step.clues) & set(first.clues) for step in later
    )


def _is_one_step(found: Lesson, technique: str) -> bool:
    first, *later = filter(_is_an_idea, found.steps)
    return not later and first.technique == technique and len(first.clues) <= _MOST_CLUES


def _is_an_idea(step: Step) -> bool:
    return step.technique in PUZZLE_TECHNIQUES


def _finds_plain_mines(step: Step) -> bool:
    return step.technique == "all_mines"
