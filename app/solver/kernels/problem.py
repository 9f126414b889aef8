"""What the counter is given: clues, each asking for so many mines among the cells it mentions."""

from typing import Annotated

from app.solver.kernels.compiler import kernel
from app.solver.kernels.structs import Ints, Struct

# The largest board with a border around it, and room for the clues that looking ahead adds.
MAX_CELLS = 41_000
MAX_CLUES = 41_000
MAX_MENTIONS = 321_000


class Problem(Struct):
    """Clues form a stack, so that a search can add one and take it back.

    A mention is one cell's membership of one clue. Mentions are numbered from 1, and those of one
    cell form a linked list that starts at `latest[cell]`, follows `earlier` and ends in 0.
    """

    size: int  # Cells that might hold a mine, whether or not a clue mentions them.
    mines: int
    density: float  # If not 0, it takes the place of `mines`.
    wide: bool  # Whether to use exponents even if the problem is small. See numbers.py.
    stride: int  # The width of the grid that `number_cell` is an index into.
    clues: int
    need: Annotated[Ints, MAX_CLUES]  # The mines that a clue asks for.
    number_cell: Annotated[Ints, MAX_CLUES]  # Where a clue is, for the ordering and for errors.
    start: Annotated[Ints, MAX_CLUES]  # A clue's mentions run up to the next clue's start.
    cell: Annotated[Ints, MAX_MENTIONS]
    clue: Annotated[Ints, MAX_MENTIONS]
    earlier: Annotated[Ints, MAX_MENTIONS]
    latest: Annotated[Ints, MAX_CELLS]
    frontier_size: int
    frontier: Annotated[Ints, MAX_CELLS]  # The mentioned cells.


@kernel
def clear(problem: Problem) -> None:
    for index in range(problem.frontier_size):
        problem.latest[problem.frontier[index]] = 0
    problem.frontier_size = 0
    problem.clues = 0
    problem.density, problem.wide = 0.0, False
    problem.start[0] = 1


@kernel
def push_clue(problem: Problem, need: int, number_cell: int) -> None:
    clue = problem.clues
    problem.need[clue] = need
    problem.number_cell[clue] = number_cell
    problem.start[clue + 1] = problem.start[clue]
    problem.clues += 1


@kernel
def mention(problem: Problem, cell: int) -> None:
    """Add a cell to the newest clue."""
    index, earlier = problem.start[problem.clues], problem.latest[cell]
    problem.start[problem.clues] = index + 1
    problem.cell[index] = cell
    problem.clue[index] = problem.clues - 1
    problem.earlier[index] = earlier
    problem.latest[cell] = index
    if not earlier:
        problem.frontier[problem.frontier_size] = cell
        problem.frontier_size += 1


@kernel
def pop_clue(problem: Problem) -> None:
    problem.clues -= 1
    for index in range(problem.start[problem.clues], problem.start[problem.clues + 1]):
        problem.latest[problem.cell[index]] = problem.earlier[index]
        if not problem.earlier[index]:
            problem.frontier_size -= 1
