"""From a board to a problem, and from its count back to a board of probabilities."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.count import Counter, count
from app.solver.kernels.problem import MAX_CELLS, Problem, clear, mention, push_clue
from app.solver.kernels.structs import Int8s, Ints, Struct
from app.solver.kernels.sweep import DONE

# A cell of the grid is its number, 0 to 8, or one of these.
BORDER, COVERED, MINE = 9, 10, 11
_HASH, _FLAG, _ZERO = b"#F0"
_STEPS_PER_CELL = 8


class Grid(Struct):
    """A board inside a border one cell wide, so that every cell has eight neighbours."""

    width: int
    height: int
    stride: int
    mines: int
    around: Annotated[Ints, 8]  # From a cell to each neighbour.
    cells: Annotated[Int8s, MAX_CELLS]


@kernel
def load_grid(grid: Grid, board: bytes, width: int, mines: int, trust_flags: bool) -> None:
    height, stride = len(board) // width, width + 2
    grid.width, grid.height, grid.stride, grid.mines = width, height, stride, mines
    for index in range(8):
        square = index + (index >= 4)
        grid.around[index] = (square // 3 - 1) * stride + square % 3 - 1
    for cell in range(stride * (height + 2)):
        grid.cells[cell] = BORDER
    flag = MINE if trust_flags else COVERED
    for y in range(height):
        for x in range(width):
            symbol = board[y * width + x]
            value = COVERED if symbol == _HASH else flag if symbol == _FLAG else symbol - _ZERO
            grid.cells[(y + 1) * stride + x + 1] = value


@kernel
def pose(grid: Grid, counter: Counter) -> None:
    """Make the grid's numbers the problem. Known mines stay out of it."""
    problem = counter.problem
    clear(problem)
    problem.size, problem.mines, problem.stride = 0, grid.mines, grid.stride
    for cell in range(grid.stride, grid.stride * (grid.height + 1)):
        value = grid.cells[cell]
        problem.size += value == COVERED
        problem.mines -= value == MINE
        if value < BORDER:
            covered = 0
            for index in range(8):
                neighbour = grid.cells[cell + grid.around[index]]
                covered += neighbour == COVERED
                value -= neighbour == MINE
            if covered or value:
                push_number(grid, problem, cell, value)
    counter.graph.steps -= _STEPS_PER_CELL * grid.width * grid.height


@kernel
def push_number(grid: Grid, problem: Problem, cell: int, need: int) -> None:
    """Add the clue that the covered cells around `cell` hold `need` mines."""
    push_clue(problem, need, cell)
    for index in range(8):
        if grid.cells[cell + grid.around[index]] == COVERED:
            mention(problem, cell + grid.around[index])


@kernel
def chance_of(counter: Counter, cell: int) -> float:
    """The chance of a mine in a covered cell, by the last count."""
    weights = counter.weights
    return weights.chance[cell] if counter.problem.latest[cell] else weights.interior_chance


@kernel
def _describe_regions(counter: Counter, regions: NDArray[np.int32]) -> int:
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
                undecided += groups.size[group]
        if undecided:
            regions[written, 0] = undecided
            regions[written, 1] = weights.fewest[region] - proven_mines
            regions[written, 2] = weights.most[region] - proven_mines
            written += 1
    return written


@entry
def count_board(
    counter_box: Sequence[Counter],
    grid_box: Sequence[Grid],
    board: bytes,
    mines: int,
    trust_flags: bool,
    steps: int,
    probabilities: NDArray[np.float64],
    regions: NDArray[np.int32],
) -> tuple[int, int, int, int, float, float]:
    """Fill `probabilities` and `regions`.

    Returns how the count ended, the steps left, the number of regions, the interior's size and
    chance, and log10 of the layouts.
    """
    counter, grid = counter_box[0], grid_box[0]
    counter.graph.steps = steps
    load_grid(grid, board, probabilities.shape[1], mines, trust_flags)
    pose(grid, counter)
    status = count(counter)
    if status != DONE:
        return status, counter.graph.steps, 0, 0, 0.0, 0.0
    for y in range(grid.height):
        for x in range(grid.width):
            cell = (y + 1) * grid.stride + x + 1
            if grid.cells[cell] == COVERED:
                probabilities[y, x] = chance_of(counter, cell)
            else:
                probabilities[y, x] = 1.0 if grid.cells[cell] == MINE else math.nan
    return (
        status,
        counter.graph.steps,
        _describe_regions(counter, regions),
        counter.problem.size - counter.problem.frontier_size,
        counter.weights.interior_chance,
        counter.weights.log10_layouts,
    )
