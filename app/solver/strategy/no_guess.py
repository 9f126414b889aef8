"""Layouts that logic alone clears from a given first dig.

A small board is drawn again and again until one works, which is uniform among those that do. A
large one almost never works, so it is mended: the mines are shuffled within a small square around
each place where logic stops. That keeps their number, and how they spread over the board.

A level of difficulty allows only some logic in that search, and then rejects a layout that the
logic of the level below it clears.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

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
from app.errors import InvalidRequest, NoGuessUnavailable, PositionTooComplex
from app.solver.counting.budget import Budget
from app.solver.counting.count import analyze
from app.solver.strategy.deduction import Deduction

_MOST_CELLS_IF_CROWDED = 100
_MOST_CELLS_TO_REDRAW = 480
_DRAWS = 100
_REACH = 2
_STEPS_PER_ROUND = 20_000
_STEPS_PER_CELL_A_ROUND = 10
_STEPS_PER_CELL_OPENED = 1_000
_STEPS_PER_SQUARE = 60_000
_STEPS_PER_DEDUCTION = 100_000  # This includes drawing the layout.
_COVERED, _FLAG = b"#F"

Logic = Callable[[Deduction], None]


class _Level(NamedTuple):
    allowed: Logic | None  # None allows every proof.
    too_little: Logic | None


_LEVELS = {
    None: _Level(None, None),
    "easy": _Level(Deduction.play_single_numbers, None),
    "medium": _Level(Deduction.play_patterns, Deduction.play_single_numbers),
    "hard": _Level(None, Deduction.play_patterns),
}


def no_guess_layout(
    size: Size,
    first_dig: Cell,
    rng: Random,
    budget: Budget | None = None,
    *,
    difficulty: str | None = None,
) -> Layout:
    """A layout in which some covered cell is proven safe after every dig, until the game is won.

    Single numbers clear an `easy` one. A `medium` one needs a pattern, and a `hard` one needs
    `enumeration` or `mine_count`. No mine is on or around the first dig. Give
    `random.SystemRandom()` for real players. Raises NoGuessUnavailable if the budget ends first,
    and at once for a board that is large and crowded.
    """
    if not isinstance(difficulty, str | None) or difficulty not in _LEVELS:
        raise InvalidRequest("`difficulty` must be easy, medium or hard.", field="difficulty")
    first_dig, budget = Cell(*pair("first_dig", first_dig)), budget or Budget()
    allowed, too_little = _LEVELS[difficulty]
    start = index_of(first_dig, size.width)
    cells = size.width * size.height
    with suppress(PositionTooComplex):
        while cells <= _MOST_CELLS_IF_CROWDED or 3 * size.mines <= cells:
            layout = _search(size, first_dig, rng, budget, allowed)
            if not (too_little and _Trial(layout, start, budget, too_little).play()):
                return layout
    board = f"{size.width}×{size.height} board with {size.mines} mines"
    if difficulty:
        raise NoGuessUnavailable(
            f"No {difficulty} {board} was found that logic alone clears from this dig. Every level "
            "is found at the sizes beginner, intermediate and expert. Choose one of those, or "
            "leave out `difficulty`."
        )
    raise NoGuessUnavailable(
        f"No {board} was found that logic alone "
        "clears from this dig. One is found with 9 or more cells a side and mines in up to 21% of "
        "them, as on expert. Start a game within that, or without `no_guess`."
    )


def _search(
    size: Size, first_dig: Cell, rng: Random, budget: Budget, logic: Logic | None
) -> Layout:
    start = index_of(first_dig, size.width)
    for _ in range(_DRAWS if size.width * size.height <= _MOST_CELLS_TO_REDRAW else 1):
        layout = apply(new_game(size, rng), dig(*first_dig)).layout
        assert layout is not None
        trial = _Trial(layout, start, budget, logic)
        if trial.play():
            return layout
    while True:
        trial.mend(rng)
        if trial.play():
            # What was opened before a shuffle may have been proven by numbers that are now gone.
            trial = _Trial(trial.layout, start, budget, logic)
            if trial.play():
                return trial.layout


class _Trial:
    """A layout being played by logic alone. It flags proven mines, so later counts skip them."""

    def __init__(self, layout: Layout, start: int, budget: Budget, logic: Logic | None) -> None:
        self.layout = layout
        self._mines = layout.mines
        self._start = start
        self._budget = budget
        self._logic = logic
        self._cells = bytearray(b"#" * len(layout.numbers))
        self._board = np.frombuffer(self._cells, np.uint8)  # The same memory.
        self._dig([start])

    def play(self) -> bool:
        """Dig all that can be proven safe. Returns whether that wins."""
        if self._logic:
            self._budget.spend(_STEPS_PER_DEDUCTION)
            game = Deduction.of(self.layout, self._cells, self._budget)
            self._logic(game)
            self._cells[:] = game.cells()
            return game.is_won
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
