"""Counting bare clues, and finding out why some cannot be met."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from app.errors import ImpossiblePosition, PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.counting.workspace import Workspace, charge, workspace
from app.solver.kernels.count import Counter, count_clues, load_clues
from app.solver.kernels.problem import MAX_CELLS
from app.solver.kernels.structs import fields
from app.solver.kernels.sweep import CONFLICT

_STEPS_PER_CALL = 10_000
_STEPS_PER_CLUE = 500
_MOST_TO_MINIMISE = 64


class Clue(NamedTuple):
    cells: Sequence[int]
    need: int


def count(clues: Sequence[Clue], size: int, mines: int, budget: Budget) -> tuple[int, Workspace]:
    """Count clues over cells numbered from 0. Returns how that ended, and where the results are."""
    budget.spend(_STEPS_PER_CALL + _STEPS_PER_CLUE * len(clues))
    space = workspace()
    arrays: list[Any] = [
        np.array([max(-1, min(clue.need, MAX_CELLS)) for clue in clues], np.int32),
        np.array([len(clue.cells) for clue in clues], np.int32),
        np.fromiter(chain.from_iterable(clue.cells for clue in clues), np.int32),
    ]
    load_clues(space.counter, arrays[0], arrays[1], arrays[2], size, min(mines, size + 1))
    status, steps_left = count_clues(space.counter, budget.left)
    charge(budget, status, steps_left)
    return status, space


def posed_clues(counter: Counter) -> list[Clue]:
    """The clues of the last count."""
    problem = counter.problem
    start = np.asarray(problem.start)[: problem.clues + 1].tolist()
    cells = np.asarray(problem.cell)[: start[-1]].tolist()
    needs = np.asarray(problem.need)[: problem.clues].tolist()
    return [Clue(cells[start[index] : start[index + 1]], need) for index, need in enumerate(needs)]


def find_conflict(clues: Sequence[Clue], culprit: int, budget: Budget) -> list[int]:
    """Some clues near the culprit that cannot all be met: a minimal set, unless it is large."""

    def conflicts(indices: Sequence[int]) -> bool:
        return count([clues[index] for index in indices], MAX_CELLS, 0, budget)[0] == CONFLICT

    nearest = conflict = _connected(clues, culprit)
    # The answer is already known to be "impossible", which is better than "too complex".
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


def _connected(clues: Sequence[Clue], start: int) -> list[int]:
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


def wrong_total(space: Workspace, mines: int, trusted_flags: int = 0) -> ImpossiblePosition:
    """The refusal for a last count that ended in WRONG_TOTAL."""
    weights = fields(space.counter).weights
    low, high = weights.min_total + trusted_flags, weights.max_total + trusted_flags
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
