"""The exact chance of each number that a cell can show.

Each number is one more clue. Only the regions that touch the cell are counted again with it; the
other regions' counts are copied from the finished count.
"""

from app.solver.kernels.board import COVERED, MINE, Grid, chance_of
from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.count import Counter, count_regions
from app.solver.kernels.groups import SETTLED_MINE
from app.solver.kernels.numbers import MAX_VALUES, get, plus, put, share
from app.solver.kernels.problem import clear, mention, push_clue
from app.solver.kernels.structs import FloatTable, IntList
from app.solver.kernels.sweep import DONE, OUT_OF_ROOM, OUT_OF_STEPS
from app.solver.kernels.totals import combine, weigh_by_density

_STEPS_PER_REGION = 10


@entry("finds the odds of a cell's numbers")
def count_numbers(
    counted: Counter,
    grid: Grid,
    scratch: Counter,
    cells: IntList,
    steps: int,
    odds: FloatTable,
) -> tuple[int, int]:
    """Fill a zeroed row of nine `odds` for each covered cell. Returns the status and steps left."""
    scratch.graph.steps = steps
    for row in range(len(cells)):
        if grid.cells[cells[row]] == COVERED and chance_of(counted, cells[row]) < 1:
            status = _fill_row(counted, grid, scratch, cells[row], odds, row)
            if status != DONE:
                return status, scratch.graph.steps
    return DONE, scratch.graph.steps


@kernel
def _fill_row(
    counted: Counter, grid: Grid, scratch: Counter, cell: int, odds: FloatTable, row: int
) -> int:
    problem, weights, by_number = scratch.problem, scratch.weights, scratch.by_number
    known_mines = _pose_around(counted, grid, scratch, cell)
    newest = problem.clues - 1
    needs = problem.start[newest + 1] - problem.start[newest] + 1
    for need in range(needs):
        problem.need[newest] = need
        status = count_regions(scratch)
        if status == DONE:
            status = _weigh(counted, grid, scratch, cell)
        if status in (OUT_OF_STEPS, OUT_OF_ROOM):
            return status
        by_number.mantissa[need] = weights.total_mantissa if status == DONE else 0.0
        by_number.exponent[need] = weights.total_exponent
    for need in range(needs):
        others = (0.0, 0)
        for other in range(needs):
            if other != need:
                weight = by_number.mantissa[other], by_number.exponent[other]
                others = plus(weights.values, others, weight)
        if_safe = share((by_number.mantissa[need], by_number.exponent[need]), others)
        odds[row, known_mines + need] = if_safe * (1 - chance_of(counted, cell))
    return DONE


@kernel
def _pose_around(counted: Counter, grid: Grid, scratch: Counter, cell: int) -> int:
    """Pose the regions that touch a cell, the cell as safe, and last the clue of its number.

    Returns how many of the cell's neighbours are known mines, which that clue leaves out.
    """
    whole, groups, problem = counted.problem, counted.groups, scratch.problem
    clear(problem)
    problem.stride, problem.wide = whole.stride, counted.weights.values.wide
    for region in range(groups.regions):
        if _touches(counted, grid, region, cell):
            for index in range(groups.first_clue[region], groups.first_clue[region + 1]):
                clue = groups.clues[index]
                push_clue(problem, groups.need[clue], whole.number_cell[clue])
                for link in range(whole.start[clue], whole.start[clue + 1]):
                    if groups.of[whole.cell[link]] >= 0:
                        mention(problem, whole.cell[link])
    if not _is_settled(counted, cell):
        push_clue(problem, 0, cell)
        mention(problem, cell)
    push_clue(problem, 0, cell)
    known_mines = 0
    for side in range(8):
        other = cell + grid.around[side]
        if grid.cells[other] != COVERED:
            known_mines += grid.cells[other] == MINE
        elif _is_settled(counted, other):
            known_mines += groups.of[other] == SETTLED_MINE
        else:
            mention(problem, other)
    problem.size = problem.frontier_size + whole.size - whole.frontier_size
    for index in range(problem.frontier_size):
        problem.size -= not whole.latest[problem.frontier[index]]
    return known_mines


@kernel
def _weigh(counted: Counter, grid: Grid, scratch: Counter, cell: int) -> int:
    """Find the weight of the whole board's layouts, up to a factor that all numbers share."""
    whole, old, weights = counted.problem, counted.weights, scratch.weights
    values, leaves = weights.values, scratch.groups.regions
    if whole.density:
        weigh_by_density(weights, leaves, scratch.groups.settled_mines, 0, whole.density)
        return DONE
    settled = scratch.groups.settled_mines + counted.groups.settled_mines
    scratch.graph.steps -= _STEPS_PER_REGION * counted.groups.regions
    for region in range(counted.groups.regions):
        if _touches(counted, grid, region, cell):
            continue
        if old.length[region] == 1:
            settled += old.low[region]
            continue
        if values.used + old.length[region] > MAX_VALUES:
            return OUT_OF_ROOM
        weights.low[leaves], weights.length[leaves] = old.low[region], old.length[region]
        weights.inside[leaves] = values.used
        for index in range(old.length[region]):
            put(values, values.used + index, get(old.values, old.inside[region] + index))
        values.used += old.length[region]
        leaves += 1
    interior = scratch.problem.size - scratch.problem.frontier_size
    return combine(scratch.graph, weights, leaves, settled, interior, whole.mines)


@kernel
def _touches(counted: Counter, grid: Grid, region: int, cell: int) -> bool:
    """Whether a region holds the cell or one of its neighbours."""
    for side in range(9):
        other = cell + grid.around[side] if side < 8 else cell
        group = counted.groups.of[other] if counted.problem.latest[other] else -1
        if group >= 0 and counted.groups.region[group] == region:
            return True
    return False


@kernel
def _is_settled(counted: Counter, cell: int) -> bool:
    return counted.problem.latest[cell] != 0 and counted.groups.of[cell] < 0
