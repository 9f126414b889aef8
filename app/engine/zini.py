"""ZiNi: how few clicks clear a layout when flags and chords count as clicks too.

This is the original greedy ZiNi of Elmar Zimmermann and Christoph Nikolaus. A cell's premium is
the 3BV that chording it would clear, less the clicks that this takes. The player chords the cell
with the highest premium, and digs one unit of 3BV whenever every premium is negative.
"""

import heapq
from collections.abc import Iterable

from app.engine.grid import neighbours
from app.engine.layout import COVERED, MINE, ZERO, Layout, flood


def count_zini(layout: Layout) -> int:
    # The published figures break ties column by column, which is the transpose's reading order.
    player = _GreedyPlayer(layout.transposed())
    for index in sorted(player.units):
        while (best := player.best_chord()) is not None:
            player.chord(best)
        player.dig(index)
    return player.clicks


class _GreedyPlayer:
    def __init__(self, layout: Layout) -> None:
        self.clicks = 0
        self.units = _units_of_bbbv(layout)
        self._layout = layout
        self._done = bytearray(len(layout.numbers))  # Opened, or flagged if a mine.
        # A chord costs a dig, a flag for each mine, and the chord itself.
        self._premiums = [ZERO - number - 2 for number in layout.numbers]
        # A heap of (-premium, index). An entry whose premium has changed since is skipped.
        self._best: list[tuple[int, int]] = []
        for index, unit in self.units.items():
            if index == unit[0]:  # The zeros of one opening share a unit, which counts once.
                self._add_to_premiums(unit, 1)

    def best_chord(self) -> int | None:
        while self._best:
            negated, index = heapq.heappop(self._best)
            if self._premiums[index] == -negated:
                return index
        return None

    def dig(self, index: int) -> None:
        self.clicks += not self._done[index]
        self._open(index)

    def chord(self, index: int) -> None:
        self.dig(index)
        self.clicks += 1
        for near in self._around(index):
            if self._layout.numbers[near] != MINE:
                self._open(near)
            elif not self._done[near]:
                self._done[near] = True
                self.clicks += 1
                self._add_to_premiums(self._around(near), 1)

    def _open(self, index: int) -> None:
        if self._done[index]:
            return
        unit = self.units.get(index, [])
        floods = self._layout.numbers[index] == ZERO
        opened = [each for each in unit if not self._done[each]] if floods else [index]
        for each in opened:
            self._done[each] = True
        self._add_to_premiums(opened, 1)
        self._add_to_premiums(unit, -1)

    def _add_to_premiums(self, indices: Iterable[int], amount: int) -> None:
        for index in indices:
            self._premiums[index] += amount
            if self._premiums[index] >= 0 and self._layout.numbers[index] != MINE:
                heapq.heappush(self._best, (-self._premiums[index], index))

    def _around(self, index: int) -> Iterable[int]:
        return neighbours(index, self._layout.width, self._layout.height)


def _units_of_bbbv(layout: Layout) -> dict[int, list[int]]:
    """For each 0 and each lone number, the cells whose chord would clear its unit of 3BV."""
    numbers = layout.numbers
    units: dict[int, list[int]] = {}
    flooded: set[int] = set()
    cells = bytearray(b"#" * len(numbers))
    for index, number in enumerate(numbers):
        if number == ZERO and index not in units:
            opening = flood(layout, cells, index)
            flooded.update(opening)
            for each in opening:
                if numbers[each] == ZERO:
                    units[each] = opening
                else:
                    cells[each] = COVERED  # It may border a second opening.
    for index, number in enumerate(numbers):
        if number != MINE and index not in flooded:
            units[index] = [index, *neighbours(index, layout.width, layout.height)]
    return units
