"""The same count without a grid, for hexagonal, wrapped and other variants of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from numbers import Integral

from app.arguments import whole_number
from app.errors import ImpossiblePosition, InvalidRequest
from app.formats.rows import quoted
from app.solver.counting.analysis import Interior
from app.solver.counting.budget import Budget
from app.solver.counting.clues import Clue, count_clues, find_conflict, wrong_total
from app.solver.results import Result

MAX_CELLS = 40_000
MAX_CONSTRAINTS = 40_000
MAX_MENTIONS = 320_000


@dataclass(frozen=True, slots=True)
class ConstraintAnalysis(Result):
    probabilities: dict[str, float]
    interior: Interior
    log10_layouts: float


def analyze_constraints(
    constraints: Sequence[tuple[Sequence[str], int]],
    *,
    interior: int,
    mines: int,
    budget: Budget | None = None,
) -> ConstraintAnalysis:
    """Each named cell's chance of a mine, given that each constraint's cells hold its mines.

    `interior` is how many cells no constraint names.

    >>> analyze_constraints([(["a", "b"], 1)], interior=4, mines=2).probabilities
    {'a': 0.5, 'b': 0.5}
    """
    budget = budget or Budget()
    interior, mines = whole_number("interior", interior), whole_number("mines", mines)
    _at_most(MAX_CONSTRAINTS, len(constraints), "constraints")
    _at_most(MAX_MENTIONS, sum(len(cells) for cells, _ in constraints), "mentions of a cell")
    clues = [_as_clue(index, *constraint) for index, constraint in enumerate(constraints)]
    size = len({cell for clue in clues for cell in clue.cells}) + interior
    _at_most(MAX_CELLS, size, "cells, named and interior together")

    counted = count_clues(clues, budget, size, mines)
    if counted.culprit is not None:
        conflict = find_conflict(clues, counted.culprit, budget)
        listed = ", ".join(map(str, conflict[:8])) + (" and more" if len(conflict) > 8 else "")
        raise ImpossiblePosition(
            f"No layout meets these constraints, counting from 0: {listed}.", constraints=conflict
        )
    if not counted.fits:
        raise wrong_total(mines, *counted.totals)
    return ConstraintAnalysis(
        counted.chances,
        Interior(interior, counted.interior_chance if interior else None),
        counted.log10_layouts,
    )


def _as_clue(index: int, cells: Sequence[str], need: object) -> Clue[str]:
    if len(set(cells)) < len(cells):
        twice = next(a for a, b in pairwise(sorted(cells)) if a == b)
        raise InvalidRequest(
            f"Constraint {index} names {quoted(str(twice))} twice. Name each cell once.",
            field=f"constraints.{index}.cells",
        )
    if not isinstance(need, Integral):
        raise InvalidRequest(
            f"Constraint {index} must ask for a whole number of mines.",
            field=f"constraints.{index}.mines",
        )
    return Clue(list(cells), int(need))


def _at_most(limit: int, found: int, what: str) -> None:
    if found > limit:
        raise InvalidRequest(
            f"There are more than {limit:,} {what}. Send a smaller problem.", field="constraints"
        )
