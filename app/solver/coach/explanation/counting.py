"""What no pattern shows: trying every arrangement around some numbers, and then the total."""

import heapq
from collections.abc import Callable, Iterable, Sequence

from app.solver.coach.explanation.knowledge import Finding, Knowledge, Number
from app.solver.coach.explanation.phrases import outcome, these
from app.solver.counting.budget import Budget
from app.solver.counting.clues import Clue, count_clues
from app.solver.kernels.problem import MAX_CELLS
from app.solver.words import counted

_FIRST_REACH = 4
_MOST_TO_TRIM_FOR_TOTAL = 64
_STEPS_PER_NUMBER = 2_000


class Enumerator:
    """Finds cells that numbers force without the total, those with the nearest reasons first."""

    def __init__(self, knowledge: Knowledge, budget: Budget) -> None:
        self._knowledge = knowledge
        self._budget = budget
        # A heap of (how many numbers around it to try next, cell).
        self._waiting: list[tuple[int, int]] | None = None

    def find(self) -> Finding | None:
        knowledge = self._knowledge
        if self._waiting is None:
            self._waiting = [(_FIRST_REACH, cell) for cell in sorted(self._forced_by_numbers())]
        while self._waiting:
            reach, cell = heapq.heappop(self._waiting)
            if cell in knowledge.unexplained:
                if finding := self._within(reach, cell):
                    return finding
                heapq.heappush(self._waiting, (2 * reach, cell))
        return None

    def _forced_by_numbers(self) -> Iterable[int]:
        """Steps only settle what is forced already, so this is worked out once."""
        seen: set[int] = set()
        for cell in self._knowledge.unexplained:
            if cell not in seen and (region := self._nearest(MAX_CELLS, cell)):
                seen.update(*(number.cells for number in region))
                yield from _forced(region, self._budget)

    def _within(self, reach: int, cell: int) -> Finding | None:
        knowledge = self._knowledge
        denial = Clue([cell], int(not knowledge.unexplained[cell]))

        def forces(numbers: Sequence[Number]) -> bool:
            return not count_clues([*_clues(numbers), denial], self._budget).fits

        nearest = self._nearest(reach, cell)
        if not forces(nearest):
            return None
        numbers = _minimal(nearest, forces)
        cells = _forced(numbers, self._budget)
        text = (
            f"Try each way of placing mines that satisfies {these(numbers)} together. "
            f"Every one {outcome([knowledge.unexplained[each] for each in cells])}."
        )
        return Finding("enumeration", numbers, cells, text)

    def _nearest(self, most: int, cell: int) -> list[Number]:
        found = list(self._knowledge.around[cell])
        seen = set(found)
        for number in found:  # Grows as it is read.
            if len(found) >= most:
                break
            self._budget.spend(_STEPS_PER_NUMBER)
            found += [other for other in self._knowledge.sharing(number) if other not in seen]
            seen.update(found[len(seen) :])
        return found


def mine_count(knowledge: Knowledge, budget: Budget) -> Finding:
    """Everything still unexplained, once the numbers alone have no more to give."""
    cells, left, room = dict(knowledge.unexplained), knowledge.mines_left, len(knowledge.unsettled)
    total = knowledge.total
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
        f"{outcome(list(cells.values()))}."
    )
    return Finding("mine_count", numbers, cells, text)


def _clues(numbers: Iterable[Number]) -> list[Clue[int]]:
    return [Clue(list(number.cells), number.need) for number in numbers]


def _forced(numbers: Sequence[Number], budget: Budget) -> list[int]:
    """The cells that these numbers settle, whatever the total."""
    chances = count_clues(_clues(numbers), budget).chances
    return sorted(cell for cell, chance in chances.items() if chance in (0, 1))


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
