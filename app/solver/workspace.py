"""Each thread's memory for the kernels, and the bookkeeping after a kernel returns."""

import threading

import numpy as np

from app.errors import PositionTooComplex
from app.solver.budget import Budget
from app.solver.kernels.board import Grid
from app.solver.kernels.count import Counter
from app.solver.kernels.problem import MAX_CELLS
from app.solver.kernels.structs import allocate
from app.solver.kernels.sweep import OUT_OF_ROOM

# Work of up to this many steps touches only a few megabytes.
_LIGHT_WORK = 10_000_000
_local = threading.local()


class Workspace:
    def __init__(self) -> None:
        self.counter = allocate(Counter)
        self.grid = allocate(Grid)
        self.regions = np.empty((MAX_CELLS // 2, 3), np.int32)


def workspace() -> Workspace:
    mine: Workspace | None = getattr(_local, "workspace", None)
    if mine is None:
        mine = _local.workspace = Workspace()
    return mine


def charge(budget: Budget, status: int, steps_left: int) -> None:
    """Pay for a kernel's work. Raises PositionTooComplex if steps or memory ran out."""
    spent = budget.left - steps_left
    if spent > _LIGHT_WORK:
        _local.workspace = None  # Gives the touched pages back to the system.
    budget.spend(spent)
    if status == OUT_OF_ROOM:
        raise PositionTooComplex(
            "Counting this position takes more memory than one request may use: a region of "
            "undecided cells is too wide. Open more cells, or trust flags that you are sure of."
        )
