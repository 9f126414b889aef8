"""Boards of games in progress, and of lost ones, in the picture reader's labels."""

import numpy as np
from numpy.typing import NDArray

from app.formats.pictures.rules import around


def play(random: np.random.Generator, width: int, height: int) -> tuple[NDArray[np.str_], int]:
    """A board that some layout explains, and that layout's number of mines."""
    shape = height, width
    mined = random.random(shape) < random.uniform(0.1, 0.26)
    start = np.zeros(shape, bool)
    start[random.integers(height), random.integers(width)] = True
    if random.random() < 0.25:  # A knot of mines, since 6, 7 and 8 are otherwise very rare.
        knot = (random.random(shape) < 0.02) & ~start
        mined = (mined | (around(knot) > 0) & (random.random(shape) < 0.85)) & ~knot
    mined &= ~start & (around(start) == 0)
    numbers = around(mined)

    opened = _flood(start, numbers) if random.random() < 0.97 else np.zeros(shape, bool)
    for _ in range(int(random.random() ** 2 * 1.3 * max(shape))):
        dug = (around(opened) > 0) & (random.random(shape) < 0.3) | (random.random(shape) < 0.001)
        opened = _flood(opened | dug & ~mined, numbers)

    board = np.where(opened, numbers.astype(str), "#")
    frontier = ~opened & (around(opened) > 0)
    board[frontier & mined & (random.random(shape) < random.choice([0, 0.4, 0.8, 1]))] = "F"
    if random.random() < 0.2:
        board[frontier & (random.random(shape) < 0.08)] = "?"
    lost = opened.any() and random.random() < 0.15
    if lost or random.random() < 0.1:
        board[frontier & ~mined & (random.random(shape) < 0.1)] = "W" if lost else "F"
    if lost:
        board[mined & (board != "F")] = "*"
    return board, int(mined.sum())


def _flood(opened: NDArray[np.bool_], numbers: NDArray[np.int8]) -> NDArray[np.bool_]:
    while (spread := (around(opened & (numbers == 0)) > 0) & ~opened).any():
        opened = opened | spread
    return opened
