"""From a board to a problem, and from its count back to a board of probabilities."""

import math
from typing import Annotated

from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.count import Counter, count
from app.solver.kernels.problem import MAX_CELLS, Problem, clear, mention, push_clue
from app.solver.kernels.regions import Crop, describe_regions
from app.solver.kernels.structs import Floats, FloatTable, Int8s, Ints, Struct
from app.solver.kernels.sweep import CONFLICT, DONE, WRONG_TOTAL
from app.solver.kernels.tools import byte, trailing_zeros, unsigned

# A cell of the grid is its number, 0 to 8, or one of these.
BORDER, COVERED, MINE = 9, 10, 11
_HASH, _FLAG, _ZERO = b"#F0"
_TOP, _RIGHT, _BOTTOM, _LEFT = 1, 2, 4, 8
_STEPS_PER_CELL = 8


class Grid(Struct):
    """A board inside a border one cell wide, so that every cell has eight neighbours.

    Past a cropped side the board goes on, so there the border's cells are covered.
    """

    width: int
    height: int
    stride: int  # The width with the border: the step from a cell to the one below it.
    mines: int
    density: float
    around: Annotated[Ints, 8]  # The step from a cell to each neighbour.
    cells: Annotated[Int8s, MAX_CELLS]
    crop: Crop
    regions: Annotated[Ints, 3 * MAX_CELLS // 2]  # What `describe_regions` writes.
    plain_chance: Annotated[Floats, MINE + 1]  # By what a cell off the frontier shows.
    # Scratch for `pose`. Both are 0 where a cell shows no number.
    need: Annotated[Int8s, MAX_CELLS]  # The number, less the known mines around it.
    covered_around: Annotated[Int8s, MAX_CELLS]  # A bit for each step of `around`.


@kernel
def _load_grid(grid: Grid, board: bytes, width: int, trust_flags: bool) -> None:
    height, stride = len(board) // width, width + 2
    grid.width, grid.height, grid.stride = width, height, stride
    for index in range(8):
        square = index + (index >= 4)
        grid.around[index] = (square // 3 - 1) * stride + square % 3 - 1
    for cell in range(stride * (height + 2)):
        grid.cells[cell] = BORDER
    if grid.crop.sides:
        _cover_cropped_sides(grid)
    flag = MINE if trust_flags else COVERED
    for y in range(height):
        for x in range(width):
            symbol = board[unsigned(y * width + x)]
            value = COVERED if symbol == _HASH else flag if symbol == _FLAG else symbol - _ZERO
            grid.cells[(y + 1) * stride + x + 1] = value


@kernel
def _cover_cropped_sides(grid: Grid) -> None:
    sides = grid.crop.sides
    for y in range(0 if sides & _TOP else 1, grid.height + (2 if sides & _BOTTOM else 1)):
        for x in range(0 if sides & _LEFT else 1, grid.width + (2 if sides & _RIGHT else 1)):
            grid.cells[y * grid.stride + x] = COVERED


@kernel
def _mark_plain_mines(grid: Grid) -> None:
    """Mark the covered cells around each number that needs them all.

    In a game, most numbers then touch no covered cell, and never become clues. Both loops compile
    to vector code, which is much quicker than settling those clues one by one.
    """
    first, stop = grid.stride + 1, grid.stride * (grid.height + 1) - 1
    for cell in range(stop + first):
        grid.need[cell] = 0
    for cell in range(first, stop):
        unopened = 0
        for side in range(8):
            unopened = byte(unopened + (grid.cells[cell + grid.around[side]] >= COVERED))
        grid.need[cell] = grid.cells[cell] == byte(unopened)
    for cell in range(first, stop):
        needed = 0
        for side in range(8):
            needed |= grid.need[cell + grid.around[side]]
        grid.cells[cell] += needed & (grid.cells[cell] == COVERED)


@kernel
def pose(grid: Grid, counter: Counter) -> None:
    """Make the grid's numbers the counter's problem. Known mines are subtracted from it."""
    problem, stride = counter.problem, grid.stride
    clear(problem)
    size = known_mines = 0
    for cell in range(stride * (grid.height + 2)):
        size += grid.cells[cell] == COVERED
        known_mines += grid.cells[cell] == MINE
    _tally_neighbours(grid)
    clues = 0
    for cell in range(stride + 1, stride * (grid.height + 1) - 1):
        # Always written, and kept by moving on: a branch here is often mispredicted.
        problem.number_cell[clues] = cell
        clues += (grid.covered_around[cell] | grid.need[cell]) != 0
    for clue in range(clues):
        cell = problem.number_cell[clue]
        covered = grid.covered_around[cell] & 255
        push_clue(problem, grid.need[cell], cell)
        while covered:
            mention(problem, cell + grid.around[trailing_zeros(covered)])
            covered &= covered - 1
    problem.size, problem.mines = size, grid.mines - known_mines
    problem.density, problem.stride = grid.density, stride
    counter.graph.steps -= _STEPS_PER_CELL * grid.width * grid.height


@kernel
def _tally_neighbours(grid: Grid) -> None:
    """Look around every cell. With no branch, this compiles to vector code."""
    for cell in range(grid.stride + 1, grid.stride * (grid.height + 1) - 1):
        covered = mines = 0
        for side in range(8):
            other = grid.cells[cell + grid.around[side]]
            covered |= (other == COVERED) << side
            mines += other == MINE
        is_number = grid.cells[cell] < BORDER
        grid.covered_around[cell] = covered * is_number
        grid.need[cell] = (grid.cells[cell] - mines) * is_number


@kernel
def push_number(grid: Grid, problem: Problem, cell: int, need: int) -> None:
    """Add the clue that the covered cells around `cell` hold `need` mines."""
    push_clue(problem, need, cell)
    for side in range(8):
        other = cell + grid.around[side]
        if grid.cells[other] == COVERED:
            mention(problem, other)


@kernel
def chance_of(counter: Counter, cell: int) -> float:
    """The chance of a mine in a covered cell of a finished count."""
    weights = counter.weights
    return weights.chance[cell] if counter.problem.latest[cell] else weights.interior_chance


@kernel
def _note_outside_cells(grid: Grid, counter: Counter) -> int:
    """Fill `crop.outside`. Returns how many cells outside the board no number touches."""
    groups, unseen = counter.groups, 0
    for index in range(groups.first[groups.regions]):
        grid.crop.outside[groups.order[index]] = 0
    for cell in range(grid.stride * (grid.height + 2)):
        y, x = divmod(cell, grid.stride)
        if grid.cells[cell] == COVERED and not (0 < x <= grid.width and 0 < y <= grid.height):
            if not counter.problem.latest[cell]:
                unseen += 1
            elif groups.of[cell] >= 0:
                grid.crop.outside[groups.of[cell]] += 1
    return unseen


@kernel
def _write_chances(grid: Grid, counter: Counter, probabilities: FloatTable) -> None:
    """Fill in the board as if it had no frontier, which takes no branch, and then the frontier."""
    for shown in range(COVERED):
        grid.plain_chance[shown] = math.nan
    grid.plain_chance[COVERED], grid.plain_chance[MINE] = counter.weights.interior_chance, 1.0
    for y in range(grid.height):
        for x in range(grid.width):
            shown = grid.cells[(y + 1) * grid.stride + x + 1]
            probabilities[unsigned(y), unsigned(x)] = grid.plain_chance[shown]
    for index in range(counter.problem.frontier_size):
        cell = counter.problem.frontier[index]
        y, x = divmod(cell, grid.stride)
        if 0 < x <= grid.width and 0 < y <= grid.height:
            probabilities[y - 1, x - 1] = counter.weights.chance[cell]


@entry("counts layouts")
def count_board(
    counter: Counter,
    grid: Grid,
    board: bytes,
    mines: int,
    density: float,
    cropped: int,
    trust_flags: bool,
    steps: int,
    probabilities: FloatTable,
) -> tuple[int, int, int, int, float, float]:
    """Count a board by its total, or by its density unless that is 0. Fill `probabilities`.

    Returns how the count ended, the steps left, the number of regions, the interior's size and
    chance, and log10 of the layouts.
    """
    counter.graph.steps = steps
    grid.mines, grid.density, grid.crop.sides = mines, density, cropped
    # If the board is impossible, it is counted again with all its clues, to tell which conflict.
    for attempt in range(2):
        _load_grid(grid, board, probabilities.shape[1], trust_flags)
        if not attempt and not cropped:
            _mark_plain_mines(grid)
        pose(grid, counter)
        status = count(counter)
        if cropped or status not in (CONFLICT, WRONG_TOTAL):
            break
    if status != DONE:
        return status, counter.graph.steps, 0, 0, 0.0, 0.0
    _write_chances(grid, counter, probabilities)
    unseen = _note_outside_cells(grid, counter) if cropped else 0
    return (
        status,
        counter.graph.steps,
        describe_regions(counter, grid.crop, grid.regions),
        counter.problem.size - counter.problem.frontier_size - unseen,
        counter.weights.interior_chance,
        max(0.0, counter.weights.log10_layouts - unseen * math.log10(2)),
    )
