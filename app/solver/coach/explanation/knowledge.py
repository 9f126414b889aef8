"""What the steps so far have settled, and what each number still needs."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.engine import Cell
from app.solver.counting.analysis import Analysis, cells_where
from app.solver.counting.budget import Budget
from app.solver.counting.odds import sum_around

_STEPS_PER_NUMBER = 8_000
_STEPS_PER_PROVEN_CELL = 1_000


@dataclass(slots=True, eq=False)
class Number:
    """An opened `cell` that shows `value`, and needs `need` more mines among `unsettled`."""

    cell: Cell
    value: int
    covered: Sequence[Cell]  # All its covered neighbours, settled or not.
    need: int
    unsettled: set[Cell]

    def given(self, is_mine: Mapping[Cell, bool]) -> "Number":
        """This number as someone sees it who has settled only these cells."""
        need = self.value - sum(is_mine.get(cell, False) for cell in self.covered)
        unsettled = {cell for cell in self.covered if cell not in is_mine}
        return Number(self.cell, self.value, self.covered, need, unsettled)

    @property
    def is_plain(self) -> bool:
        """Whether it settles its cells by itself."""
        return self.need in (0, len(self.unsettled))


class Finding(NamedTuple):
    """A step in the making. `Knowledge.is_mine` tells which of its `cells` are mines."""

    technique: str
    numbers: Sequence[Number]
    cells: frozenset[Cell]
    text: str
    is_chain: bool = False


class Knowledge:
    """Cells past a cropped side count for the numbers that touch them, but are never settled.

    An answer cannot show such a cell, so no later step may rely on what it holds.

    Cells in the mask `settled` are proven ones that need no step. Their mines are taken off each
    number's `value`, which is enough to find a technique but would make the steps' texts wrong.
    """

    def __init__(
        self, analysis: Analysis, budget: Budget, settled: NDArray[np.bool_] | None = None
    ) -> None:
        self.position = analysis.position
        chances = analysis.probabilities
        opened = np.isnan(chances)
        covered = ~opened if settled is None else ~opened & ~settled
        known_mines = (chances == 1) & ~covered
        self.is_mine = dict.fromkeys(cells_where(covered & (chances == 0)), False)
        self.is_mine.update(dict.fromkeys(cells_where(covered & (chances == 1)), True))
        budget.spend(_STEPS_PER_PROVEN_CELL * len(self.is_mine))
        # The proven cells that no step has settled yet.
        self.unexplained = set(self.is_mine)
        self.mines_left = analysis.mines - int(known_mines.sum())
        self.cells_left = int(covered.sum())
        # Only the numbers that still touch an unsettled cell.
        self.numbers: dict[Cell, Number] = {}
        self.touching: defaultdict[Cell, list[Number]] = defaultdict(list)
        if self.unexplained:
            cells = cells_where(opened & (sum_around(covered, self.position.margins) > 0))
            budget.spend(_STEPS_PER_NUMBER * len(cells))
            self._read_numbers(cells, covered, sum_around(known_mines))

    def _read_numbers(
        self, cells: list[Cell], covered: NDArray[np.bool_], known_mines: NDArray[np.int8]
    ) -> None:
        # A neighbour off the board is covered. The extra row and column also serve as index -1.
        rows = [[*row, True] for row in covered.tolist()] + [[True] * (self.position.width + 1)]
        for cell in cells:
            around = [near for near in self.position.around(cell) if rows[near.y][near.x]]
            value = int(self.position.shown(cell)) - known_mines.item(cell.y, cell.x)
            self.numbers[cell] = number = Number(cell, value, around, value, set(around))
            for near in around:
                self.touching[near].append(number)

    def sharing(self, number: Number) -> Iterable[Number]:
        """The other numbers that touch one of this one's unsettled cells."""
        others = {other.cell: other for cell in number.unsettled for other in self.touching[cell]}
        del others[number.cell]
        return others.values()

    def learn(self, cells: Iterable[Cell]) -> list[Number]:
        """Settle proven cells. Returns the numbers that this changes."""
        changed = []
        for cell in cells:
            self.unexplained.remove(cell)
            self.cells_left -= 1
            self.mines_left -= self.is_mine[cell]
            for number in self.touching.pop(cell, ()):
                number.unsettled.remove(cell)
                number.need -= self.is_mine[cell]
                changed.append(number)
                if not number.unsettled:
                    del self.numbers[number.cell]
        return changed


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (cell.y, cell.x))
