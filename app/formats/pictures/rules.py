"""The rules of the game, as a check on a reading. A board is an array of `#`, `F` and digits."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from app.formats.pictures.layouts import Clue, contradictory

Board: TypeAlias = NDArray[np.str_]
Mask: TypeAlias = NDArray[np.bool_]

# Each side's row or column of a board.
RIMS: dict[str, tuple[int | slice, ...]] = {
    "top": np.s_[0, :],
    "right": np.s_[:, -1],
    "bottom": np.s_[-1, :],
    "left": np.s_[:, 0],
}
_MOST_ROUNDS = 30  # A misread cell nearly always shows within a few steps of deduction.


class _Deductions(NamedTuple):
    """What single numbers force. Each array has a ring of one cell around the board."""

    broken: Mask
    undecided: Mask
    needed: NDArray[np.int32]  # By each number, among its undecided neighbours.


def around(cells: Mask) -> NDArray[np.int8]:
    """For each cell, how many of its eight neighbours are true."""
    padded = np.zeros((cells.shape[0] + 2, cells.shape[1] + 2), np.int8)
    padded[1:-1, 1:-1] = cells
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return np.asarray(rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] - cells, np.int8)


def conflicts(board: Board, cropped: Collection[str]) -> Mask:
    """The numbers that cannot be met, once each number's forced mines and safe cells are placed.

    Flags are not trusted. Past a cropped side, any cell may hold a mine.
    """
    return _deduce(board, cropped).broken[1:-1, 1:-1]


def joint_conflicts(board: Board, cropped: Collection[str]) -> Mask:
    """Numbers that no layout meets together, though `conflicts` finds no fault in them."""
    broken, undecided, needed = _deduce(board, cropped)
    clues = {}
    waiting = np.pad(np.char.isdigit(board), 1) & ~broken & (around(undecided) > 0)
    for y, x in np.argwhere(waiting).tolist():
        cells = product(range(y - 1, y + 2), range(x - 1, x + 2))
        clues[y, x] = Clue(frozenset(cell for cell in cells if undecided[cell]), int(needed[y, x]))
    found = np.zeros_like(broken)
    for place in contradictory(clues):
        found[place] = True
    return found[1:-1, 1:-1]


def _deduce(board: Board, cropped: Collection[str]) -> _Deductions:
    clues = np.pad(np.char.isdigit(board), 1)
    numbers = np.pad(board.view(np.int32) - ord("0"), 1)
    undecided = ~clues
    for side, rim in RIMS.items():
        undecided[rim] &= side in cropped
    mines, broken = np.zeros_like(clues), np.zeros_like(clues)
    for _ in range(_MOST_ROUNDS):
        needed, room = numbers - around(mines), around(undecided)
        broken |= clues & ((needed < 0) | (needed > room))
        forced = undecided & (around(clues & ~broken & (needed == room)) > 0)
        safe = undecided & (around(clues & ~broken & (needed == 0)) > 0)
        if not (forced | safe).any():
            break
        mines |= forced
        undecided &= ~(forced | safe)
    return _Deductions(broken, undecided, numbers - around(mines))


def unopened_by_zero(board: Board) -> Mask:
    """Each 0 that touches a covered cell, and those cells. A game would have opened them."""
    zero, covered = board == "0", board == "#"
    touching: Mask = zero & (around(covered) > 0) | covered & (around(zero) > 0)
    return touching
