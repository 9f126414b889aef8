"""The exact chance of a mine in every covered cell."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine import Cell, Position

# Equal fractions, summed in different orders, differ by less than this.
TIE = 1 + 1e-13
BELOW_ONE = 1 - 2**-53  # The most that an unproven chance may be.


class Safest(NamedTuple):
    probability: float
    cells: list[Cell]


class Interior(NamedTuple):
    """The covered cells that touch no number."""

    size: int
    probability: float | None


class Region(NamedTuple):
    """An independent part of the undecided frontier."""

    size: int
    min_mines: int
    max_mines: int


@dataclass(eq=False, slots=True)
class Analysis:
    """`probabilities[y, x]` is NaN where opened, and exactly 0 or 1 only where that is proven.

    Lists of cells are in reading order, and are worked out each time that they are read.
    """

    position: Position
    probabilities: NDArray[np.float64]
    interior: Interior
    log10_layouts: float
    _regions: list[list[int]]

    @property
    def width(self) -> int:
        return self.position.width

    @property
    def height(self) -> int:
        return self.position.height

    @property
    def mines(self) -> int:
        """The total or, with a density, the expected total on the board, rounded."""
        mines = self.position.mines
        return round(float(np.nansum(self.probabilities))) if mines is None else mines

    @property
    def density(self) -> float | None:
        return self.position.density

    @property
    def undecided(self) -> NDArray[np.bool_]:
        """A mask of the covered cells that are proven neither safe nor mines."""
        return (self.probabilities > 0) & (self.probabilities < 1)

    @property
    def regions(self) -> list[Region]:
        return [Region(*region) for region in self._regions]

    @property
    def safe_cells(self) -> list[Cell]:
        return cells_where(self.probabilities == 0)

    @property
    def mine_cells(self) -> list[Cell]:
        return cells_where(self.probabilities == 1)

    @property
    def wrong_flags(self) -> list[Cell]:
        """Flags on cells that are proven safe."""
        return [cell for cell in self._flags() if self.risk(cell) == 0]

    @property
    def unproven_flags(self) -> list[Cell]:
        """Flags on undecided cells."""
        return [cell for cell in self._flags() if 0 < self.risk(cell) < 1]

    @property
    def safest(self) -> Safest | None:
        """All the cells least likely to hold a mine, or None if no covered cell could be safe."""
        lowest = float(np.fmin.reduce(self.probabilities, axis=None))
        if not lowest < 1:
            return None
        return Safest(lowest, cells_where(self.probabilities <= min(lowest * TIE, BELOW_ONE)))

    def risk(self, cell: Cell) -> float:
        """The chance of a mine in one cell."""
        return self.probabilities.item(cell.y, cell.x)

    def as_dict(self) -> dict[str, Any]:
        """The analysis as the HTTP API gives it, in plain lists and dicts."""
        safest = self.safest
        return {
            "width": self.width,
            "height": self.height,
            "mines": self.mines,
            "density": self.density,
            "probabilities": [
                [chance if chance == chance else None for chance in row]
                for row in self.probabilities.tolist()
            ],
            "safe_cells": _plain(self.safe_cells),
            "mine_cells": _plain(self.mine_cells),
            "wrong_flags": _plain(self.wrong_flags),
            "unproven_flags": _plain(self.unproven_flags),
            "safest": safest and {"probability": safest.probability, "cells": _plain(safest.cells)},
            "interior": self.interior._asdict(),
            "regions": [region._asdict() for region in self.regions],
            "log10_layouts": self.log10_layouts,
            "warnings": [],
        }

    def _flags(self) -> list[Cell]:
        if b"F" not in self.position.cells:
            return []
        board = np.frombuffer(self.position.cells, np.uint8).reshape(self.height, self.width)
        return cells_where(board == ord("F"))


def cells_where(mask: NDArray[np.bool_]) -> list[Cell]:
    """The cells of a board-shaped mask, in reading order."""
    width = mask.shape[1]
    return [Cell(index % width, index // width) for index in mask.ravel().nonzero()[0].tolist()]


def _plain(cells: list[Cell]) -> list[dict[str, int]]:
    return [{"x": x, "y": y} for x, y in cells]
