"""What no pattern shows: trying every arrangement around some numbers, and then the total."""

import heapq
from collections.abc import Callable, Iterable, Sequence

from app.engine import Cell
from app.solver.coach.explanation.knowledge import Finding, Knowledge, Number
from app.solver.coach.explanation.phrases import outcome, these
from app.solver.counting.budget import Budget
from app.solver.counting.clues import Clue, count_clues
from app.solver.words import counted

_FIRST_REACH = 4
_MOST_TO_TRIM_FOR_TOTAL = 64
_STEPS_PER_NUMBER = 2_000


class Enumerator:
    """Finds cells that numbers force without the total, those with the nearest reasons first."""

    def __init__(self, knowledge: Knowledge, budget: Budget) -> None:
        self._knowledge = knowledge
        self._budget = budget
        # A heap of (how many of the numbers around a cell to try next, that cell).
        self._waiting: list[tuple[int, Cell]] | None = None

    def find(self) -> Finding | None:
        if self._waiting is None:
            self._waiting = [(_FIRST_REACH, cell) for cell in sorted(self._forced_by_numbers())]
        while self._waiting:
            reach, cell = heapq.heappop(self._waiting)
            if cell in self._knowledge.unexplained:
                nearest = self._nearest(reach, cell)
                if self._forces(nearest, cell):
                    return self._finding(self.fewest(nearest, cell))
                heapq.heappush(self._waiting, (2 * reach, cell))
        return None

    def fewest(self, numbers: Sequence[Number], cell: Cell) -> list[Number]:
        """Of numbers that settle a cell, some that still do and of which none can be left out."""
        return _minimal(list(numbers), lambda rest: self._forces(rest, cell))

    def _forced_by_numbers(self) -> Iterable[Cell]:
        """Steps only settle what is forced already, so this is worked out once."""
        seen: set[Cell] = set()
        for cell in self._knowledge.unexplained:
            if cell not in seen and (region := self._nearest(len(self._knowledge.numbers), cell)):
                seen.update(*(number.unsettled for number in region))
                yield from self._forced(region)

    def _finding(self, numbers: list[Number]) -> Finding:
        cells = self._forced(numbers)
        text = (
            f"Try each way of placing mines that satisfies {these(numbers)} together. "
            f"Every one {outcome([self._knowledge.is_mine[cell] for cell in cells])}."
        )
        return Finding("enumeration", numbers, cells, text)

    def _forces(self, numbers: Sequence[Number], cell: Cell) -> bool:
        denial = Clue([cell], int(not self._knowledge.is_mine[cell]))
        return not count_clues([*_clues(numbers), denial], self._budget).fits

    def _forced(self, numbers: Sequence[Number]) -> frozenset[Cell]:
        """The cells of the board that these numbers settle, whatever the total."""
        chances = count_clues(_clues(numbers), self._budget).chances
        unexplained = self._knowledge.unexplained
        return frozenset(
            cell for cell in chances if chances[cell] in (0, 1) and cell in unexplained
        )

    def _nearest(self, most: int, cell: Cell) -> list[Number]:
        found = list(self._knowledge.touching[cell])
        seen = set(found)
        for number in found:  # The loop also visits what it appends.
            if len(found) >= most:
                break
            self._budget.spend(_STEPS_PER_NUMBER)
            found += [other for other in self._knowledge.sharing(number) if other not in seen]
            seen.update(found[len(seen) :])
        return found


def mine_count(knowledge: Knowledge, budget: Budget) -> Finding:
    """Everything still unexplained, once the numbers alone have no more to give."""
    cells, left, room = frozenset(knowledge.unexplained), knowledge.mines_left, knowledge.cells_left
    total = knowledge.position.mines
    assert total is not None, "With a density, the numbers alone prove every proven cell."
    if left == 0:
        found = f"The total is {counted(total, 'mine')}, and none is left to find"
        return Finding("mine_count", [], cells, f"{found}, so every remaining cell is safe.")
    opening = (
        f"Of the total of {counted(total, 'mine')}, {left} {'is' if left == 1 else 'are'} "
        f"left for {counted(room, 'cell')}"
    )
    if left == room:
        return Finding("mine_count", [], cells, f"{opening}, so every remaining cell is a mine.")

    def forces(numbers: Sequence[Number]) -> bool:
        found = count_clues(_clues(numbers), budget, room, left)
        return all(found.chances.get(cell, found.interior_chance) in (0, 1) for cell in cells)

    numbers = list(knowledge.numbers.values())
    if len(numbers) <= _MOST_TO_TRIM_FOR_TOTAL:
        numbers = _minimal(numbers, forces)
    text = (
        f"{opening}. Every way of placing exactly {left} that satisfies {these(numbers)} "
        f"{outcome([knowledge.is_mine[cell] for cell in cells])}."
    )
    return Finding("mine_count", numbers, cells, text)


def _clues(numbers: Iterable[Number]) -> list[Clue[Cell]]:
    return [Clue(number.unsettled, number.need) for number in numbers]


def _minimal(numbers: list[Number], suffice: Callable[[Sequence[Number]], bool]) -> list[Number]:
    """Drop numbers, the last first and in ever shorter runs, until each one left is needed."""
    run = max(1, len(numbers) // 4)
    while run:
        for stop in range(len(numbers), 0, -run):
            rest = numbers[: max(0, stop - run)] + numbers[stop:]
            if rest and suffice(rest):
                numbers = rest
        run //= 2
    return numbers
