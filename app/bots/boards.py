"""The rules as compiled code, for many boards at once. Nothing here checks its arguments."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])
Cells = NDArray[np.int8]

COVERED = -1
MINE = 9  # In a layout, any value from this one up is a mine.

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


def _compiled(function: Function) -> Function:
    dispatcher: Any = numba.njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # With nowhere to write, every process compiles.
        dispatcher.enable_caching()
    return cast(Function, dispatcher)


@_compiled
def place_mines(layout: Cells, mines: int, key: np.uint64, first: int, reach: int) -> None:
    """Fill a layout with numbers. No mine is within `reach` of the first dig; -1 spares nothing."""
    height, width = layout.shape
    first_y, first_x = divmod(first, width)
    layout[:] = 0
    while mines:
        # SplitMix64. Each half of its output is scaled to one side of the board.
        key += _GOLDEN
        bits = (key ^ (key >> np.uint64(30))) * _MIXERS[0]
        bits = (bits ^ (bits >> np.uint64(27))) * _MIXERS[1]
        bits ^= bits >> np.uint64(31)
        x = int(np.int64(bits >> np.uint64(32))) * width >> 32
        y = int(np.int64(bits & np.uint64(0xFFFFFFFF))) * height >> 32
        if layout[y, x] >= MINE or max(abs(x - first_x), abs(y - first_y)) <= reach:
            continue
        mines -= 1
        layout[y, x] = MINE
        for row in range(max(0, y - 1), min(height, y + 2)):
            for column in range(max(0, x - 1), min(width, x + 2)):
                layout[row, column] += 1


@_compiled
def dig_each(
    boards: Cells,
    layouts: Cells,
    safe_left: NDArray[np.int64],
    keys: NDArray[np.uint64],
    actions: NDArray[np.int64],
    mines: int,
    reach: int,
) -> NDArray[np.float64]:
    """Dig one cell of each board whose action is not negative. Returns the rewards."""
    count, height, width = boards.shape
    rewards = np.zeros(count)
    waiting = np.empty(height * width, np.int64)
    for each in range(count):
        y, x = divmod(actions[each], width)
        if actions[each] < 0 or boards[each, y, x] != COVERED:
            continue
        if safe_left[each] == height * width - mines:
            place_mines(layouts[each], mines, keys[each], actions[each], reach)
        if layouts[each, y, x] >= MINE:
            rewards[each] = -1
        else:
            safe_left[each] -= _flood(boards[each], layouts[each], x, y, waiting)
            rewards[each] = safe_left[each] == 0
    return rewards


@_compiled
def _flood(board: Cells, layout: Cells, x: int, y: int, waiting: NDArray[np.int64]) -> int:
    """Open a safe cell, and on from every 0. Returns how many cells opened."""
    height, width = board.shape
    board[y, x] = layout[y, x]
    waiting[0] = y << 16 | x
    opened, done = 1, 0
    while done < opened:
        y, x = waiting[done] >> 16, waiting[done] & 0xFFFF
        done += 1
        if board[y, x] == 0:
            for row in range(max(0, y - 1), min(height, y + 2)):
                for column in range(max(0, x - 1), min(width, x + 2)):
                    if board[row, column] == COVERED:
                        board[row, column] = layout[row, column]
                        waiting[opened] = row << 16 | column
                        opened += 1
    return opened
