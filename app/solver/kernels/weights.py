"""Counting over the graph: forward through each region and, after totals.py, backward.

Each state has a vector with an entry for each number of mines used. Going forward, an entry
counts the ways to reach the state. Going backward, it is replaced by the ways to finish the whole
board from there. Their product is the weight of the layouts that pass through.
"""

from typing import Annotated

from app.solver.kernels.compiler import kernel
from app.solver.kernels.groups import Groups
from app.solver.kernels.numbers import (
    MAX_VALUES,
    Values,
    add_scaled,
    all_binomials,
    dot,
    get,
    plus,
    put,
    share,
    times,
    zero,
)
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES
from app.solver.kernels.structs import Floats, Ints, Struct
from app.solver.kernels.sweep import DONE, MAX_STATES, OUT_OF_ROOM, OUT_OF_STEPS, Graph

DEAD_END = -1  # In place of the vector of a state that leads to no layout.
WAYS = 0  # The first values hold a row of binomials.
_STEPS_PER_EDGE = 20
_STEPS_PER_WIDE_ENTRY = 3


class Weights(Struct):
    values: Values
    vector: Annotated[Ints, MAX_STATES]  # Where a state's vector starts in `values`.
    # The tree of totals.py: the regions, then the settled mines, then their parents.
    low: Annotated[Ints, 2 * MAX_CLUES]  # The fewest mines, which a vector's first entry counts.
    length: Annotated[Ints, 2 * MAX_CLUES]
    inside: Annotated[Ints, 2 * MAX_CLUES]  # Ways to place so many mines in a node's regions.
    outside: Annotated[Ints, 2 * MAX_CLUES]  # Ways to place the remaining mines elsewhere.
    # Results.
    min_total: int
    max_total: int
    log10_layouts: float
    total_mantissa: float  # The weight of all layouts together.
    total_exponent: int
    interior_chance: float
    chance: Annotated[Floats, MAX_CELLS]  # Of a mine, for each frontier cell.
    fewest: Annotated[Ints, MAX_CLUES]  # Mines that a region can hold, given the total.
    most: Annotated[Ints, MAX_CLUES]


@kernel
def reserve(groups: Groups, graph: Graph, weights: Weights, region: int) -> int:
    """Give a vector to each state that leads to a layout, and pay for both passes."""
    values = weights.values
    first = graph.layer[groups.first[region]]
    final = graph.layer_end[groups.first[region + 1] - 1]
    used, edges, entries = values.used, 0, 0
    for state in range(final, first - 1, -1):
        live = 0
        if state < final:
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                live += weights.vector[graph.target[edge]] != DEAD_END
            if not live:
                weights.vector[state] = DEAD_END
                continue
        length = graph.high[state] - graph.low[state] + 1
        weights.vector[state] = used
        used += length
        edges += live
        entries += live * length
        # Keep room for one more vector for each region, which a density's weights need.
        if used > MAX_VALUES - 2 * MAX_CELLS:
            return OUT_OF_ROOM
    graph.steps -= edges * _STEPS_PER_EDGE + 3 * entries * entry_steps(values)
    if graph.steps < 0:
        return OUT_OF_STEPS
    zero(values, values.used, used - values.used)
    values.used = used
    weights.low[region], weights.inside[region] = graph.low[final], weights.vector[final]
    weights.length[region] = graph.high[final] - graph.low[final] + 1
    return DONE


@kernel
def entry_steps(values: Values) -> int:
    return _STEPS_PER_WIDE_ENTRY if values.wide else 1


@kernel
def forward(groups: Groups, graph: Graph, weights: Weights, region: int) -> None:
    values = weights.values
    put(values, weights.vector[graph.layer[groups.first[region]]], (1.0, 0))
    for index in range(groups.first[region], groups.first[region + 1]):
        size = groups.size[groups.order[index]]
        all_binomials(values, WAYS, size)
        for state in range(graph.layer[index], graph.layer_end[index]):
            length = graph.high[state] - graph.low[state] + 1
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                mines, to = follow(graph, weights, state, edge)
                if to != DEAD_END:
                    add_scaled(values, to, weights.vector[state], length, get(values, WAYS + mines))


@kernel
def follow(graph: Graph, weights: Weights, state: int, edge: int) -> tuple[int, int]:
    """An edge's mines, and the entry of its target that the state's first entry leads to."""
    mines, target = graph.least[state] + edge - graph.first_edge[state], graph.target[edge]
    if weights.vector[target] == DEAD_END:
        return mines, DEAD_END
    return mines, weights.vector[target] + graph.low[state] + mines - graph.low[target]


@kernel
def backward(groups: Groups, graph: Graph, weights: Weights, region: int) -> None:
    values = weights.values
    _turn_around(weights, region)
    for index in range(groups.first[region + 1] - 1, groups.first[region] - 1, -1):
        group = groups.order[index]
        size = groups.size[group]
        all_binomials(values, WAYS, size)
        # Both weights are summed, so that a proof is an exact zero and never a rounding.
        mined = safe = (0.0, 0)
        for state in range(graph.layer[index], graph.layer_end[index]):
            offset, length = weights.vector[state], graph.high[state] - graph.low[state] + 1
            if offset == DEAD_END:
                continue
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                mines, to = follow(graph, weights, state, edge)
                if to != DEAD_END:
                    paths = dot(values, offset, to, length)
                    weight = times(values, paths, get(values, WAYS + mines))
                    mined = plus(values, mined, times(values, weight, (float(mines), 0)))
                    safe = plus(values, safe, times(values, weight, (float(size - mines), 0)))
            zero(values, offset, length)
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                mines, to = follow(graph, weights, state, edge)
                if to != DEAD_END:
                    add_scaled(values, offset, to, length, get(values, WAYS + mines))
        weights.chance[group] = share(mined, safe)


@kernel
def _turn_around(weights: Weights, region: int) -> None:
    """Give the final state the weights from outside the region, to start the backward pass.

    Its vector was the region's `inside`, which later readers need, so the two trade places.
    """
    values, final, spare = weights.values, weights.inside[region], weights.outside[region]
    fewest = most = -1
    for index in range(weights.length[region]):
        inside, outside = get(values, final + index), get(values, spare + index)
        if inside[0] > 0 and outside[0] > 0:
            most = weights.low[region] + index
            fewest = most if fewest < 0 else fewest
        put(values, final + index, outside)
        put(values, spare + index, inside)
    weights.inside[region], weights.outside[region] = spare, final
    weights.fewest[region], weights.most[region] = fewest, most
