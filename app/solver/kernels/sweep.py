"""Sweeping a region into a layered graph whose paths are its layouts.

A layer stands before each group. Its states are the distinct ways in which the groups so far can
have fed the half-filled clues, and an edge is a number of mines for the group.
"""

from typing import Annotated

from app.solver.kernels.compiler import kernel
from app.solver.kernels.groups import Groups
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES, Problem
from app.solver.kernels.structs import Ints, Longs, Struct
from app.solver.kernels.tools import scramble

MAX_STATES = 4_000_000
MAX_EDGES = 6_000_000
_MAX_LAYER = 1 << 20  # The most 64-bit words that the keys of one layer may take.
_STEPS_PER_EDGE = 20

# How a count ends.
DONE, CONFLICT, WRONG_TOTAL, OUT_OF_STEPS, OUT_OF_ROOM = range(5)


class Graph(Struct):
    steps: int  # What is left of the budget.
    conflict: int  # The clue at which no layout was left.
    states: int
    edges: int
    layer: Annotated[Ints, MAX_CELLS]  # First state before the group at an index of the order.
    layer_end: Annotated[Ints, MAX_CELLS]  # After a region's last layer comes its one final state.
    low: Annotated[Ints, MAX_STATES]  # The fewest mines that the region has used on the way here.
    high: Annotated[Ints, MAX_STATES]  # And the most.
    least: Annotated[Ints, MAX_STATES]  # Mines on a state's first edge. Each next edge adds one.
    first_edge: Annotated[Ints, MAX_STATES]
    target: Annotated[Ints, MAX_EDGES]
    # A state's key packs the mines given to each half-filled clue into a field of its own.
    field_bits: int
    words: int
    bit: Annotated[Ints, MAX_CLUES]
    free_bits: Annotated[Ints, MAX_CLUES]
    unfilled: Annotated[Ints, MAX_CLUES]
    touched: Annotated[Ints, MAX_CLUES]  # The clues of the group being swept.
    per_mine: Annotated[Longs, MAX_CLUES]  # What a mine in that group adds to a key.
    closing: Annotated[Longs, MAX_CLUES]  # What empties the fields of the clues that it completes.
    keys: Annotated[Longs, 2 * _MAX_LAYER]  # Two halves: this layer's and the next one's.
    table: Annotated[Ints, 2 * _MAX_LAYER]  # A hash table from the next layer's keys to states.


@kernel
def sweep_region(problem: Problem, groups: Groups, graph: Graph, region: int) -> int:
    _assign_fields(problem, groups, graph, region)
    start = graph.states
    if start + 2 >= MAX_STATES:
        return OUT_OF_ROOM
    graph.states += 1
    graph.low[start] = graph.high[start] = 0
    for word in range(graph.words):
        graph.keys[word] = 0
    keys = 0
    for index in range(groups.first[region], groups.first[region + 1]):
        group, stop, edges = groups.order[index], graph.states, graph.edges
        graph.layer[index], graph.layer_end[index] = start, stop
        touched = _enter_group(problem, groups, graph, group)
        if not _expand(groups, graph, start, groups.size[group], touched, keys):
            return OUT_OF_ROOM
        graph.steps -= (graph.edges - edges + 1) * (_STEPS_PER_EDGE + 3 * graph.words)
        graph.steps -= (stop - start) * 2 * touched
        if graph.steps < 0:
            return OUT_OF_STEPS
        if graph.states == stop:
            graph.conflict = graph.touched[0]
            return CONFLICT
        start, keys = stop, _MAX_LAYER - keys
    graph.first_edge[start] = graph.edges
    return DONE


