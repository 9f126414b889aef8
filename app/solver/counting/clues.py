"""Counting bare clues, and finding out why some cannot be met."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from app.errors import ImpossiblePosition, PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.counting.workspace import Workspace
from app.solver.kernels.count import Counter, count_problem
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES, MAX_MENTIONS
from app.solver.kernels.sweep import CONFLICT, DONE

# Without a grid, a cell is any value that names it.
Name = TypeVar("Name", bound=Hashable)

_STEPS_PER_CALL = 10_000
_STEPS_PER_CLUE = 500
_MOST_TO_MINIMISE = 64


class Clue(NamedTuple, Generic[Name]):
    """Exactly `need` of these `cells` hold mines."""

    cells: Collection[Name]
    need: int


@dataclass(frozen=True, slots=True)
class ClueCount(Generic[Name]):
    """If no layout `fits`, there are no `chances`, and `culprit` or `totals` says why."""

    fits: bool
    chances: dict[Name, float]
    interior_chance: float = 0.0
    log10_layouts: float = 0.0
    culprit: int | None = None  # The index of a clue that conflicts with those near it.
    totals: tuple[int, int] = (0, 0)  # The fewest and the most mines that the clues allow.


def count_clues(
    clues: Sequence[Clue[Name]], budget: Budget, size: int | None = None, mines: int | None = None
) -> ClueCount[Name]:
    """Count the layouts of `mines` over `size` cells, which include those that no clue names.

    Without `mines`, every layout that meets the clues counts once, whatever its total.
    """
    budget.spend(_STEPS_PER_CALL + _STEPS_PER_CLUE * len(clues))
    numbering: dict[Name, int] = {}
    mentions = [numbering.setdefault(cell, len(numbering)) for clue in clues for cell in clue.cells]
    size = len(numbering) if size is None else size
    if not len(numbering) <= size < MAX_CELLS:
        raise ValueError(f"{len(numbering)} named cells cannot be counted among {size}.")
    if len(clues) >= MAX_CLUES or len(mentions) >= MAX_MENTIONS:
        raise ValueError("There are more clues than the kernels have room for.")
    needs = np.array([max(-1, min(clue.need, MAX_CELLS)) for clue in clues], np.int32)
    sizes = np.array([len(clue.cells) for clue in clues], np.int32)
    cells = np.array(mentions, np.int32)
    # At a density of a half, all layouts weigh the same.
    total, density = (0, 0.5) if mines is None else (max(-1, min(mines, size + 1)), 0.0)
    with Workspace.take() as tables:
        status, steps_left = count_problem(
            tables.counter, needs, sizes, cells, size, total, density, budget.left
        )
        tables.charge(budget, status, steps_left)
        counter = tables.counter
        if status == CONFLICT:
            return ClueCount(False, {}, culprit=counter.graph.conflict)
        weights = counter.weights
        if status != DONE:
            return ClueCount(False, {}, totals=(weights.min_total, weights.max_total))
        chances = weights.chance[: len(numbering)]
        by_name = dict(zip(numbering, chances, strict=True))
        return ClueCount(True, by_name, weights.interior_chance, weights.log10_layouts)


def posed_clues(counter: Counter) -> list[Clue[int]]:
    """The clues that a kernel drew from a board."""
    problem = counter.problem
    start, needs = problem.start[: problem.clues + 1], problem.need[: problem.clues]
    cells = problem.cell[: start[-1]]
    return [Clue(cells[start[index] : start[index + 1]], need) for index, need in enumerate(needs)]


def find_conflict(clues: Sequence[Clue[Name]], culprit: int, budget: Budget) -> list[int]:
    """Some clues near the culprit that cannot all be met: a minimal set, unless it is large."""

    def conflicts(indices: Sequence[int]) -> bool:
        return not count_clues([clues[index] for index in indices], budget).fits

    nearest = conflict = _connected(clues, culprit)
    # If the budget runs out, a larger set of clues is a better answer than "too complex".
    with suppress(PositionTooComplex):
        size = 1
        while size < len(nearest) and not conflicts(nearest[:size]):
            size *= 2
        conflict = nearest[:size]
        if len(conflict) <= _MOST_TO_MINIMISE:
            for dropped in conflict[::-1]:
                rest = [index for index in conflict if index != dropped]
                if conflicts(rest):
                    conflict = rest
    return sorted(conflict)


def _connected(clues: Sequence[Clue[Name]], start: int) -> list[int]:
    """The clues that shared cells link to one, nearest first."""
    mentioned_by = defaultdict(list)
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            mentioned_by[cell].append(index)
    order, seen = [start], {start}
    for index in order:
        for cell in clues[index].cells:
            fresh = [other for other in mentioned_by.pop(cell, ()) if other not in seen]
            order += fresh
            seen.update(fresh)
    return order


def wrong_total(mines: int, fewest: int, most: int, trusted_flags: int = 0) -> ImpossiblePosition:
    """The refusal of a total, when the numbers allow `fewest` to `most` besides trusted flags."""
    low, high = fewest + trusted_flags, most + trusted_flags
    if low == high:
        fitting = f"only {low} does"
    elif low < mines < high:
        fitting = f"{low} and {high} do, but not every total between them"
    else:
        fitting = f"the least is {low} and the most {high}"
    detail = f"The total of mines does not fit: {fitting}. `mines` counts flagged mines too."
    if trusted_flags:
        detail = f"With the flags trusted, the total of mines does not fit: {fitting}."
    reason = "flags" if trusted_flags else "total"
    return ImpossiblePosition(detail, reason=reason, min_mines=low, max_mines=high)
