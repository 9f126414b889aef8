"""Drawing whole layouts, each with a chance in exact proportion to its weight.

A draw undoes a count. It picks the frontier's mines, splits them down the tree of regions, walks
each region's graph backward to give each group its mines, and scatters those within the group.
"""

from typing import Annotated

from app.solver.kernels.board import COVERED, MINE, Grid
from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.count import Counter
from app.solver.kernels.groups import SETTLED_MINE
from app.solver.kernels.numbers import SMALL_ROW, Number, all_binomials, dot, get, ratio, times
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES
from app.solver.kernels.structs import ByteTables, Ints, Struct
from app.solver.kernels.sweep import DONE, MAX_EDGES, MAX_STATES, OUT_OF_STEPS
from app.solver.kernels.tools import GOLDEN, unit_fraction
from app.solver.kernels.weights import DEAD_END, WAYS, Weights, forward, reserve

_NO_EDGE = -1
_INTERIOR = MAX_CELLS - 1  # Stands for the interior among the groups. No grid has this cell.
_MINE_SYMBOL, _SAFE_SYMBOL = b"*."
_STEPS_PER_CHOICE = 15


class Sampler(Struct):
    random: int  # The state of the random number generator.
    forward: Weights  # A finished count has overwritten its forward vectors, so they are redone.
    # The edges into each state, as linked lists.
    incoming: Annotated[Ints, MAX_STATES]
    next_incoming: Annotated[Ints, MAX_EDGES]
    source: Annotated[Ints, MAX_EDGES]
    # For the layout being drawn.
    extra: Annotated[Ints, 2 * MAX_CLUES]  # A tree node's mines, above its fewest.
    owed: Annotated[Ints, MAX_CELLS]  # The mines that a group has yet to place.
    unplaced: Annotated[Ints, MAX_CELLS]  # The cells that it has left to place them in.


@entry("draws layouts")
def draw_layouts(
    counter: Counter,
    grid: Grid,
    sampler: Sampler,
    seed: int,
    steps: int,
    layouts: ByteTables,
) -> tuple[int, int]:
    """Fill `layouts[sample, y, x]` with `*` and `.`. Returns the status and the steps left."""
    counter.graph.steps, sampler.random = steps, seed
    status = _prepare(counter, sampler)
    if status != DONE:
        return status, counter.graph.steps
    for sample in range(len(layouts)):
        _share_out_mines(counter, sampler)
        for region in range(counter.groups.regions):
            _walk_back(counter, sampler, region)
        if counter.graph.steps < 0:
            return OUT_OF_STEPS, counter.graph.steps
        for y in range(grid.height):
            for x in range(grid.width):
                mined = _is_mine(counter, grid, sampler, (y + 1) * grid.stride + x + 1)
                layouts[sample, y, x] = _MINE_SYMBOL if mined else _SAFE_SYMBOL
    return DONE, counter.graph.steps


@kernel
def _prepare(counter: Counter, sampler: Sampler) -> int:
    """Count forward again, and link each state to the edges that lead into it."""
    groups, graph, weights = counter.groups, counter.graph, sampler.forward
    weights.values.wide = counter.weights.values.wide
    weights.values.used = SMALL_ROW  # The row of binomials comes first.
    for state in range(graph.states):
        sampler.incoming[state] = _NO_EDGE
    for region in range(groups.regions):
        status = reserve(groups, graph, weights, region)
        if status != DONE:
            return status
        forward(groups, graph, weights, region)
        final = graph.layer_end[groups.first[region + 1] - 1]
        for state in range(graph.layer[groups.first[region]], final):
            if weights.vector[state] != DEAD_END:
                for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                    target = graph.target[edge]
                    sampler.source[edge] = state
                    sampler.next_incoming[edge] = sampler.incoming[target]
                    sampler.incoming[target] = edge
    return DONE


