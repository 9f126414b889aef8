"""Joining the regions' counts: by the board's total of mines, or by a density.

With a total, the regions are the leaves of a binary tree, and a node counts the ways to place each
number of mines in the regions below it. Node `leaves + n` is the parent of `2n` and `2n + 1`.
"""

import math

from app.solver.kernels.compiler import kernel
from app.solver.kernels.numbers import (
    MAX_VALUES,
    add_scaled,
    binomials,
    dot,
    get,
    log10,
    plus,
    put,
    share,
    times,
    widen,
    zero,
)
from app.solver.kernels.sweep import DONE, OUT_OF_ROOM, OUT_OF_STEPS, WRONG_TOTAL, Graph
from app.solver.kernels.weights import WAYS, Weights, entry_steps

_STEPS_PER_NODE = 20


@kernel
def combine(
    graph: Graph, weights: Weights, regions: int, settled_mines: int, interior: int, mines: int
) -> int:
    """Fill `inside` from the leaves up, and count the layouts that have the right total."""
    values, leaves = weights.values, regions + 1
    root = 2 * leaves - 2
    weights.low[leaves - 1], weights.length[leaves - 1] = settled_mines, 1
    used = values.used
    for node in range(root + 1):
        if node >= leaves:
            left = 2 * (node - leaves)
            weights.low[node] = weights.low[left] + weights.low[left + 1]
            weights.length[node] = weights.length[left] + weights.length[left + 1] - 1
            products = weights.length[left] * weights.length[left + 1]
            graph.steps -= 3 * products * entry_steps(values) + _STEPS_PER_NODE
        if node >= leaves - 1:
            weights.inside[node] = used
            used += weights.length[node]
        weights.outside[node] = used
        used += weights.length[node]
    weights.min_total = weights.low[root]
    weights.max_total = weights.low[root] + weights.length[root] - 1 + interior
    if not weights.min_total <= mines <= weights.max_total:
        return WRONG_TOTAL
    graph.steps -= mines * entry_steps(values)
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
    return DONE if _weigh_interior(weights, root, interior, mines) else WRONG_TOTAL


@kernel
def _weigh_interior(weights: Weights, root: int, interior: int, mines: int) -> bool:
    """Fill the root's `outside` with the interior's ways. Returns whether any layout fits."""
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
    weights.total_mantissa, weights.total_exponent = total
    weights.log10_layouts = log10(total)
    return total[0] > 0


@kernel
def spread_outside(weights: Weights, regions: int) -> None:
    """After `combine`, fill `outside` from the root down to every region."""
    values, leaves = weights.values, regions + 1
    for child in range(2 * leaves - 3, -1, -1):
        parent, sibling = leaves + child // 2, child ^ 1
        for index in range(weights.length[child]):
            offset = weights.outside[parent] + index
            ways = dot(values, offset, weights.inside[sibling], weights.length[sibling])
            put(values, weights.outside[child] + index, ways)


@kernel
def weigh_by_density(
    weights: Weights, regions: int, settled_mines: int, interior: int, density: float
) -> None:
    """Weigh m mines by (d / (1 - d))^m. Regions are then independent, so there is no tree."""
    values, odds = weights.values, widen(density / (1 - density))
    total = layouts = (1.0, 0)
    for _ in range(settled_mines):
        total = times(values, total, odds)
    for region in range(regions):
        inside, outside, length = weights.inside[region], values.used, weights.length[region]
        weights.outside[region], values.used = outside, outside + length
        weight, ways = (1.0, 0), (0.0, 0)
        for _ in range(weights.low[region]):
            weight = times(values, weight, odds)
        for index in range(length):
            put(values, outside + index, weight)
            weight = times(values, weight, odds)
            ways = plus(values, ways, get(values, inside + index))
        total = times(values, total, dot(values, inside, outside, length))
        layouts = times(values, layouts, ways)
    weights.interior_chance = density
    weights.total_mantissa, weights.total_exponent = total
    weights.log10_layouts = log10(layouts) + interior * math.log10(2)
