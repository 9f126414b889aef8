"""Positions whose cost is easy to choose: one region that widens with the board."""

import random


def lattice(side):
    """Every second cell of every second row is opened. A side of 61 is far beyond any budget."""
    chance = random.Random(side)
    cells = [(x, y) for y in range(side) for x in range(side)]
    mines = {(x, y) for x, y in cells if not (x % 2 and y % 2) and chance.random() < 0.28}

    def shown(x, y):
        around = sum((x + dx, y + dy) in mines for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        return str(around) if x % 2 and y % 2 else "#"

    board = ["".join(shown(x, y) for x in range(side)) for y in range(side)]
    return {"board": board, "mines": len(mines)}
