"""Memory for the kernels. It is pooled, because touching new pages costs more than a count does."""

from collections import deque
from functools import cached_property
from typing import Self

from app.engine import Cell
from app.errors import PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.kernels.board import Grid
from app.solver.kernels.count import Counter
from app.solver.kernels.digs import Trial
from app.solver.kernels.endgame import Endgame
from app.solver.kernels.samples import Sampler
from app.solver.kernels.structs import allocate
from app.solver.kernels.sweep import OUT_OF_ROOM

# Work of up to this many steps touches only a few megabytes.
_LIGHT_WORK = 10_000_000
_idle: deque["Workspace"] = deque(maxlen=8)


class Workspace:
    """Has one owner from `take` to `give_back`, who must not rely on what it held before."""

    def __init__(self) -> None:
        self.counter = allocate(Counter)
        self.grid = allocate(Grid)
        self._is_heavy = False

    @cached_property
    def endgame(self) -> Endgame:
        return allocate(Endgame)

    @cached_property
    def trial(self) -> Trial:
        return allocate(Trial)

    @cached_property
    def sampler(self) -> Sampler:
        return allocate(Sampler)

    @staticmethod
    def take() -> "Workspace":
        try:
            return _idle.pop()
        except IndexError:
            return Workspace()

    def give_back(self) -> None:
        if self._is_heavy:
            # Free the pages now, even if an exception's traceback still refers to this object.
            vars(self).clear()
        else:
            _idle.append(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.give_back()

    def note_work(self, steps: int) -> None:
        """Heavy work touches much memory, so after it the workspace is freed and not pooled."""
        if steps > _LIGHT_WORK:
            self._is_heavy = True

    def charge(self, budget: Budget, status: int, steps_left: int) -> None:
        """Pay for a kernel's work here. Raises PositionTooComplex if steps or memory ran out."""
        spent = budget.left - steps_left
        self.note_work(spent)
        budget.spend(spent)
        if status == OUT_OF_ROOM:
            raise PositionTooComplex(
                "Counting this position takes more memory than one request may use: a region of "
                "undecided cells is too wide. Open more cells, or trust flags that you are sure of."
            )


def to_grid(cell: Cell, width: int) -> int:
    """A cell as the kernels know it: an index into a grid with a border around the board."""
    return (cell.y + 1) * (width + 2) + cell.x + 1


def from_grid(kernel_cell: int, width: int) -> Cell:
    y, x = divmod(kernel_cell, width + 2)
    return Cell(x - 1, y - 1)
