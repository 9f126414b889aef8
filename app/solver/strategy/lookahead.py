"""Choosing a guess by expectimax: a tree of digs and numbers, grown where it matters.

A `worth` is a chance of winning. At a leaf it is the network's estimate, or exact when few layouts
are left. A `doubt`, from 0 to 1, is how much of a worth still rests on estimates.
"""

import math
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Self

import numpy as np

from app.engine import Cell, index_of
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget
from app.solver.counting.workspace import Workspace, from_grid, to_grid
from app.solver.kernels.board import count_board
from app.solver.kernels.digs import ANY_CELL, try_digs
from app.solver.kernels.endgame import NO_CELL, UNFINISHED, play_endgame
from app.solver.kernels.sweep import DONE
from app.solver.strategy.network import Layers, trained_network, trial_with

_ROOT_DIGS = 96
_LATER_DIGS = 6
_EXACT_LOG10_LAYOUTS = math.log10(60)
_ERROR = 0.04  # The share by which a worth may be wrong when its doubt is 1.
_DOUBT_KEPT = 0.55  # The share of a doubt that is left after looking one dig further.
_STEPS_PER_NODE = 40_000  # For the Python around the kernels.


@dataclass(slots=True)
class Branch:
    """A number that a dig can show, and the digs that could follow it."""

    number: int
    chance: float
    worth: float
    doubt: float = 1.0
    board: bytes = b""  # Set together with `digs`. Its proven mines are flagged.
    digs: list["Dig"] = field(default_factory=list)


@dataclass(slots=True)
class Dig:
    cell: Cell
    branches: list[Branch]
    worth: float = 0.0
    doubt: float = 1.0

    def add_up(self) -> None:
        worth = doubt = 0.0
        for branch in self.branches:
            worth += branch.chance * branch.worth
            doubt += branch.chance * branch.doubt
        self.worth, self.doubt = worth, doubt

    @property
    def hope(self) -> float:
        return self.worth * (1 + _ERROR * self.doubt)

    @property
    def fear(self) -> float:
        return self.worth * (1 - _ERROR * self.doubt)


_worth, _hope = attrgetter("worth"), attrgetter("hope")


class Lookahead:
    """A search of one position with a total. It has its own workspace until its `with` ends."""

    def __init__(self, analysis: Analysis, network: Layers | None = None) -> None:
        self._space, self._mines, self._width = Workspace.take(), analysis.mines, analysis.width
        self._trial = trial_with(network or trained_network(), self._space)
        self._chances = analysis.probabilities.copy()
        self._rows = np.empty((9 * _ROOT_DIGS, 4))
        self._board = self._flag_mines(analysis.position.cells.replace(b"F", b"#"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._space.give_back()

    def first_digs(self, budget: Budget, only: Cell | None = None) -> list[Dig]:
        """The promising digs, or `only` one, appraised. Fewer if the budget runs out."""
        if self._count(self._board, budget) is None:
            return []
        return self._try(only, _ROOT_DIGS, budget)

    def deepen(self, digs: list[Dig], budget: Budget) -> None:
        """Look further until one dig is clearly best or the budget ends. Sorts the best first."""
        digs.sort(key=_worth, reverse=True)
        while len(digs) > 1 and budget.left > 0:
            best, rival = digs[0], max(digs[1:], key=_hope)
            if rival.hope <= best.fear or max(best.doubt, rival.doubt) < 0.01:
                break
            self._grow(best if best.doubt >= rival.doubt else rival, budget)
            digs.sort(key=_worth, reverse=True)

    def _grow(self, dig: Dig, budget: Budget) -> None:
        """Expand the leaf that adds most to a dig's doubt, and update the worths above it."""
        board, path = self._board, []
        while True:
            branch = max(dig.branches, key=lambda branch: branch.chance * branch.doubt)
            path.append((dig, branch))
            if not branch.digs:
                break
            board, dig = branch.board, max(branch.digs, key=_worth)
        index = index_of(dig.cell, self._width)
        board = b"%b%d%b" % (board[:index], branch.number, board[index + 1 :])
        self._expand(branch, board, budget)
        for dig, branch in reversed(path):
            if branch.digs:
                best = max(branch.digs, key=_worth)
                branch.worth, branch.doubt = best.worth, _DOUBT_KEPT * best.doubt
            dig.add_up()

    def _expand(self, branch: Branch, board: bytes, budget: Budget) -> None:
        space, branch.doubt = self._space, 0.0
        log10_layouts = self._count(board, budget)
        if log10_layouts is None:
            return
        if log10_layouts <= _EXACT_LOG10_LAYOUTS:
            wins, layouts, _, budget.left = play_endgame(
                space.counter, space.grid, space.endgame, NO_CELL, budget.left
            )
            if wins != UNFINISHED:
                branch.worth = wins / layouts
            return
        digs = self._try(None, _LATER_DIGS, budget)
        # If the budget ended before all digs were tried, their best would undervalue the branch.
        if budget.left >= 0:
            branch.board, branch.digs = self._flag_mines(board), digs

    def _count(self, board: bytes, budget: Budget) -> float | None:
        """Count a board into the workspace. Returns log10 of its layouts, if that finished."""
        space, steps = self._space, budget.left - _STEPS_PER_NODE
        status, budget.left, *_, log10_layouts = count_board(
            space.counter, space.grid, board, self._mines, 0.0, 0, True, steps, self._chances
        )
        space.note_work(steps - budget.left)
        return log10_layouts if status == DONE else None

    def _try(self, only: Cell | None, most: int, budget: Budget) -> list[Dig]:
        """Appraise digs on the board in the workspace."""
        space, wanted = self._space, ANY_CELL if only is None else to_grid(only, self._width)
        rows, budget.left = try_digs(
            space.counter, space.grid, self._trial, wanted, most, budget.left, self._rows
        )
        branches: dict[float, list[Branch]] = {}
        for cell, number, chance, worth in self._rows[:rows].tolist():
            branches.setdefault(cell, []).append(Branch(int(number), chance, worth))
        digs = [Dig(from_grid(int(cell), self._width), shown) for cell, shown in branches.items()]
        for dig in digs:
            dig.add_up()
        # A guess that can show only one number risks the game for nothing.
        return [dig for dig in digs if len(dig.branches) > 1] or digs

    def _flag_mines(self, board: bytes) -> bytes:
        cells = np.frombuffer(board, np.uint8).copy()
        cells[self._chances.ravel() == 1] = ord("F")
        return cells.tobytes()
