"""What is proven in a game so far. It stays proven, so most digs need no new count."""

from collections.abc import Sequence

import numpy as np

from app.engine import GameState, neighbours
from app.solver.counting.analysis import Analysis
from app.solver.counting.budget import Budget

_UNKNOWN, _SAFE, _MINE = range(3)
_NUMBERS = b"012345678"
_ZERO = ord("0")
# Below this many cells, counting the whole board is quicker than looking around one in Python.
_LARGE_BOARD = 2000
_STEPS_PER_NUMBER = 2_500


class Proofs:
    def __init__(self, game: GameState, budget: Budget) -> None:
        self._game = game
        self._budget = budget
        self._proven = bytearray(len(game.cells))

    def remember(self, analysis: Analysis) -> None:
        chances = analysis.probabilities.ravel()
        proven = np.frombuffer(self._proven, np.uint8)
        proven[chances == 0], proven[chances == 1] = _SAFE, _MINE

    def is_safe(self, index: int, cells: bytearray) -> bool:
        """Whether earlier counts prove it or, on a large board, the numbers next to it do."""
        if self._proven[index] == _UNKNOWN and len(cells) > _LARGE_BOARD:
            for number in self._around(index):
                if cells[number] in _NUMBERS and self._is_satisfied(number, cells):
                    return True
        return self._proven[index] == _SAFE

    def _is_satisfied(self, number: int, cells: bytearray) -> bool:
        suspects = self._suspects(number, cells)
        if sum(self._is_mine(index, cells) for index in suspects) < cells[number] - _ZERO:
            return False
        for index in suspects:
            self._proven[index] = self._proven[index] or _SAFE
        return True

    def _is_mine(self, index: int, cells: bytearray) -> bool:
        if self._proven[index] == _UNKNOWN and any(
            cells[number] in _NUMBERS
            and len(self._suspects(number, cells)) == cells[number] - _ZERO
            for number in self._around(index)
        ):
            self._proven[index] = _MINE
        return self._proven[index] == _MINE

    def _suspects(self, number: int, cells: bytearray) -> list[int]:
        """The cells that could hold the mines of the number at this index."""
        self._budget.spend(_STEPS_PER_NUMBER)
        return [
            index
            for index in self._around(number)
            if cells[index] not in _NUMBERS and self._proven[index] != _SAFE
        ]

    def _around(self, index: int) -> Sequence[int]:
        return neighbours(index, self._game.width, self._game.height)
