"""Positions whose cost is easy to choose: one region that widens with the board."""

import random

from tests.solver.naive import shown


def lattice(side):
    """Every second cell of every second row is opened. A side of 61 is far beyond any budget."""
    chance = random.Random(side)
    cells = [(x, y) for y in range(side) for x in range(side)]
    mines = {(x, y) for x, y in cells if not (x % 2 and y % 2) and chance.random() < 0.28}
    opened = {(x, y) for x, y in cells if x % 2 and y % 2}
    return {"board": shown(side, side, mines, opened), "mines": len(mines)}
