"""What digging a cell could show: the chance of each number, dead cells, and sealed 50/50s."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from app.engine import Cell, Position
from app.errors import InvalidRequest
from app.formats.rows import Board, Symbols
from app.solver.counting.analysis import Analysis, cells_where
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count, as_position, count
from app.solver.counting.workspace import Workspace, to_grid
from app.solver.kernels.number_odds import count_numbers
from app.solver.results import Result

CLOSE = 1e-12  # Two chances that differ by less than this are taken to be equal.
_STEPS_PER_CELL = 3_000  # For the Python around the kernel.
_STEPS_PER_RECOUNT = 50_000


@dataclass(frozen=True, slots=True)
class CellOdds:
    """`numbers[n]` is the chance that the cell is safe and shows n.

    A `dead` cell can show only one number, so digging it tells nothing but that it was safe.
    """

    cell: Cell
    mine_probability: float
    numbers: list[float]
    dead: bool


@dataclass(frozen=True, slots=True)
class Odds(Result):
    """Each of `fifty_fifties` is a set of cells with two layouts that no other dig tells apart."""

    cells: list[CellOdds]
    fifty_fifties: list[list[Cell]]


def cell_odds(
    board: Board | Position,
    mines: int | None = None,
    cells: Iterable[Sequence[int]] | None = None,
    *,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> Odds:
    """The exact odds of covered `cells`, given as (x, y): by default, the undecided frontier.

    Takes and raises what `analyze` does, and OutOfBounds or InvalidRequest for a wrong cell.

    >>> cell_odds(["1##", "###"], 2, [(2, 0)]).cells[0].numbers[:3]
    [0.0, 0.16666666666666666, 0.3333333333333333]
    """
    position = as_position(board, mines, trust_flags, symbols, density, cropped)
    budget = budget or Budget()
    asked = None if cells is None else list(_covered_cells(position, cells, budget))
    counted = count(position, budget)
    if asked is None:
        asked = cells_where(counted.analysis.undecided & _on_frontier(counted.analysis))
    return Odds(number_odds(counted, asked, budget), _fifty_fifties(counted.analysis, budget))


def number_odds(counted: Count, cells: Sequence[Cell], budget: Budget) -> list[CellOdds]:
    """The odds of covered cells on the counted board."""
    budget.spend(_STEPS_PER_CELL * len(cells))
    analysis, tables = counted.analysis, counted.tables
    kernel_cells = np.array([to_grid(cell, analysis.width) for cell in cells], np.int32)
    odds = np.zeros((len(cells), 9))
    with Workspace.take() as scratch:
        status, steps_left = count_numbers(
            tables.counter, tables.grid, scratch.counter, kernel_cells, budget.left, odds
        )
        scratch.charge(budget, status, steps_left)
    return [
        CellOdds(cell, analysis.risk(cell), numbers, dead=numbers.count(0) == 8)
        for cell, numbers in zip(cells, odds.tolist(), strict=True)
    ]


def nothing_tells_apart(analysis: Analysis, sides: Mapping[Cell, int]) -> bool:
    """Whether no other cell's number, shown now or later, could tell two sets of cells apart.

    `sides` maps the cells of one set to 1, and those of the other to -1.
    """
    position = analysis.position
    balance: Counter[Cell] = Counter()
    for cell, side in sides.items():
        for other in position.around(cell):
            balance[other] += side
    return all(
        not tilt or other in sides or (position.contains(other) and analysis.risk(other) == 1)
        for other, tilt in balance.items()
    )


def sum_around(mask: NDArray[np.bool_], outside: Sequence[int] = (0, 0, 0, 0)) -> NDArray[np.int8]:
    """For each cell, how many of the nine cells centred on it are in the mask.

    Give a position's `margins` as `outside` to count the cells past its cropped sides too.
    """
    top, right, bottom, left = outside
    height, width = mask.shape
    padded = np.zeros((height + 2, width + 2), np.int8)
    padded[1 - top : height + 1 + bottom, 1 - left : width + 1 + right] = 1
    padded[1:-1, 1:-1] = mask
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    total: NDArray[np.int8] = across[:-2] + across[1:-1] + across[2:]
    return total


def _covered_cells(
    position: Position, cells: Iterable[Sequence[int]], budget: Budget
) -> Iterator[Cell]:
    for number, pair in enumerate(cells):
        budget.spend(_STEPS_PER_CELL)
        field = f"cells.{number}"
        cell = position.checked(field, pair)
        if position.shown(cell).isdigit():
            detail = f"({cell.x}, {cell.y}) is already opened. Ask only about covered cells."
            raise InvalidRequest(detail, field=field)
        yield cell


def _on_frontier(analysis: Analysis) -> NDArray[np.bool_]:
    return sum_around(np.isnan(analysis.probabilities)) > 0


def _fifty_fifties(analysis: Analysis, budget: Budget) -> list[list[Cell]]:
    """Suppose that a cell at even odds is a mine. The other such cells that this proves go with it.

    They are a sealed 50/50 if neither the total nor any number could tell their two layouts apart.
    """
    even = abs(analysis.probabilities - 0.5) < CLOSE
    if analysis.interior.size > 2:
        # Interior cells are all alike, so more than two of them have more than two layouts.
        even &= _on_frontier(analysis)
    # A cell that touches just one of these could tell it apart by its number. Leaving such ones
    # out at once saves counting them.
    could_tell = (analysis.probabilities != 1) & ~even & (sum_around(even) == 1)
    waiting = even & (sum_around(could_tell) == 0)
    position = analysis.position
    if not position.trust_flags:
        position = replace(position, cells=position.cells.replace(b"F", b"#"), trust_flags=True)
    found = []
    for cell in cells_where(waiting):
        if waiting[cell.y, cell.x]:
            budget.spend(_STEPS_PER_RECOUNT + 10 * len(position.cells))
            supposed = count(position.showing(cell, "F"), budget).analysis
            tied = even & ~supposed.undecided
            waiting &= ~tied
            sides = {other: 1 if supposed.risk(other) else -1 for other in cells_where(tied)}
            if sum(sides.values()) == 0 and nothing_tells_apart(analysis, sides):
                found.append(list(sides))
    return found
