"""Boards of games in progress, and of lost ones, in the picture reader's labels."""

import numpy as np
from numpy.typing import NDArray

from app.formats.pictures.rules import around


def play(
    random: np.random.Generator, width: int, height: int, clear_zeros: bool
) -> tuple[NDArray[np.str_], int]:
    """A board that some layout explains, and that layout's number of mines.

    Without `clear_zeros`, 0s look like the page, so a board that is mostly 0s would have no edge.
    """
    shape = height, width
    density = random.choice([0.12, 0.16, 0.21, 0.16, 0.21, 0.32, 0.04 if clear_zeros else 0.16])
    mined = random.random(shape) < density * random.uniform(0.8, 1.25)
    if clear_zeros and random.random() < 0.15:  # Mines in one part only, as in a board editor.
        y, x = np.indices(shape)
        centre = random.choice([0, 1, random.random()], 2) * shape
        mined &= np.hypot(y - centre[0], x - centre[1]) < random.uniform(0.2, 0.7) * max(shape)
    start = np.zeros(shape, bool)
    # Many players start in a corner, where an opening may be a single 0.
    anywhere = random.integers(height), random.integers(width)
    start[anywhere if random.random() < 0.7 else tuple(-random.integers(2, size=2))] = True
    if random.random() < 0.25:  # A knot of mines, since 6, 7 and 8 are otherwise very rare.
        knot = (random.random(shape) < 0.02) & ~start
        mined = (mined | (around(knot) > 0) & (random.random(shape) < 0.85)) & ~knot
    mined &= ~start & ((around(start) == 0) | (random.random() < 0.1))
    numbers = around(mined)

    if not mined.any() or random.random() < 0.02:
        return np.full(shape, "#"), int(mined.sum())
    opened = _flood(start, numbers)
    stray_digs = random.choice([0.001, 0.001, 0.02])
    for _ in range(int(random.random() ** 2 * 1.3 * max(shape))):
        dug = random.random(shape) < np.where(around(opened) > 0, 0.3, stray_digs)
        opened = _flood(opened | dug & ~mined, numbers)

    board = np.where(opened, numbers.astype(str), "#")
    frontier = ~opened & (around(opened) > 0)
    board[frontier & mined & (random.random(shape) < random.choice([0, 0.4, 0.8, 1]))] = "F"
    if random.random() < 0.2:
        board[frontier & (random.random(shape) < 0.08)] = "?"
    lost = random.random() < 0.15
    if lost or random.random() < 0.1:
        board[frontier & ~mined & (random.random(shape) < 0.1)] = "W" if lost else "F"
    if lost:
        board[mined & (board != "F")] = "*"
    return board, int(mined.sum())


def _flood(opened: NDArray[np.bool_], numbers: NDArray[np.int8]) -> NDArray[np.bool_]:
    while (spread := (around(opened & (numbers == 0)) > 0) & ~opened).any():
        opened = opened | spread
    return opened
