"""Layouts that logic alone clears from a given first dig.

A small board is drawn again and again until one works, which is uniform among those that do. A
large one almost never works, so it is mended: the mines are shuffled within a small square around
each place where logic stops. That keeps their number, and how they spread over the board.
"""

from contextlib import suppress
from random import Random

import numpy as np

from app.arguments import pair
from app.engine import (
    Cell,
    Layout,
    Position,
    Size,
    apply,
    dig,
    flood,
    index_of,
    neighbours,
    new_game,
)
from app.errors import NoGuessUnavailable, PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze

_MOST_CELLS_IF_CROWDED = 100
_MOST_CELLS_TO_REDRAW = 480
_DRAWS = 100
_REACH = 2
_STEPS_PER_ROUND = 20_000
_STEPS_PER_CELL_A_ROUND = 10
_STEPS_PER_CELL_OPENED = 1_000
_STEPS_PER_SQUARE = 60_000
_COVERED, _FLAG = b"#F"


def no_guess_layout(
    size: Size, first_dig: Cell, rng: Random, budget: Budget | None = None
) -> Layout:
    """A layout in which some covered cell is proven safe after every dig, until the game is won.

    No mine is on or around the first dig. Give `random.SystemRandom()` for real players. Raises
    NoGuessUnavailable if the budget ends first, and at once for a board that is large and crowded.
    """
    cells = size.width * size.height
    if cells <= _MOST_CELLS_IF_CROWDED or 3 * size.mines <= cells:
        with suppress(PositionTooComplex):
            return _search(size, Cell(*pair("first_dig", first_dig)), rng, budget or Budget())
    raise NoGuessUnavailable(
        f"No {size.width}×{size.height} board with {size.mines} mines was found that logic alone "
        "clears from this dig. One is found with 9 or more cells a side and mines in up to 21% of "
        "them, as on expert. Start a game within that, or without `no_guess`."
    )


def _search(size: Size, first_dig: Cell, rng: Random, budget: Budget) -> Layout:
    start = index_of(first_dig, size.width)
    for _ in range(_DRAWS if size.width * size.height <= _MOST_CELLS_TO_REDRAW else 1):
        layout = apply(new_game(size, rng), dig(*first_dig)).layout
        assert layout is not None
        trial = _Trial(layout, start, budget)
        if trial.play():
            return layout
    while True:
        trial.mend(rng)
        if trial.play():
            # What was opened before a shuffle may have been proven by numbers that are now gone.
            trial = _Trial(trial.layout, start, budget)
            if trial.play():
                return trial.layout


class _Trial:
    """A layout being played by logic alone. It flags proven mines, so later counts skip them."""

    def __init__(self, layout: Layout, start: int, budget: Budget) -> None:
        self.layout = layout
        self._mines = layout.mines
        self._start = start
        self._budget = budget
        self._cells = bytearray(b"#" * len(layout.numbers))
        self._board = np.frombuffer(self._cells, np.uint8)  # The same memory.
        self._dig([start])

    def play(self) -> bool:
        """Dig all that can be proven safe. Returns whether that wins."""
        width, height = self.layout.width, self.layout.height
        while True:
            self._budget.spend(_STEPS_PER_ROUND + _STEPS_PER_CELL_A_ROUND * width * height)
            position = Position(bytes(self._cells), width, height, self._mines, trust_flags=True)
            chances = analyze(position, budget=self._budget).probabilities.ravel()
            self._board[chances == 1] = _FLAG
            safe = (chances == 0).nonzero()[0].tolist()
            if not safe:
                return _COVERED not in self._cells
            self._dig(safe)

    def mend(self, rng: Random) -> None:
        """Shuffle the mines in squares along the undecided frontier, keeping the squares apart."""
        width, height = self.layout.width, self.layout.height
        mask = bytearray(self.layout.mask)
        kept = {self._start, *neighbours(self._start, width, height)}
        edge = [
            index
            for index in (self._board == _COVERED).nonzero()[0].tolist()
            if any(self._cells[near] != _COVERED for near in neighbours(index, width, height))
        ]
        self._budget.spend(_STEPS_PER_CELL_OPENED * self._cells.count(_COVERED))
        rng.shuffle(edge)
        done: set[int] = set()
        for index in edge:
            if index not in done:
                self._budget.spend(_STEPS_PER_SQUARE)
                done.update(self._square(index, 3 * _REACH))
                square = [each for each in self._square(index, _REACH) if each not in kept]
                contents = [mask[each] for each in square]
                rng.shuffle(contents)
                for each, content in zip(square, contents, strict=True):
                    mask[each], self._cells[each] = content, _COVERED
        self.layout = Layout.from_mask(mask, width)
        opened = (self._board != _COVERED) & (self._board != _FLAG)
        self._board[opened] = np.frombuffer(self.layout.numbers, np.uint8)[opened]

    def _dig(self, indices: list[int]) -> None:
        opened = 0
        for index in indices:
            if self._cells[index] == _COVERED:
                opened += len(flood(self.layout, self._cells, index))
        self._budget.spend(_STEPS_PER_CELL_OPENED * opened)

    def _square(self, centre: int, reach: int) -> list[int]:
        width, height = self.layout.width, self.layout.height
        y, x = divmod(centre, width)
        return [
            row * width + column
            for row in range(max(0, y - reach), min(height, y + reach + 1))
            for column in range(max(0, x - reach), min(width, x + reach + 1))
        ]