@kernel
def _share_out_mines(counter: Counter, sampler: Sampler) -> None:
    """Draw how many mines each region holds, and how many that leaves for the interior."""
    problem, weights, leaves = counter.problem, counter.weights, counter.groups.regions + 1
    if problem.density:
        for region in range(leaves - 1):
            sampler.extra[region] = _draw_extra(counter, sampler, region)
        return
    values, root = weights.values, 2 * leaves - 2
    sampler.extra[root] = _draw_extra(counter, sampler, root)
    sampler.owed[_INTERIOR] = problem.mines - weights.low[root] - sampler.extra[root]
    sampler.unplaced[_INTERIOR] = problem.size - problem.frontier_size
    for node in range(root, leaves - 1, -1):
        left, both = 2 * (node - leaves), sampler.extra[node]
        total, luck = get(values, weights.inside[node] + both), _random(sampler)
        for extra in range(max(0, both - weights.length[left + 1] + 1), weights.length[left]):
            if luck < 0 or extra > both:
                break
            counter.graph.steps -= _STEPS_PER_CHOICE
            right_ways = get(values, weights.inside[left + 1] + both - extra)
            ways = times(values, get(values, weights.inside[left] + extra), right_ways)
            if ways[0]:
                sampler.extra[left], sampler.extra[left + 1] = extra, both - extra
                luck -= ratio(ways, total)


@kernel
def _draw_extra(counter: Counter, sampler: Sampler, node: int) -> int:
    """Draw a tree node's mines, by its own ways to hold them times the rest of the board's."""
    weights, values = counter.weights, counter.weights.values
    inside, outside = weights.inside[node], weights.outside[node]
    total, luck, drawn = dot(values, inside, outside, weights.length[node]), _random(sampler), 0
    counter.graph.steps -= _STEPS_PER_CHOICE * weights.length[node]
    for extra in range(weights.length[node]):
        ways = times(values, get(values, inside + extra), get(values, outside + extra))
        if ways[0] and luck >= 0:
            drawn = extra
            luck -= ratio(ways, total)
    return drawn


@kernel
def _walk_back(counter: Counter, sampler: Sampler, region: int) -> None:
    """Draw a path from a region's final state to its first, which gives each group its mines."""
    groups, graph, values = counter.groups, counter.graph, sampler.forward.values
    state = graph.layer_end[groups.first[region + 1] - 1]
    used = graph.low[state] + sampler.extra[region]
    for index in range(groups.first[region + 1] - 1, groups.first[region] - 1, -1):
        group = groups.order[index]
        all_binomials(values, WAYS, groups.size[group])
        total, luck = _ways_to(counter, sampler, state, used), _random(sampler)
        edge = sampler.incoming[state]
        while edge != _NO_EDGE and luck >= 0:
            graph.steps -= 2 * _STEPS_PER_CHOICE
            source = sampler.source[edge]
            mines = graph.least[source] + edge - graph.first_edge[source]
            before = _ways_to(counter, sampler, source, used - mines)
            if before[0]:
                state, sampler.owed[group] = source, mines
                luck -= ratio(times(values, before, get(values, WAYS + mines)), total)
            edge = sampler.next_incoming[edge]
        used -= sampler.owed[group]
        sampler.unplaced[group] = groups.size[group]


@kernel
def _ways_to(counter: Counter, sampler: Sampler, state: int, mines: int) -> Number:
    """The ways to reach a state with so many mines used in its region."""
    low = counter.graph.low[state]
    if not low <= mines <= counter.graph.high[state]:
        return 0.0, 0
    return get(sampler.forward.values, sampler.forward.vector[state] + mines - low)


@kernel
def _is_mine(counter: Counter, grid: Grid, sampler: Sampler, cell: int) -> bool:
    """Decide one cell. Taken in turn, a group's cells get its mines in each way equally often."""
    if grid.cells[cell] != COVERED:
        return grid.cells[cell] == MINE
    group = counter.groups.of[cell] if counter.problem.latest[cell] else _INTERIOR
    if group < 0:
        return group == SETTLED_MINE
    if counter.problem.density and not counter.problem.latest[cell]:
        return _random(sampler) < counter.problem.density
    mined = _random(sampler) * sampler.unplaced[group] < sampler.owed[group]
    sampler.owed[group] -= mined
    sampler.unplaced[group] -= 1
    return mined


@kernel
def _random(sampler: Sampler) -> float:
    sampler.random += GOLDEN
    return unit_fraction(sampler.random)
