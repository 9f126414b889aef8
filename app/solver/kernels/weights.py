"""Counting over the graph: forward within regions, across them, then backward.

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
    binomials,
    dot,
    get,
    log10,
    plus,
    put,
    share,
    times,
    zero,
)
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES
from app.solver.kernels.structs import Floats, Ints, Struct
from app.solver.kernels.sweep import (
    DONE,
    MAX_STATES,
    OUT_OF_ROOM,
    OUT_OF_STEPS,
    WRONG_TOTAL,
    Graph,
)

DEAD_END = -1
WAYS = 0  # The first values hold a row of binomials.
_STEPS_PER_EDGE = 20
_STEPS_PER_WIDE_ENTRY = 3


class Weights(Struct):
    values: Values
    vector: Annotated[Ints, MAX_STATES]  # Where a state's vector starts in `values`.
    # A tree of convolutions: the regions, the settled mines, then a node for each pair in turn.
    low: Annotated[Ints, 2 * MAX_CLUES]
    length: Annotated[Ints, 2 * MAX_CLUES]
    inside: Annotated[Ints, 2 * MAX_CLUES]  # Ways to place so many mines in a node's regions.
    outside: Annotated[Ints, 2 * MAX_CLUES]  # Ways to place the remaining mines elsewhere.
    # Results.
    min_total: int
    max_total: int
    log10_layouts: float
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
        if used > MAX_VALUES:
            return OUT_OF_ROOM
    graph.steps -= edges * _STEPS_PER_EDGE + 3 * entries * _entry_steps(values)
    if graph.steps < 0:
        return OUT_OF_STEPS
    zero(values, values.used, used - values.used)
    values.used = used
    weights.low[region], weights.inside[region] = graph.low[final], weights.vector[final]
    weights.length[region] = graph.high[final] - graph.low[final] + 1
    return DONE


@kernel
def _entry_steps(values: Values) -> int:
    return _STEPS_PER_WIDE_ENTRY if values.wide else 1


@kernel
def forward(groups: Groups, graph: Graph, weights: Weights, region: int) -> None:
    values = weights.values
    put(values, weights.vector[graph.layer[groups.first[region]]], (1.0, 0))
    for index in range(groups.first[region], groups.first[region + 1]):
        size = groups.size[groups.order[index]]
        binomials(values, WAYS, size, 0, size)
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
def combine(groups: Groups, graph: Graph, weights: Weights, interior: int, mines: int) -> int:
    """Weigh each region's number of mines by the ways to place the rest."""
    values, leaves = weights.values, groups.regions + 1
    root = 2 * leaves - 2
    weights.low[leaves - 1], weights.length[leaves - 1] = groups.settled_mines, 1
    used = values.used
    for node in range(root + 1):
        if node >= leaves:
            left = 2 * (node - leaves)
            weights.low[node] = weights.low[left] + weights.low[left + 1]
            weights.length[node] = weights.length[left] + weights.length[left + 1] - 1
            products = weights.length[left] * weights.length[left + 1]
            graph.steps -= 3 * products * _entry_steps(values) + _STEPS_PER_EDGE
        if node >= leaves - 1:
            weights.inside[node] = used
            used += weights.length[node]
        weights.outside[node] = used
        used += weights.length[node]
    weights.min_total = weights.low[root]
    weights.max_total = weights.low[root] + weights.length[root] - 1 + interior
    if not weights.min_total <= mines <= weights.max_total:
        return WRONG_TOTAL
    graph.steps -= mines * _entry_steps(values)
    if used > MAX_VALUES or graph.steps < 0:
        return OUT_OF_ROOM if used > MAX_VALUES else OUT_OF_STEPS
    zero(values, values.used, used - values.used)
    values.used = used

    put(values, weights.inside[leaves - 1], (1.0, 0))
    for node in range(leaves, root + 1):
        left = 2 * (node - leaves)
        for index in range(weights.length[left]):
            factor = get(values, weights.inside[left] + index)
            to = weights.inside[node] + index
            add_scaled(values, to, weights.inside[left + 1], weights.length[left + 1], factor)
    if not _weigh_interior(weights, root, interior, mines):
        return WRONG_TOTAL
    for child in range(root - 1, -1, -1):
        parent, sibling = leaves + child // 2, child ^ 1
        for index in range(weights.length[child]):
            at = weights.outside[parent] + index
            ways = dot(values, at, weights.inside[sibling], weights.length[sibling])
            put(values, weights.outside[child] + index, ways)
    return DONE


@kernel
def _weigh_interior(weights: Weights, root: int, interior: int, mines: int) -> bool:
    values = weights.values
    spare = mines - weights.low[root]
    low, high = max(0, spare - weights.length[root] + 1), min(interior, spare)
    binomials(values, WAYS, interior, low, high)
    total = mined = safe = (0.0, 0)
    for inner in range(low, high + 1):
        ways = get(values, WAYS + inner - low)
        put(values, weights.outside[root] + spare - inner, ways)
        weight = times(values, ways, get(values, weights.inside[root] + spare - inner))
        total = plus(values, total, weight)
        mined = plus(values, mined, times(values, weight, (float(inner), 0)))
        safe = plus(values, safe, times(values, weight, (float(interior - inner), 0)))
    weights.interior_chance = share(mined, safe)
    weights.log10_layouts = log10(total)
    return total[0] > 0


@kernel
def backward(groups: Groups, graph: Graph, weights: Weights, region: int) -> None:
    values = weights.values
    _turn_around(weights, region)
    for index in range(groups.first[region + 1] - 1, groups.first[region] - 1, -1):
        group = groups.order[index]
        size = groups.size[group]
        binomials(values, WAYS, size, 0, size)
        # Summed apart, so that a proof is an exact zero and never a rounding.
        mined = safe = (0.0, 0)
        for state in range(graph.layer[index], graph.layer_end[index]):
            at, length = weights.vector[state], graph.high[state] - graph.low[state] + 1
            if at == DEAD_END:
                continue
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                mines, to = follow(graph, weights, state, edge)
                if to != DEAD_END:
                    weight = times(values, dot(values, at, to, length), get(values, WAYS + mines))
                    mined = plus(values, mined, times(values, weight, (float(mines), 0)))
                    safe = plus(values, safe, times(values, weight, (float(size - mines), 0)))
            zero(values, at, length)
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                mines, to = follow(graph, weights, state, edge)
                if to != DEAD_END:
                    add_scaled(values, at, to, length, get(values, WAYS + mines))
        weights.chance[group] = share(mined, safe)


@kernel
def _turn_around(weights: Weights, region: int) -> None:
    """Replace the final state's vector by the weights from outside the region."""
    values = weights.values
    fewest = most = -1
    for index in range(weights.length[region]):
        at, ways = weights.inside[region] + index, get(values, weights.outside[region] + index)
        if ways[0] > 0 and values.mantissa[at] > 0:
            most = weights.low[region] + index
            fewest = most if fewest < 0 else fewest
        put(values, at, ways)
    weights.fewest[region], weights.most[region] = fewest, most
