"""Counting a problem's layouts, and each cell's chance of a mine, from start to finish."""

from collections.abc import Sequence

from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.groups import (
    NO_CLUE,
    SETTLED_MINE,
    Groups,
    find_regions,
    group_cells,
    settle,
)
from app.solver.kernels.numbers import MAX_NARROW_CELLS
from app.solver.kernels.ordering import Ordering, order_region
from app.solver.kernels.problem import Problem, clear, mention, push_clue
from app.solver.kernels.structs import Ints, Struct
from app.solver.kernels.sweep import CONFLICT, DONE, OUT_OF_STEPS, Graph, sweep_region
from app.solver.kernels.weights import Weights, backward, combine, forward, reserve

_STEPS_PER_MENTION = 12
_STEPS_PER_COUNT = 300


class Counter(Struct):
    problem: Problem
    groups: Groups
    ordering: Ordering
    graph: Graph
    weights: Weights


@kernel
def count(counter: Counter) -> int:
    """Fill the results in `weights`, and return how the count ended."""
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

    interior = problem.size - problem.frontier_size
    unsettled = interior
    for index in range(groups.first[groups.regions]):
        unsettled += groups.size[groups.order[index]]
    weights.values.wide = unsettled > MAX_NARROW_CELLS
    weights.values.used = unsettled + 1  # The row of binomials comes first.
    graph.states = graph.edges = 0
    for region in range(groups.regions):
        graph.steps -= order_region(problem, groups, counter.ordering, region, graph.steps)
        status = sweep_region(problem, groups, graph, region)
        if status == DONE:
            status = reserve(groups, graph, weights, region)
        if status != DONE:
            return status
        forward(groups, graph, weights, region)
    status = combine(groups, graph, weights, interior, problem.mines)
    if status != DONE:
        return status
    for region in range(groups.regions):
        backward(groups, graph, weights, region)
    for index in range(problem.frontier_size):
        cell = problem.frontier[index]
        group = groups.of[cell]
        weights.chance[cell] = weights.chance[group] if group >= 0 else group == SETTLED_MINE
    return DONE


@entry
def load_clues(
    box: Sequence[Counter], needs: Ints, sizes: Ints, cells: Ints, size: int, mines: int
) -> None:
    """Pose a problem without a grid. `cells` holds each clue's cells in turn."""
    problem = box[0].problem
    clear(problem)
    problem.size, problem.mines, problem.stride = size, mines, 1
    at = 0
    for clue in range(len(needs)):
        push_clue(problem, needs[clue], clue)
        for index in range(at, at + sizes[clue]):
            mention(problem, cells[index])
        at += sizes[clue]


@entry
def count_clues(box: Sequence[Counter], steps: int) -> tuple[int, int]:
    """Count the loaded problem. Returns how that ended and the steps left."""
    counter = box[0]
    counter.graph.steps = steps
    return count(counter), counter.graph.steps
