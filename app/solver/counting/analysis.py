"""The exact chance of a mine in every covered cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.engine import Cell, Position
from app.solver.results import plain

# Equal fractions, summed in different orders, differ by less than this.
TIE = 1 + 1e-13
BELOW_ONE = 1 - 2**-53  # The most that an unproven chance may be.


@dataclass(frozen=True, slots=True)
class Safest:
    probability: float
    cells: list[Cell]


@dataclass(frozen=True, slots=True)
class Interior:
    """The covered cells that touch no number."""

    size: int
    probability: float | None


@dataclass(frozen=True, slots=True)
class Region:
    """An independent part of the undecided frontier."""

    size: int
    min_mines: int
    max_mines: int


@dataclass(frozen=True, eq=False, init=False)
class Analysis:
    """`probabilities[y, x]` is NaN where opened, and exactly 0 or 1 only where that is proven.

    Lists of cells are in reading order, and are worked out each time that they are read.
    """

    position: Position
    probabilities: NDArray[np.float64]
    log10_layouts: float
    _interior: tuple[int, float]
    _regions: Sequence[int]  # The three fields of one region after another.

    def __init__(
        self,
        position: Position,
        probabilities: NDArray[np.float64],
        log10_layouts: float,
        _interior: tuple[int, float],
        _regions: Sequence[int],
    ) -> None:
        # This is quicker than the `__setattr__` for each field that a frozen class needs.
        fields = self.__dict__
        fields["position"], fields["probabilities"] = position, probabilities
        fields["log10_layouts"] = log10_layouts
        fields["_interior"], fields["_regions"] = _interior, _regions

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
    def interior(self) -> Interior:
        size, chance = self._interior
        return Interior(size, chance if size else None)

    @property
    def regions(self) -> list[Region]:
        fields = self._regions
        return list(map(Region, fields[::3], fields[1::3], fields[2::3]))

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
        lowest, cells = self._safest()
        return Safest(lowest, cells_where(cells)) if lowest < 1 else None

    def risk(self, cell: tuple[int, int]) -> float:
        """The chance of a mine in one cell. Raises OutOfBounds for one that is off the board."""
        x, y = cell
        if not (0 <= x < self.position.width and 0 <= y < self.position.height):
            self.position.checked("cell", cell)
        return self.probabilities.item(y, x)

    def as_dict(self) -> dict[str, Any]:
        """The analysis as the HTTP API gives it, in plain lists and dicts."""
        chances, (lowest, cells) = self.probabilities, self._safest()
        plain_chances = chances.astype(object)
        plain_chances[np.isnan(chances)] = None
        return {
            "width": self.width,
            "height": self.height,
            "mines": self.mines,
            "density": self.density,
            "probabilities": plain_chances.tolist(),
            "safe_cells": _plain_cells(chances == 0),
            "mine_cells": _plain_cells(chances == 1),
            "wrong_flags": plain(self.wrong_flags),
            "unproven_flags": plain(self.unproven_flags),
            "safest": {"probability": lowest, "cells": _plain_cells(cells)} if lowest < 1 else None,
            "interior": plain(self.interior),
            "regions": plain(self.regions),
            "log10_layouts": self.log10_layouts,
            "warnings": [],
        }

    def _safest(self) -> tuple[float, NDArray[np.bool_]]:
        """The lowest chance, which is NaN if no cell is covered, and a mask of the cells at it."""
        lowest = float(np.fmin.reduce(self.probabilities, axis=None))
        return lowest, self.probabilities <= min(lowest * TIE, BELOW_ONE)

    def _flags(self) -> list[Cell]:
        if b"F" not in self.position.cells:
            return []
        board = np.frombuffer(self.position.cells, np.uint8).reshape(self.height, self.width)
        return cells_where(board == ord("F"))


def cells_where(mask: NDArray[np.bool_]) -> list[Cell]:
    """The cells of a board-shaped mask, in reading order."""
    width = mask.shape[1]
    return [Cell(index % width, index // width) for index in mask.ravel().nonzero()[0].tolist()]


def _plain_cells(mask: NDArray[np.bool_]) -> list[dict[str, int]]:
    width = mask.shape[1]
    indices = mask.ravel().nonzero()[0].tolist()
    return [{"x": index % width, "y": index // width} for index in indices]
