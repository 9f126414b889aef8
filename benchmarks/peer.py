"""ms-toollib, the Rust solver that the benchmarks measure against."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial

import ms_toollib

from tests.solver.known import positions

_COVERED = 10


def peer_analysis(board: Sequence[str], mines: int) -> Callable[[], object]:
    """The call to time. Converting the board is not part of it, which favours the peer."""
    grid = [[int(cell) if cell.isdigit() else _COVERED for cell in row] for row in board]
    return partial(ms_toollib.cal_probability_onboard, grid, mines)


def cpu_seconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return time.process_time() - start


def peer_expert_seconds() -> float:
    """The median time of one of the peer's expert analyses: the unit of several targets."""
    return statistics.median(
        cpu_seconds(peer_analysis(known["board"], known["mines"])) for known in positions("expert")
    )
