"""Counting a problem's layouts, and each cell's chance of a mine, from start to finish."""

from typing import Annotated

from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.groups import (
    NO_CLUE,
    SETTLED_MINE,
    Groups,
    find_regions,
    group_cells,
    settle,
)
from app.solver.kernels.numbers import MAX_NARROW_CELLS, SMALL_ROW
from app.solver.kernels.ordering import Ordering, order_region
from app.solver.kernels.problem import Problem, clear, mention, push_clue
from app.solver.kernels.structs import Floats, IntList, Longs, Struct
from app.solver.kernels.sweep import CONFLICT, DONE, OUT_OF_STEPS, Graph, sweep_region
from app.solver.kernels.totals import combine, spread_outside, weigh_by_density
from app.solver.kernels.weights import Weights, backward, forward, reserve

_STEPS_PER_MENTION = 12
_STEPS_PER_COUNT = 300


class ByNumber(Struct):
    """Scratch for number_odds.py: the weight of the layouts in which a cell shows each number."""

    mantissa: Annotated[Floats, 9]
    exponent: Annotated[Longs, 9]


class Counter(Struct):
    problem: Problem
    groups: Groups
    ordering: Ordering
    graph: Graph
    weights: Weights
    by_number: ByNumber


@kernel
def count(counter: Counter) -> int:
    """Fill the results in `weights`, and return how the count ended."""
    problem, groups, weights = counter.problem, counter.groups, counter.weights
    status = count_regions(counter)
    if status != DONE:
        return status
    interior, settled = problem.size - problem.frontier_size, groups.settled_mines
    if problem.density:
        weigh_by_density(weights, groups.regions, settled, interior, problem.density)
    else:
        status = combine(counter.graph, weights, groups.regions, settled, interior, problem.mines)
        if status != DONE:
            return status
        spread_outside(weights, groups.regions)
    for region in range(groups.regions):
        backward(groups, counter.graph, weights, region)
    for index in range(problem.frontier_size):
        cell = problem.frontier[index]
        group = groups.of[cell]
        weights.chance[cell] = weights.chance[group] if group >= 0 else group == SETTLED_MINE
    return DONE


@kernel
def count_regions(counter: Counter) -> int:
    """The first half of a count: each region's layouts, by how many mines they hold."""
    problem, groups, graph, weights = (
        counter.problem,
        counter.groups,
        counter.graph,
        counter.weights,
    )
    graph.steps -= _STEPS_PER_COUNT + _STEPS_PER_MENTION * problem.start[problem.clues]
    if graph.steps < 0:
        return OUT_OF_STEPS
    graph.conflict = settle(problem, groups)
    if graph.conflict != NO_CLUE:
        return CONFLICT
    group_cells(problem, groups)
    find_regions(problem, groups)

    unsettled = problem.size - problem.frontier_size
    for index in range(groups.first[groups.regions]):
        unsettled += groups.size[groups.order[index]]
    weights.values.wide = problem.wide or problem.density > 0 or unsettled > MAX_NARROW_CELLS
    weights.values.used = unsettled + SMALL_ROW  # The row of binomials comes first.
    graph.states = graph.edges = 0
    for region in range(groups.regions):
        graph.steps -= order_region(problem, groups, counter.ordering, region, graph.steps)
        status = sweep_region(problem, groups, graph, region)
        if status == DONE:
            status = reserve(groups, graph, weights, region)
        if status != DONE:
            return status
        forward(groups, graph, weights, region)
    return DONE


@entry("counts constraints")
def count_problem(
    counter: Counter,
    needs: IntList,
    sizes: IntList,
    cells: IntList,
    size: int,
    mines: int,
    density: float,
    steps: int,
) -> tuple[int, int]:
    """Count clues that have no grid. Returns how that ended and the steps left.

    `cells` holds the first clue's cells, then the second's, and so on.
    """
    problem = counter.problem
    clear(problem)
    problem.size, problem.mines, problem.density, problem.stride = size, mines, density, 1
    offset = 0
    for clue in range(len(needs)):
        push_clue(problem, needs[clue], clue)
        for index in range(offset, offset + sizes[clue]):
            mention(problem, cells[index])
        offset += sizes[clue]
    counter.graph.steps = steps
    return count(counter), counter.graph.steps
