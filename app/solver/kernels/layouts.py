"""Listing every layout of a counted board, and the number that each cell would show in each."""

from typing import Annotated

from app.solver.kernels.board import COVERED, Grid, chance_of
from app.solver.kernels.compiler import kernel
from app.solver.kernels.count import Counter
from app.solver.kernels.problem import MAX_CELLS
from app.solver.kernels.structs import Int8s, Ints, Struct
from app.solver.kernels.weights import DEAD_END, follow

MAX_LAYOUTS = 1 << 16
MAX_ENTRIES = 1 << 24  # Layouts times cells.
BOOM = 9  # What a mine shows.
_NOT_LISTED = -1


class Layouts(Struct):
    count: int
    columns: int  # One for each undecided cell, then one for each safe cell beside those.
    undecided: int
    cell: Annotated[Ints, MAX_CELLS]
    column: Annotated[Ints, MAX_CELLS]
    mined: Annotated[Int8s, MAX_ENTRIES]  # By layout, then undecided cell.
    shows: Annotated[Int8s, MAX_ENTRIES]  # By column, then layout. Proven mines are not counted.
    # Layouts are built a group at a time. These hold how far each unfinished layout has got.
    state: Annotated[Ints, MAX_LAYOUTS]
    used: Annotated[Ints, MAX_LAYOUTS]  # Mines in the current region.
    spare: Annotated[Ints, MAX_LAYOUTS]  # Mines for the later regions and the interior.
    owed: Annotated[Ints, MAX_LAYOUTS]  # Mines that the current group has yet to place.
    next_in_group: Annotated[Ints, MAX_CELLS]


@kernel
def list_layouts(grid: Grid, counter: Counter, layouts: Layouts) -> bool:
    """Follow every path through the counted graph. False if they do not fit in memory."""
    groups, graph, weights = counter.groups, counter.graph, counter.weights
    interior = counter.problem.size - counter.problem.frontier_size
    first_interior = _assign_columns(grid, counter, layouts)
    limit = min(MAX_LAYOUTS, MAX_ENTRIES // max(1, layouts.columns))
    layouts.count, layouts.state[0] = 1, 0
    layouts.spare[0] = counter.problem.mines - groups.settled_mines
    later_fewest, later_most = 0, interior
    for region in range(groups.regions):
        later_fewest += weights.fewest[region]
        later_most += weights.most[region]

    for region in range(groups.regions):
        for row in range(layouts.count):
            layouts.state[row], layouts.used[row] = graph.layer[groups.first[region]], 0
        for index in range(groups.first[region], groups.first[region + 1]):
            group = groups.order[index]
            if not _take_edges(counter, layouts, limit):
                return False
            if 0 < weights.chance[group] < 1 and not _place(
                layouts, group, groups.size[group], limit
            ):
                return False
            graph.steps -= 10 * layouts.count
        later_fewest -= weights.fewest[region]
        later_most -= weights.most[region]
        kept = 0
        for row in range(layouts.count):
            layouts.spare[row] -= layouts.used[row]
            if later_fewest <= layouts.spare[row] <= later_most:
                _copy(layouts, row, kept)
                kept += 1
        layouts.count = kept
    if 0 < weights.interior_chance < 1:
        for row in range(layouts.count):
            layouts.owed[row] = layouts.spare[row]
        if not _place(layouts, first_interior, interior, limit):
            return False
    _show_numbers(grid, layouts)
    graph.steps -= 10 * layouts.count * layouts.columns
    return True


@kernel
def _assign_columns(grid: Grid, counter: Counter, layouts: Layouts) -> int:
    """Give each cell that matters a column, and link the cells of each group into a list.

    Returns the first cell of the interior's list.
    """
    end = grid.stride * (grid.height + 2)
    columns = first_interior = 0
    for cell in range(end):
        layouts.column[cell], layouts.next_in_group[cell] = _NOT_LISTED, 0
    for cell in range(end):
        if grid.cells[cell] != COVERED or not 0 < chance_of(counter, cell) < 1:
            continue
        layouts.cell[columns], layouts.column[cell] = cell, columns
        columns += 1
        if counter.problem.latest[cell]:
            first = counter.groups.of[cell]
        else:
            first = first_interior = first_interior or cell
        if first != cell:
            layouts.next_in_group[cell] = layouts.next_in_group[first]
            layouts.next_in_group[first] = cell
    layouts.undecided = columns
    for column in range(layouts.undecided):
        for side in range(8):
            cell = layouts.cell[column] + grid.around[side]
            unlisted = grid.cells[cell] == COVERED and layouts.column[cell] == _NOT_LISTED
            if unlisted and chance_of(counter, cell) == 0:
                layouts.cell[columns], layouts.column[cell] = cell, columns
                columns += 1
    layouts.columns = columns
    return first_interior


@kernel
def _take_edges(counter: Counter, layouts: Layouts, limit: int) -> bool:
    """Send each layout down every edge from which the board can be finished."""
    graph, weights = counter.graph, counter.weights
    for row in range(layouts.count):
        state, used, taken = layouts.state[row], layouts.used[row], False
        for edge in range(graph.first_edge[state], graph.first_edge[state + 1]):
            mines, to = follow(graph, weights, state, edge)
            if to == DEAD_END or not weights.values.mantissa[to + used - graph.low[state]]:
                continue
            if layouts.count >= limit:
                return False
            branch = _branch(layouts, row) if taken else row
            layouts.state[branch], layouts.used[branch] = graph.target[edge], used + mines
            layouts.owed[branch], taken = mines, True
    return True


@kernel
def _place(layouts: Layouts, cell: int, size: int, limit: int) -> bool:
    """Spread the mines that each layout owes over a chain of cells, in every way."""
    for left in range(size, 0, -1):
        for row in range(layouts.count):
            mined_row = row
            if 0 < layouts.owed[row] < left:
                if layouts.count >= limit:
                    return False
                mined_row = _branch(layouts, row)
            layouts.mined[row * layouts.undecided + layouts.column[cell]] = False
            if layouts.owed[row]:
                layouts.mined[mined_row * layouts.undecided + layouts.column[cell]] = True
                layouts.owed[mined_row] -= 1
        cell = layouts.next_in_group[cell]
    return True


@kernel
def _branch(layouts: Layouts, row: int) -> int:
    _copy(layouts, row, layouts.count)
    layouts.count += 1
    return layouts.count - 1


@kernel
def _copy(layouts: Layouts, row: int, to: int) -> None:
    if row != to:
        width = layouts.undecided
        for column in range(width):
            layouts.mined[to * width + column] = layouts.mined[row * width + column]
        layouts.spare[to], layouts.owed[to] = layouts.spare[row], layouts.owed[row]
        layouts.state[to], layouts.used[to] = layouts.state[row], layouts.used[row]


@kernel
def _show_numbers(grid: Grid, layouts: Layouts) -> None:
    rows, width = layouts.count, layouts.undecided
    for column in range(layouts.columns):
        offset = column * rows
        for row in range(rows):
            layouts.shows[offset + row] = 0
        for side in range(8):
            other = layouts.column[layouts.cell[column] + grid.around[side]]
            if 0 <= other < width:
                for row in range(rows):
                    layouts.shows[offset + row] += layouts.mined[row * width + other]
        if column < width:
            for row in range(rows):
                if layouts.mined[row * width + column]:
                    layouts.shows[offset + row] = BOOM
