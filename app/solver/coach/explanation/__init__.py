"""Why each proven cell is proven, in the techniques that players learn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.engine import Cell, Position
from app.formats.rows import Board, Symbols
from app.solver.coach.explanation.knowledge import Knowledge, in_reading_order
from app.solver.coach.explanation.proof import Proof, Step
from app.solver.coach.explanation.search import Level, Search
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze, as_position
from app.solver.results import Result

__all__ = ["TECHNIQUES", "Lesson", "Step", "explain", "hardest", "lesson", "technique_needed"]

# Simplest first.
TECHNIQUES = (
    "trusted_flags",
    "all_mines",
    "satisfied",
    "one_two_one",
    "one_two_two_one",
    "subset",
    "overlap",
    "enumeration",
    "mine_count",
)

_MOST_LESSONS_TO_COMPARE = 200
_STEPS_PER_STEP_RETOLD = 20_000


@dataclass(frozen=True, slots=True)
class Lesson(Result):
    """A proven safe cell, and only the steps that it rests on. The last of them settles it."""

    cell: Cell
    steps: list[Step]

    @property
    def technique(self) -> str:
        """The hardest one in its steps."""
        return hardest(self.steps)


def hardest(steps: Iterable[Step]) -> str:
    """The hardest technique among one or more steps."""
    return max((step.technique for step in steps), key=TECHNIQUES.index)


def explain(
    board: Board | Position,
    mines: int | None = None,
    *,
    cell: tuple[int, int] | None = None,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> list[Step]:
    """Steps that settle exactly the cells that `analyze` proves. Takes and raises as it does.

    Each step uses the simplest technique that works after the steps before it. With `cell`, only
    the steps needed for that cell are returned, and none if it is opened or undecided.

    >>> explain(["1#"], 1)[0].text
    'This 1 touches only 1 cell that could hold a mine, so it is a mine.'
    """
    position = as_position(board, mines, trust_flags, symbols, density, cropped)
    cell = None if cell is None else position.checked("cell", cell)
    budget = budget or Budget()
    knowledge = Knowledge(analyze(position, budget=budget), budget)
    if cell and cell not in knowledge.unexplained:
        return []
    search, proof = Search(knowledge, budget), Proof(knowledge)
    while found := search.simplest():
        _, finding = found
        if cell in finding.cells:
            return proof.leading_to(finding).steps()
        proof.add(finding)
        search.learn(finding)
    return proof.steps()


def technique_needed(
    position: Position, cells: Sequence[Cell], settled: NDArray[np.bool_], budget: Budget
) -> str:
    """The hardest technique that it takes to prove these cells, once those in a mask are known.

    The search always takes the simplest step that it can, so its hardest one was needed.
    """
    knowledge = Knowledge(analyze(position, budget=budget), budget, settled)
    search, used = Search(knowledge, budget), {"satisfied"}
    while not knowledge.unexplained.isdisjoint(cells) and (found := search.simplest()):
        used.add(found[1].technique)
        search.learn(found[1])
    return max(used, key=TECHNIQUES.index)


def lesson(
    board: Board | Position,
    mines: int | None = None,
    *,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> Lesson | None:
    """The proven safe cell that is easiest to see, or None. Takes and raises as `analyze` does.

    Easiest means by the simplest technique, then in the fewest steps, then from the fewest numbers.

    >>> found = lesson(["1#1#"], 1)
    >>> found.cell, [step.technique for step in found.steps]
    (Cell(x=3, y=0), ['all_mines', 'satisfied'])
    """
    position = as_position(board, mines, trust_flags, symbols, density, cropped)
    budget = budget or Budget()
    knowledge = Knowledge(analyze(position, budget=budget), budget)
    if all(knowledge.is_mine.values()):
        return None
    search, proof = Search(knowledge, budget), Proof(knowledge)
    lessons: list[Lesson] = []
    reached = Level.ONE_NUMBER
    # A finding of a safe cell ends a lesson, so only findings of mines are built on. After the
    # first lesson, the search goes on for shorter ones, with no harder technique and no counting.
    while found := search.simplest(min(reached, Level.CHAIN) if lessons else Level.COUNTING):
        level, finding = found
        reached = max(reached, level)
        safe = in_reading_order(cell for cell in finding.cells if not knowledge.is_mine[cell])
        if not safe:
            proof.add(finding)
            search.learn(finding)
            continue
        steps = proof.leading_to(finding).steps()
        budget.spend(_STEPS_PER_STEP_RETOLD * len(steps))
        lessons.append(Lesson(min(safe, key=lambda cell: position.shown(cell) == "F"), steps))
        if len(lessons) == _MOST_LESSONS_TO_COMPARE:
            break
    return min(lessons, key=lambda each: _effort(each, position))


def _effort(lesson: Lesson, position: Position) -> tuple[int, int, int, bool]:
    """Of two equally easy cells, one that can be dug without removing a flag comes first."""
    numbers = sum(len(step.clues) for step in lesson.steps)
    technique = TECHNIQUES.index(lesson.technique)
    return technique, len(lesson.steps), numbers, position.shown(lesson.cell) == "F"
