"""Choosing the order in which to sweep a region's groups, so that few clues are half-filled.

An order is built clue by clue, each placing those of its groups that are still unplaced. Its
cost is an estimate of the sweep's states, good only for comparing orders.
"""

import math
from typing import Annotated

import numpy as np

from app.solver.kernels.compiler import kernel
from app.solver.kernels.groups import Groups
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES, Problem
from app.solver.kernels.structs import Floats, Ints, Struct
from app.solver.kernels.tools import scramble, sort_by

_SMALL_REGION = 24  # With this few groups, any order is quick enough.
_MAX_TRIES = 200
_CHEAP_ENOUGH = 40  # With this few states for each group, no better order is looked for.
_MAX_STEPS = 150_000_000
_STEPS_PER_VISIT = 5
_LOG = np.log(np.maximum(np.arange(64), 1))
# The directions in which straight orders cross the board: down, across and both diagonals.
_SWEEPS = np.array([(1e-3, 1), (1, 1e-3), (1, 1.001), (-1, 1.001)])
_SWEEPS = np.concatenate((_SWEEPS, -_SWEEPS))


class Ordering(Struct):
    steps: int  # Spent on ordering this region, which stops at `limit`.
    limit: int
    length: int
    width: float  # The logarithm of the states after the groups placed so far.
    cost: float  # The states of all the layers so far.
    trial: Annotated[Ints, MAX_CELLS]  # The order being built, of `length` groups so far.
    placed: Annotated[Ints, MAX_CELLS]
    filled: Annotated[Ints, MAX_CLUES]  # A clue's placed cells.
    clues: Annotated[Ints, MAX_CLUES]
    waiting: int  # How many clues are in `half_filled`.
    half_filled: Annotated[Ints, MAX_CLUES]
    key: Annotated[Floats, MAX_CLUES]


@kernel
def order_region(
    problem: Problem, groups: Groups, ordering: Ordering, region: int, steps_left: int
) -> int:
    """Put a region's groups in the best order found. Returns the steps spent.

    Orders are tried until the trying has cost as much as sweeping the best of them would.
    The first order is breadth first. The second is greedy, the next few are straight, and the rest
    are greedy from random starts.
    """
    first, size = groups.first[region], groups.first[region + 1] - groups.first[region]
    if size <= _SMALL_REGION:
        return 0
    ordering.steps, ordering.limit = 0, min(_MAX_STEPS, steps_left)
    best = math.inf
    for attempt in range(_MAX_TRIES):
        clues = _restart(groups, ordering, region)
        if 2 <= attempt < 2 + len(_SWEEPS):
            _sort_along(problem, ordering, clues, _SWEEPS[attempt - 2, 0], _SWEEPS[attempt - 2, 1])
        greedy = attempt == 1 or attempt >= 2 + len(_SWEEPS)
        # The clue that breadth-first search reached last lies at one end of the region.
        start = clues - 1 if attempt == 1 else scramble(attempt) % clues
        index = 0
        while ordering.length < size and ordering.cost < best and ordering.steps <= ordering.limit:
            if not greedy:
                clue = ordering.clues[index]
            elif index:
                clue = _cheapest_clue(problem, groups, ordering, attempt)
            else:
                clue = ordering.clues[start]
            _fill(problem, groups, ordering, clue)
            index += 1
        if ordering.length == size and ordering.cost < best:
            best = ordering.cost
            for index in range(size):
                groups.order[first + index] = ordering.trial[index]
        if ordering.steps > min(best, ordering.limit) or best < _CHEAP_ENOUGH * size:
            break
    return ordering.steps


@kernel
def _restart(groups: Groups, ordering: Ordering, region: int) -> int:
    """Empty the order being built. Returns how many clues the region has."""
    for index in range(groups.first[region], groups.first[region + 1]):
        ordering.placed[groups.order[index]] = False
    first = groups.first_clue[region]
    clues = groups.first_clue[region + 1] - first
    for index in range(clues):
        ordering.clues[index] = groups.clues[first + index]
        ordering.filled[ordering.clues[index]] = 0
    ordering.length = ordering.waiting = 0
    ordering.width = ordering.cost = 0.0
    ordering.steps += _STEPS_PER_VISIT * clues
    return clues


@kernel
def _sort_along(problem: Problem, ordering: Ordering, clues: int, dx: float, dy: float) -> None:
    for index in range(clues):
        clue = ordering.clues[index]
        y, x = divmod(problem.number_cell[clue], problem.stride)
        ordering.key[clue] = dx * x + dy * y
    sort_by(ordering.clues, 0, clues, ordering.key)
    ordering.steps += 20 * _STEPS_PER_VISIT * clues


@kernel
def _cheapest_clue(problem: Problem, groups: Groups, ordering: Ordering, attempt: int) -> int:
    """The half-filled clue whose filling leaves the fewest states. Noise varies the choice."""
    best, lowest, kept = 0, math.inf, 0
    age_weight = 0.03 * (attempt % 4 - 1) + 1e-6
    for index in range(ordering.waiting):
        clue = ordering.half_filled[index]
        if ordering.filled[clue] == groups.room[clue]:
            continue
        ordering.half_filled[kept] = clue
        kept += 1
        growth = age_weight * kept
        if attempt > 1:
            growth += (scramble(attempt * MAX_CLUES + clue) & 255) / 512
        for sign in (1, -1):
            for link in range(problem.start[clue], problem.start[clue + 1]):
                group = problem.cell[link]
                if groups.of[group] == group and not ordering.placed[group]:
                    change = _shift(problem, groups, ordering, group, sign * groups.size[group])
                    growth += change if sign > 0 else 0.0
            ordering.steps += problem.start[clue + 1] - problem.start[clue]
        if growth < lowest:
            best, lowest = clue, growth
        if ordering.steps > ordering.limit:
            break
    ordering.waiting = kept
    return best


@kernel
def _fill(problem: Problem, groups: Groups, ordering: Ordering, clue: int) -> None:
    for index in range(problem.start[clue], problem.start[clue + 1]):
        group = problem.cell[index]
        if groups.of[group] != group or ordering.placed[group]:
            continue
        ordering.placed[group] = True
        ordering.trial[ordering.length] = group
        ordering.length += 1
        link = problem.latest[group]
        while link:
            if not ordering.filled[problem.clue[link]]:
                ordering.half_filled[ordering.waiting] = problem.clue[link]
                ordering.waiting += 1
            link = problem.earlier[link]
        ordering.width += _shift(problem, groups, ordering, group, groups.size[group])
        ordering.cost += math.exp(min(ordering.width, 600.0))


@kernel
def _shift(problem: Problem, groups: Groups, ordering: Ordering, group: int, cells: int) -> float:
    """Add cells to those placed in the group's clues. Returns the change of width."""
    change = 0.0
    link = problem.latest[group]
    while link:
        clue = problem.clue[link]
        link = problem.earlier[link]
        need, room, filled = groups.need[clue], groups.room[clue], ordering.filled[clue]
        change += _spread(need, room, filled + cells) - _spread(need, room, filled)
        ordering.filled[clue] = filled + cells
        ordering.steps += _STEPS_PER_VISIT
    return change


@kernel
def _spread(need: int, room: int, filled: int) -> float:
    """Log of how many different numbers of mines a clue's filled cells can hold."""
    return float(_LOG[min(need, room - need, filled, room - filled, len(_LOG) - 2) + 1])
