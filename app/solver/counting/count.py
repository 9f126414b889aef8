"""Counting a position. Analysis, advice, cell odds and samples all read the Count that it gives."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from app.engine import Cell, Position
from app.errors import ImpossiblePosition, PositionTooComplex
from app.formats.rows import Board, Symbols, read_position
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.clues import find_conflict, posed_clues, wrong_total
from app.solver.counting.workspace import Workspace, from_grid
from app.solver.kernels.board import count_board
from app.solver.kernels.sweep import DONE, WRONG_TOTAL

_SIDE_BITS = {side: 1 << bit for bit, side in enumerate(Position.SIDES)}


class Count:
    """A counted position. It owns the kernels' `tables`, and no other count can overwrite them."""

    __slots__ = ("analysis", "tables")

    def __init__(self, analysis: Analysis, tables: Workspace) -> None:
        self.analysis = analysis
        self.tables = tables

    @property
    def position(self) -> Position:
        return self.analysis.position

    def __del__(self) -> None:
        self.tables.give_back()


def analyze(
    board: Board | Position,
    mines: int | None = None,
    *,
    density: float | None = None,
    cropped: Iterable[str] = (),
    trust_flags: bool = False,
    symbols: Symbols | None = None,
    budget: Budget | None = None,
) -> Analysis:
    """Count every layout that fits the board's numbers and its total of `mines`.

    If the total is unknown, give a `density` instead, and any `cropped` sides. Flags are ignored
    unless trusted. Raises InvalidBoard, ImpossiblePosition or PositionTooComplex.

    >>> analyze(["1######2", "1#######"], 5).probabilities[0, 1:4].tolist()
    [0.5, 0.25, 0.25]
    >>> analyze(["1#"], density=0.2, cropped=["left"]).probabilities[0, 1].item()
    0.5
    """
    position = as_position(board, mines, trust_flags, symbols, density, cropped)
    return count(position, budget or Budget()).analysis


def as_position(
    board: Board | Position,
    mines: int | None,
    trust_flags: bool,
    symbols: Symbols | None,
    density: float | None = None,
    cropped: Iterable[str] = (),
) -> Position:
    """The position that the arguments of a public function such as `analyze` describe."""
    if not isinstance(board, Position):
        return read_position(
            board, mines, density=density, cropped=cropped, trust_flags=trust_flags, symbols=symbols
        )
    if mines is not None or density is not None or cropped or trust_flags or symbols:
        raise TypeError("A Position already has its mines or density, its sides and its flags.")
    return board


def count(position: Position, budget: Budget) -> Count:
    """Raises ImpossiblePosition, with its cause, or PositionTooComplex."""
    try:
        return _count(position, budget)
    except ImpossiblePosition as refusal:
        raise _diagnose(position, refusal, budget) from None


def _count(position: Position, budget: Budget) -> Count:
    tables = Workspace.take()
    probabilities = np.empty((position.height, position.width))
    try:
        status, steps_left, regions, interior, chance, log10_layouts = count_board(
            tables.counter,
            tables.grid,
            position.cells,
            min(position.mines or 0, len(position.cells) + 1),
            position.density or 0.0,
            sum(map(_SIDE_BITS.__getitem__, position.cropped)) if position.cropped else 0,
            position.trust_flags,
            budget.left,
            probabilities,
        )
        tables.charge(budget, status, steps_left)
        if status == WRONG_TOTAL:
            weights = tables.counter.weights
            limits = weights.min_total, weights.max_total
            raise wrong_total(position.mines or 0, *limits, _trusted_flags(position))
        if status != DONE:
            raise _unmet_numbers(position, tables, budget)
    except BaseException:
        tables.give_back()
        raise
    described = tables.grid.regions[: 3 * regions]
    analysis = Analysis(position, probabilities, log10_layouts, (interior, chance), described)
    return Count(analysis, tables)


def _unmet_numbers(position: Position, tables: Workspace, budget: Budget) -> ImpossiblePosition:
    counter = tables.counter
    number_cells = counter.problem.number_cell
    cells = [
        from_grid(number_cells[clue], position.width)
        for clue in find_conflict(posed_clues(counter), counter.graph.conflict, budget)
    ]
    listed = ", ".join(f"({x}, {y})" for x, y in cells[:8]) + " and more" * (len(cells) > 8)
    numbers = f"the number{'s' * (len(cells) > 1)} at (x, y) = {listed}"
    if _trusted_flags(position):
        detail = f"The trusted flags contradict {numbers}. Remove the wrong flag, or `trust_flags`."
        return ImpossiblePosition(detail, reason="flags", cells=cells)
    detail = f"No layout of mines meets {numbers}. Check the board there."
    return ImpossiblePosition(detail, reason="numbers", cells=cells)


def _diagnose(
    position: Position, refusal: ImpossiblePosition, budget: Budget
) -> ImpossiblePosition:
    """Look for a likelier cause than the one that the count ran into."""
    try:
        if refusal.reason == "flags":
            # The flags are to blame only if the position is possible without them.
            count(replace(position, trust_flags=False), budget)
        elif sides := _sides_to_crop(position, refusal, budget):
            detail = (
                f"{refusal.detail} If this is part of a larger board, it fits with `cropped` set "
                f"to {', '.join(sides)}{'' if position.density else ', and `density` for `mines`'}."
            )
            return ImpossiblePosition(detail, reason="numbers", cells=refusal.cells)
    except ImpossiblePosition as deeper:
        return deeper
    except PositionTooComplex:
        pass
    return refusal


def _sides_to_crop(position: Position, refusal: ImpossiblePosition, budget: Budget) -> list[str]:
    """A least set of cropped sides with which the numbers could be met, or none."""

    def fits(sides: Iterable[str]) -> bool:
        part = Position(position.cells, position.width, position.height, density=0.5)
        try:
            _count(replace(part, cropped=tuple(sides)), budget)
        except ImpossiblePosition:
            return False
        return True

    on_rim = any(len(position.around(Cell(*cell))) < 8 for cell in refusal.cells)
    sides: list[str] = list(Position.SIDES)
    if not on_rim or not fits(sides):
        return []
    for side in Position.SIDES:
        fewer = [other for other in sides if other != side]
        if side not in position.cropped and fits(fewer):
            sides = fewer
    return sides


def _trusted_flags(position: Position) -> int:
    return position.cells.count(b"F") if position.trust_flags else 0
