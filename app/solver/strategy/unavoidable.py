"""Guesses that no later number can spare. Taking one first is never worse, and it may help."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from app.engine import Cell
from app.solver.counting.analysis import Analysis, cells_where
from app.solver.counting.odds import CLOSE, nothing_tells_apart, sum_around


def unavoidable_cells(analysis: Analysis) -> list[Cell]:
    """The safest first, and otherwise in reading order. The position must have a total."""
    found: set[Cell] = set()
    for sides in _either_or_sets(analysis):
        if nothing_tells_apart(analysis, sides):
            found.update(sides)
    return sorted(found, key=lambda cell: (analysis.risk(cell), cell.y, cell.x))


def _either_or_sets(analysis: Analysis) -> Iterator[dict[Cell, int]]:
    """Sets of cells on two equally risky sides, 1 and -1, of which at least one side is safe."""
    position, undecided, risk = analysis.position, analysis.undecided, analysis.risk
    shown = np.frombuffer(position.cells, np.int8).reshape(undecided.shape) - ord("0")
    lacks_one = (shown <= 8) & (shown - sum_around(analysis.probabilities == 1) == 1)
    partners: dict[Cell, list[Cell]] = {}
    for number in cells_where(lacks_one & (sum_around(undecided) > 1)):
        cells = [cell for cell in position.around(number) if 0 < risk(cell) < 1]
        if len(cells) == 2 and abs(risk(cells[0]) - 0.5) < CLOSE:
            partners.setdefault(cells[0], []).append(cells[1])
            partners.setdefault(cells[1], []).append(cells[0])
        for cell, other in combinations(cells, 2):
            if abs(risk(cell) - risk(other)) < CLOSE:
                yield {cell: 1, other: -1}
    # Pairs that hold one mine each link up into a chain with just two layouts.
    while partners:
        chain = [next(iter(partners))]
        sides = {chain[0]: 1}
        for cell in chain:
            for other in partners.pop(cell):
                if other not in sides:
                    sides[other] = -sides[cell]
                    chain.append(other)
        if sum(sides.values()) == 0:
            yield sides
