"""Guesses that no later number can spare. Taking one first is never worse: it may help."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from app.engine import neighbours
from app.solver.counting.analysis import Analysis

_CLOSE = 1e-12


def unavoidable_cells(analysis: Analysis) -> list[int]:
    """Their places in reading order, where no cell is proven safe."""
    chances: list[float] = analysis.probabilities.ravel().tolist()
    found: set[int] = set()
    for sides in _either_or_sets(analysis, chances):
        if _nothing_tells_apart(analysis, chances, sides):
            found.update(sides)
    return sorted(found)


def _either_or_sets(analysis: Analysis, chances: list[float]) -> Iterator[dict[int, int]]:
    """Sets of cells on two sides, 1 and -1, of which one side at least is safe."""
    width, height = analysis.width, analysis.height
    mined = np.pad(analysis.probabilities == 1, 1).astype(np.int8)
    open_to_doubt = np.pad((analysis.probabilities > 0) & (analysis.probabilities < 1), 1)
    shown = np.frombuffer(analysis.position.cells, np.int8).reshape(height, width) - ord("0")
    lacks_one = (shown - _sum_around(mined) == 1) & (_sum_around(open_to_doubt.astype(np.int8)) > 1)
    partners: dict[int, list[int]] = {}
    for clue in np.flatnonzero(lacks_one & (shown <= 8)).tolist():
        cells = [cell for cell in neighbours(clue, width, height) if 0 < chances[cell] < 1]
        if len(cells) == 2 and abs(chances[cells[0]] - 0.5) < _CLOSE:
            partners.setdefault(cells[0], []).append(cells[1])
            partners.setdefault(cells[1], []).append(cells[0])
        for index, cell in enumerate(cells):
            for other in cells[:index]:
                if abs(chances[cell] - chances[other]) < _CLOSE:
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


def _nothing_tells_apart(
    analysis: Analysis, chances: list[float], sides: Mapping[int, int]
) -> bool:
    """Whether every other cell that shows a number, or ever could, sees both sides alike."""
    balance: dict[int, int] = {}
    for cell, side in sides.items():
        for other in neighbours(cell, analysis.width, analysis.height):
            if chances[other] != 1 and other not in sides:
                balance[other] = balance.get(other, 0) + side
    return not any(balance.values())


def _sum_around(padded: NDArray[np.int8]) -> NDArray[np.int8]:
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    total: NDArray[np.int8] = across[:-2] + across[1:-1] + across[2:]
    return total