@kernel
def _assign_fields(problem: Problem, groups: Groups, graph: Graph, region: int) -> None:
    """Give each clue a field that no other clue needs while it is half-filled."""
    graph.field_bits = 4
    for index in range(groups.first_clue[region], groups.first_clue[region + 1]):
        clue = groups.clues[index]
        graph.unfilled[clue] = 0
        if groups.need[clue] > 15:
            graph.field_bits = 16
    free = used = 0
    # Going backward leaves `unfilled` at each clue's full size, which the sweep then counts down.
    for index in range(groups.first[region + 1] - 1, groups.first[region] - 1, -1):
        group = groups.order[index]
        completed = 0
        link = problem.latest[group]
        while link:
            clue = problem.clue[link]
            link = problem.earlier[link]
            if not graph.unfilled[clue]:
                if free:
                    free -= 1
                    graph.bit[clue] = graph.free_bits[free]
                else:
                    graph.bit[clue] = used
                    used += graph.field_bits
            graph.unfilled[clue] += groups.size[group]
            if graph.unfilled[clue] == groups.room[clue]:
                graph.touched[completed] = clue
                completed += 1
        for done in range(completed):
            graph.free_bits[free + done] = graph.bit[graph.touched[done]]
        free += completed
    graph.words = (used + 63) >> 6


@kernel
def _enter_group(problem: Problem, groups: Groups, graph: Graph, group: int) -> int:
    """Work out how a group's mines change a key. Returns how many clues mention the group."""
    for word in range(graph.words):
        graph.per_mine[word] = graph.closing[word] = 0
    touched = 0
    link = problem.latest[group]
    while link:
        clue = problem.clue[link]
        link = problem.earlier[link]
        graph.touched[touched] = clue
        touched += 1
        word, unit = graph.bit[clue] >> 6, 1 << (graph.bit[clue] & 63)
        graph.per_mine[word] += unit
        graph.unfilled[clue] -= groups.size[group]
        if not graph.unfilled[clue]:
            graph.closing[word] += unit * groups.need[clue]
    return touched


@kernel
def _expand(groups: Groups, graph: Graph, start: int, size: int, touched: int, keys: int) -> bool:
    """Build the layer after the one at `start`. False when it does not fit in memory."""
    words, field = graph.words, (1 << graph.field_bits) - 1
    stop, states, edges = graph.states, graph.states, graph.edges
    new_keys = _MAX_LAYER - keys
    max_states = min(MAX_STATES - 2, stop + _MAX_LAYER // words - 1)
    slots = 8
    while slots < min(2 * (stop - start) * (size + 1), 2 * _MAX_LAYER):
        slots *= 2
    for slot in range(slots):
        graph.table[slot] = 0

    for state in range(start, stop):
        key = keys + (state - start) * words
        least, most = 0, size
        for index in range(touched):
            clue = graph.touched[index]
            bit = graph.bit[clue]
            lacking = groups.need[clue] - (graph.keys[key + (bit >> 6)] >> (bit & 63) & field)
            least, most = max(least, lacking - graph.unfilled[clue]), min(most, lacking)
        graph.least[state], graph.first_edge[state] = least, edges
        for mines in range(least, most + 1):
            if states >= max_states or edges >= MAX_EDGES:
                return False
            new_key = new_keys + (states - stop) * words
            digest = 0
            for word in range(words):
                value = graph.keys[key + word] + mines * graph.per_mine[word] - graph.closing[word]
                graph.keys[new_key + word] = value
                digest = scramble(digest ^ value)
            slot = digest & (slots - 1)
            target = graph.table[slot]
            while target and not _same(graph, new_key, new_keys + (target - stop) * words, words):
                slot = (slot + 1) & (slots - 1)
                target = graph.table[slot]
            low, high = graph.low[state] + mines, graph.high[state] + mines
            if target:
                low, high = min(low, graph.low[target]), max(high, graph.high[target])
            else:
                target = graph.table[slot] = states
                states += 1
            graph.low[target], graph.high[target] = low, high
            graph.target[edges] = target
            edges += 1
    graph.first_edge[stop] = edges
    graph.states, graph.edges = states, edges
    return True


@kernel
def _same(graph: Graph, key: int, other: int, words: int) -> bool:
    word = 0
    while word < words and graph.keys[key + word] == graph.keys[other + word]:
        word += 1
    return word == words
