"""What single numbers prove as a game goes on.

That settles most digs with no count of the board. What it proves stays proven, so only the numbers
around newly opened cells are looked at again.
"""

import numpy as np
from numpy.typing import NDArray

from app.engine import GameState, neighbours
from app.solver.counting.budget import Budget

_UNKNOWN, _SAFE, _MINE = range(3)
_NUMBERS = b"012345678"
_ZERO = ord("0")
_STEPS_PER_LOOK = 2_000


class SingleNumbers:
    def __init__(self, game: GameState, budget: Budget) -> None:
        self._width, self._height = game.width, game.height
        self._budget = budget
        self._known = bytearray(len(game.cells))
        self._seen = np.zeros(len(game.cells), np.bool_)

    def prove_safe(self, index: int, cells: bytearray) -> bool:
        """Whether the techniques `all_mines` and `satisfied` alone do, on this board."""
        if self._known[index] == _UNKNOWN:
            self._catch_up(cells)
        return self._known[index] == _SAFE

    def settled(self, cells: bytearray) -> NDArray[np.bool_]:
        """A mask of the cells that are opened or that single numbers prove, on this board."""
        self._catch_up(cells)
        return np.frombuffer(self._known, np.uint8).reshape(self._height, self._width) > _UNKNOWN

    def _catch_up(self, cells: bytearray) -> None:
        self._budget.spend(len(cells))
        shown = np.frombuffer(cells, np.uint8)
        opened = (shown >= _NUMBERS[0]) & (shown <= _NUMBERS[-1])
        fresh = np.flatnonzero(opened & ~self._seen).tolist()
        self._seen = opened
        waiting = set(fresh)
        waiting |= self._settle([each for each in fresh if not self._known[each]], _SAFE, cells)
        while waiting:
            self._budget.spend(_STEPS_PER_LOOK)
            number = waiting.pop()
            around = neighbours(number, self._width, self._height)
            if unknown := [near for near in around if not self._known[near]]:
                need = cells[number] - _ZERO - sum(self._known[near] == _MINE for near in around)
                if need in (0, len(unknown)):
                    waiting |= self._settle(unknown, _MINE if need else _SAFE, cells)

    def _settle(self, indices: list[int], content: int, cells: bytearray) -> set[int]:
        """Returns the numbers that touch these cells."""
        self._budget.spend(_STEPS_PER_LOOK * len(indices))
        touching: set[int] = set()
        for index in indices:
            self._known[index] = content
            touching.update(neighbours(index, self._width, self._height))
        return {near for near in touching if cells[near] in _NUMBERS}
