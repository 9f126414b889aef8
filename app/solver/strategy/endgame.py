"""The exact chance of winning, where few enough layouts are left to search them all."""

from typing import NamedTuple

from app.engine import Cell
from app.solver.counting.budget import Budget
from app.solver.counting.count import Count
from app.solver.counting.workspace import from_grid, to_grid
from app.solver.kernels.endgame import NO_CELL, UNFINISHED, play_endgame


class Endgame(NamedTuple):
    win_probability: float | None = None  # None if the search was cut short.
    best: Cell | None = None  # The best of the digs searched that can show more than one number.


def solve_endgame(counted: Count, budget: Budget, first: Cell | None = None) -> Endgame:
    """Search until the budget ends. With `first`, an undecided cell, play starts by digging it."""
    tables, width = counted.tables, counted.position.width
    forced = NO_CELL if first is None else to_grid(first, width)
    wins, layouts, best, steps_left = play_endgame(
        tables.counter, tables.grid, tables.endgame, forced, budget.left
    )
    tables.note_work(budget.left - steps_left)
    budget.left = max(0, steps_left)
    return Endgame(
        None if wins == UNFINISHED else wins / layouts,
        None if best == NO_CELL else from_grid(best, width),
    )
