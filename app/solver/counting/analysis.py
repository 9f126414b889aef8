"""The exact chance of a mine in every covered cell."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine import Cell, Position
from app.errors import ImpossiblePosition, InvalidBoard, PositionTooComplex
from app.formats.rows import Board, Symbols, read_position
from app.solver.counting.budget import Budget
from app.solver.counting.clues import find_conflict, posed_clues, wrong_total
from app.solver.counting.workspace import Workspace, charge, workspace
from app.solver.kernels.board import count_board
from app.solver.kernels.structs import fields
from app.solver.kernels.sweep import DONE, WRONG_TOTAL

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
        return self.position.mines

    @property
    def regions(self) -> list[Region]:
        return [Region(*region) for region in self._regions]

    @property
    def safe_cells(self) -> list[Cell]:
        return self._cells(self.probabilities == 0)

    @property
    def mine_cells(self) -> list[Cell]:
        return self._cells(self.probabilities == 1)

    @property
    def wrong_flags(self) -> list[Cell]:
        """Flags on cells that are proven safe."""
        return [cell for cell in self._flags() if self.probabilities[cell.y, cell.x] == 0]

    @property
    def unproven_flags(self) -> list[Cell]:
        """Flags on undecided cells."""
        return [cell for cell in self._flags() if 0 < self.probabilities[cell.y, cell.x] < 1]

    @property
    def safest(self) -> Safest | None:
        """All the cells least likely to hold a mine, or None if no covered cell could be safe."""
        lowest = float(np.fmin.reduce(self.probabilities, axis=None))
        if not lowest < 1:
            return None
        return Safest(lowest, self._cells(self.probabilities <= min(lowest * TIE, BELOW_ONE)))

    def as_dict(self) -> dict[str, Any]:
        """The analysis as the HTTP API gives it, in plain lists and dicts."""
        safest = self.safest
        return {
            "width": self.width,
            "height": self.height,
            "mines": self.mines,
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
        }

    def _flags(self) -> list[Cell]:
        cells = self.position.cells
        return self._cells(np.frombuffer(cells, np.uint8) == ord("F")) if b"F" in cells else []

    def _cells(self, mask: NDArray[np.bool_]) -> list[Cell]:
        width = self.width
        return [Cell(at % width, at // width) for at in mask.ravel().nonzero()[0].tolist()]


def analyze(
    board: Board | Position,
    mines: int | None = None,
    *,
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> Analysis:
    """Count every layout that fits the board's numbers and its total of `mines`.

    Flags are ignored unless trusted. Raises InvalidBoard, ImpossiblePosition or PositionTooComplex.

    >>> analyze(["1######2", "1#######"], 5).probabilities[0, 1:4].tolist()
    [0.5, 0.25, 0.25]
    """
    position = as_position(board, mines, trust_flags, symbols)
    budget = budget or Budget()
    space = workspace()
    probabilities = np.empty((position.height, position.width))
    status, steps_left, regions, interior, interior_chance, log10_layouts = count_board(
        space.counter,
        space.grid,
        position.cells,
        min(position.mines, len(position.cells) + 1),
        bool(position.trust_flags),
        budget.left,
        probabilities,
        space.regions,
    )
    charge(budget, status, steps_left)
    if status != DONE:
        raise _why_impossible(position, status, space, budget)
    return Analysis(
        position,
        probabilities,
        Interior(interior, interior_chance if interior else None),
        log10_layouts,
        space.regions[:regions].tolist(),
    )


def as_position(
    board: Board | Position, mines: int | None, trust_flags: bool, symbols: Symbols | None
) -> Position:
    """The position that the arguments of `analyze`, `advise` or `explain` describe."""
    if not isinstance(board, Position):
        if mines is None:
            raise InvalidBoard("Give `mines`: the total, flags included.")
        return read_position(board, mines, trust_flags=trust_flags, symbols=symbols)
    if mines is not None or trust_flags or symbols:
        raise TypeError("A Position already has its mines, trust_flags and symbols.")
    return board


def _why_impossible(
    position: Position, status: int, space: Workspace, budget: Budget
) -> ImpossiblePosition:
    flags = position.cells.count(b"F") if position.trust_flags else 0
    if status == WRONG_TOTAL:
        refusal = wrong_total(space, position.mines, flags)
    else:
        refusal = _unmet_numbers(position, space, flags, budget)
    if flags:
        # Blame the flags only if the position is possible without them.
        try:
            analyze(replace(position, trust_flags=False), budget=budget)
        except ImpossiblePosition as deeper:
            return deeper
        except PositionTooComplex:
            pass
    return refusal


def _unmet_numbers(
    position: Position, space: Workspace, flags: int, budget: Budget
) -> ImpossiblePosition:
    counter = fields(space.counter)
    clues = posed_clues(counter)
    places = np.asarray(counter.problem.place)[: len(clues)].tolist()
    stride = position.width + 2
    cells = [
        Cell(places[index] % stride - 1, places[index] // stride - 1)
        for index in find_conflict(clues, counter.graph.conflict, budget)
    ]
    listed = ", ".join(f"({x}, {y})" for x, y in cells[:8]) + " and more" * (len(cells) > 8)
    numbers = f"the number{'s' * (len(cells) > 1)} at (x, y) = {listed}"
    if flags:
        detail = f"The trusted flags contradict {numbers}. Remove the wrong flag, or `trust_flags`."
    else:
        detail = f"No layout of mines meets {numbers}. Check the board there."
    return ImpossiblePosition(detail, reason="flags" if flags else "numbers", cells=cells)


def _plain(cells: list[Cell]) -> list[dict[str, int]]:
    return [{"x": x, "y": y} for x, y in cells]
