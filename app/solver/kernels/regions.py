"""Describing the regions of a counted board: their undecided cells, and the mines those hold."""

from typing import Annotated

from app.solver.kernels.compiler import kernel
from app.solver.kernels.count import Counter
from app.solver.kernels.problem import MAX_CELLS
from app.solver.kernels.structs import Ints, Struct
from app.solver.kernels.sweep import MAX_STATES
from app.solver.kernels.weights import DEAD_END, follow


class Crop(Struct):
    """Lets the regions of a cropped board be described without the cells that lie outside it."""

    sides: int  # A bit for each cropped side: top, right, bottom and left, from the lowest.
    outside: Annotated[Ints, MAX_CELLS]  # How many of a group's cells lie outside the board.
    # The range of mines in undecided cells on the board, from a state to the end of its region.
    fewest: Annotated[Ints, MAX_STATES]
    most: Annotated[Ints, MAX_STATES]


@kernel
def describe_regions(counter: Counter, crop: Crop, regions: Ints) -> int:
    """Write each region's undecided cells and their fewest and most mines. Returns how many."""
    groups, weights = counter.groups, counter.weights
    written = 0
    for region in range(groups.regions):
        undecided = proven_mines = 0
        for index in range(groups.first[region], groups.first[region + 1]):
            group = groups.order[index]
            if weights.chance[group] == 1:
                proven_mines += groups.size[group]
            elif weights.chance[group] > 0:
                undecided += groups.size[group] - (crop.outside[group] if crop.sides else 0)
        if not undecided:
            continue
        fewest, most = weights.fewest[region] - proven_mines, weights.most[region] - proven_mines
        if crop.sides:
            fewest, most = _mines_on_the_board(counter, crop, region)
        offset = 3 * written
        regions[offset], regions[offset + 1], regions[offset + 2] = undecided, fewest, most
        written += 1
    return written


@kernel
def _mines_on_the_board(counter: Counter, crop: Crop, region: int) -> tuple[int, int]:
    """The lightest and heaviest path through a region. With no total, every path is a layout."""
    groups, graph, weights = counter.groups, counter.graph, counter.weights
    final = graph.layer_end[groups.first[region + 1] - 1]
    crop.fewest[final] = crop.most[final] = 0
    for index in range(groups.first[region + 1] - 1, groups.first[region] - 1, -1):
        group = groups.order[index]
        outside = groups.size[group] if weights.chance[group] == 1 else crop.outside[group]
        for state in range(graph.layer[index], graph.layer_end[index]):
            fewest, most = MAX_CELLS, 0
            for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
                mines, to = follow(graph, weights, state, edge)
                if to != DEAD_END:
                    target = graph.target[edge]
                    fewest = min(fewest, crop.fewest[target] + max(0, mines - outside))
                    most = max(most, crop.most[target] + min(mines, groups.size[group] - outside))
            crop.fewest[state], crop.most[state] = fewest, most
    first = graph.layer[groups.first[region]]
    return crop.fewest[first], crop.most[first]
