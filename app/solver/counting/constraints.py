"""The same count without a grid, for hexagonal, wrapped and other variants of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from app.errors import ImpossiblePosition, InvalidRequest
from app.formats.rows import quoted
from app.solver.counting.analysis import Interior
from app.solver.counting.budget import Budget
from app.solver.counting.clues import Clue, count, find_conflict, wrong_total
from app.solver.kernels.structs import fields
from app.solver.kernels.sweep import CONFLICT, WRONG_TOTAL

MAX_CELLS = 40_000
MAX_CONSTRAINTS = 40_000
MAX_MENTIONS = 320_000


@dataclass(frozen=True, slots=True)
class ConstraintAnalysis:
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
    for field, value in (("interior", interior), ("mines", mines)):
        if value < 0:
            raise InvalidRequest(f"`{field}` must be 0 or more.", field=field)
    _at_most(MAX_CONSTRAINTS, len(constraints), "constraints")
    _at_most(MAX_MENTIONS, sum(len(cells) for cells, _ in constraints), "mentions of a cell")
    numbers: dict[str, int] = {}
    clues = []
    for index, (names, need) in enumerate(constraints):
        cells = [numbers.setdefault(name, len(numbers)) for name in names]
        if len(set(cells)) < len(cells):
            twice = next(a for a, b in pairwise(sorted(names)) if a == b)
            raise InvalidRequest(
                f"Constraint {index} names {quoted(twice)} twice. Name each cell once.",
                field=f"constraints.{index}.cells",
            )
        clues.append(Clue(cells, need))
    _at_most(MAX_CELLS, len(numbers) + interior, "cells, named and interior together")

    status, space = count(clues, len(numbers) + interior, mines, budget)
    counter = fields(space.counter)
    if status == WRONG_TOTAL:
        raise wrong_total(space, mines)
    if status == CONFLICT:
        conflict = find_conflict(clues, counter.graph.conflict, budget)
        listed = ", ".join(map(str, conflict[:8])) + (" and more" if len(conflict) > 8 else "")
        raise ImpossiblePosition(
            f"No layout meets these constraints, counting from 0: {listed}.", constraints=conflict
        )
    weights = counter.weights
    return ConstraintAnalysis(
        dict(zip(numbers, np.asarray(weights.chance)[: len(numbers)].tolist(), strict=True)),
        Interior(interior, weights.interior_chance if interior else None),
        weights.log10_layouts,
    )


def _at_most(limit: int, found: int, what: str) -> None:
    if found > limit:
        raise InvalidRequest(
            f"There are more than {limit:,} {what}. Send a smaller problem.", field="constraints"
        )
