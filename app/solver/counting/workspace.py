"""Each thread's memory for the kernels, and the bookkeeping after a kernel returns."""

import json
import threading
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.errors import PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.kernels.board import Grid
from app.solver.kernels.count import Counter
from app.solver.kernels.digs import Trial
from app.solver.kernels.endgame import Endgame
from app.solver.kernels.problem import MAX_CELLS
from app.solver.kernels.structs import allocate, fields
from app.solver.kernels.sweep import OUT_OF_ROOM

NETWORK_FILE = Path(__file__).parents[1] / "strategy" / "network.json"
# Work of up to this many steps touches only a few megabytes.
_LIGHT_WORK = 10_000_000
_local = threading.local()


class Workspace:
    def __init__(self) -> None:
        self.counter = allocate(Counter)
        self.grid = allocate(Grid)
        self.regions = np.empty((MAX_CELLS // 2, 3), np.int32)

    @cached_property
    def endgame(self) -> Sequence[Endgame]:
        return allocate(Endgame)

    @cached_property
    def trial(self) -> Sequence[Trial]:
        trial = allocate(Trial)
        for name, weights in _trained_network().items():
            setattr(fields(trial).network, name, weights)
        return trial


@cache
def _trained_network() -> dict[str, NDArray[np.float32]]:
    layers = json.loads(NETWORK_FILE.read_bytes())
    return {name: np.array(weights, np.float32).ravel() for name, weights in layers.items()}


def workspace() -> Workspace:
    mine: Workspace | None = getattr(_local, "workspace", None)
    if mine is None:
        mine = _local.workspace = Workspace()
    return mine


def charge(budget: Budget, status: int, steps_left: int) -> None:
    """Pay for a kernel's work. Raises PositionTooComplex if steps or memory ran out."""
    spent = budget.left - steps_left
    if spent > _LIGHT_WORK:
        if steps_left < 0 or status == OUT_OF_ROOM:
            # A caller may keep the refusal, whose traceback keeps this workspace.
            workspace().counter = allocate(Counter)
        _local.workspace = None  # Gives the touched pages back to the system.
    budget.spend(spent)
    if status == OUT_OF_ROOM:
        raise PositionTooComplex(
            "Counting this position takes more memory than one request may use: a region of "
            "undecided cells is too wide. Open more cells, or trust flags that you are sure of."
        )


def to_grid(at: int, width: int) -> int:
    """From a cell's place in reading order to its place in the kernels' bordered grid."""
    return at + 2 * (at // width) + width + 3


def from_grid(place: int, width: int) -> int:
    y, x = divmod(place, width + 2)
    return (y - 1) * width + x - 1
