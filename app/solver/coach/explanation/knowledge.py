"""What the steps so far have settled, and what each number still needs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from app.engine import Cell, neighbours
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget

_STEPS_PER_COVERED_CELL = 3_000


class Step(NamedTuple):
    """`clues` are the opened cells whose numbers the step rests on."""

    technique: str
    clues: list[Cell]
    safe_cells: list[Cell]
    mine_cells: list[Cell]
    text: str


@dataclass(slots=True, eq=False)
class Number:
    """The opened cell at `place` shows `value`, and needs `need` more mines among `cells`."""

    place: int
    value: int
    need: int
    cells: set[int]


class Finding(NamedTuple):
    """A step in indices. Which of its `cells` are mines is in `Knowledge.unexplained`."""

    technique: str
    numbers: Sequence[Number]
    cells: Collection[int]
    text: str


class Knowledge:
    def __init__(self, analysis: Analysis, budget: Budget) -> None:
        self.position = position = analysis.position
        chances = analysis.probabilities.ravel()
        covered = np.flatnonzero(~np.isnan(chances)).tolist()
        budget.spend(_STEPS_PER_COVERED_CELL * len(covered))
        proven = np.flatnonzero((chances == 0) | (chances == 1))
        # The proven cells that no step has settled yet, and whether each is a mine.
        self.unexplained: dict[int, bool] = dict(
            zip(proven.tolist(), (chances[proven] == 1).tolist(), strict=True)
        )
        self.unsettled = set(covered)
        self.total = self.mines_left = analysis.mines
        # Only numbers that still touch an unsettled cell.
        self.numbers: dict[int, Number] = {}
        self.around: defaultdict[int, list[Number]] = defaultdict(list)
        for cell in covered:
            for place in neighbours(cell, position.width, position.height):
                if place not in self.unsettled:
                    if place not in self.numbers:
                        value = position.cells[place] - ord("0")
                        self.numbers[place] = Number(place, value, value, set())
                    self.numbers[place].cells.add(cell)
                    self.around[cell].append(self.numbers[place])

    def sharing(self, number: Number) -> Iterable[Number]:
        """The other numbers that touch one of this one's cells."""
        others = {other.place: other for cell in number.cells for other in self.around[cell]}
        del others[number.place]
        return others.values()

    def as_step(self, finding: Finding) -> Step:
        def cells(indices: Iterable[int]) -> list[Cell]:
            width = self.position.width
            return [Cell(index % width, index // width) for index in sorted(indices)]

        return Step(
            finding.technique,
            clues=cells(number.place for number in finding.numbers),
            safe_cells=cells(cell for cell in finding.cells if not self.unexplained[cell]),
            mine_cells=cells(cell for cell in finding.cells if self.unexplained[cell]),
            text=finding.text,
        )

    def learn(self, finding: Finding) -> set[int]:
        """Settle a finding's cells. Returns the places of the numbers that this changes."""
        changed = set()
        for cell in list(finding.cells):  # They may be a number's own, which shrink.
            is_mine = self.unexplained.pop(cell)
            self.unsettled.remove(cell)
            self.mines_left -= is_mine
            for number in self.around.pop(cell, ()):
                number.cells.remove(cell)
                number.need -= is_mine
                changed.add(number.place)
                if not number.cells:
                    del self.numbers[number.place]
        return changed & self.numbers.keys()
