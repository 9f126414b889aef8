"""Plays a known layout by the coach's simple techniques, fast enough to try thousands of boards.

A set of cells is one integer with a bit for each cell, and an empty bit after each row, so a shift
moves every cell to a neighbour at once. Knowing the layout replaces counting: a number is satisfied
exactly when it touches no unflagged mine, and its covered neighbours are proven to be mines exactly
when none of them is safe. So the play finds just what a player could, without adding anything up.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, Self

from app.engine import Layout
from app.solver.counting.budget import Budget

_STEPS_PER_ROUND = 2_000
_STEPS_PER_CELL_A_ROUND = 2
_STEPS_PER_CELL_SHOWN = 150
_STEPS_PER_NUMBER = 1_500
_COVERED, _FLAG = b"#F"


class Pairs(NamedTuple):
    """The cells that each of the two techniques settles."""

    subset: int
    overlap: int


class Deduction:
    """`covered` holds the cells that are neither `opened` nor flagged. Only mines get flags."""

    __slots__ = ("_budget", "_round", "covered", "height", "mines", "opened", "stride")

    def __init__(self, width: int, height: int, mines: int, budget: Budget) -> None:
        self.stride = width + 1
        self.height = height
        self.mines = mines
        self.covered = _whole_board(width, height)
        self.opened = 0
        self._budget = budget
        self._round = _STEPS_PER_ROUND + _STEPS_PER_CELL_A_ROUND * width * height

    @classmethod
    def of(cls, layout: Layout, cells: bytes | bytearray, budget: Budget) -> Self:
        """Play on from `cells`, a board of this layout in reading order."""
        width = layout.width
        game = cls(width, layout.height, _bits(layout.numbers, width, b"*"), budget)
        game.covered = _bits(cells, width, b"#")
        game.opened = _bits(cells, width, b"012345678")
        return game

    @property
    def is_won(self) -> bool:
        return not self.covered & ~self.mines

    @property
    def frontier(self) -> int:
        return self.around(self.opened) & self.covered

    def around(self, cells: int) -> int:
        """The cells and their neighbours, which may lie off the board."""
        wide = cells | cells << 1 | cells >> 1
        return wide | wide << self.stride | wide >> self.stride

    def settle(self, cells: int) -> None:
        """Dig those of these covered cells that are safe, and flag the others."""
        self.opened |= cells & ~self.mines
        self.covered &= ~cells

    def play_single_numbers(self) -> None:
        """Apply `all_mines` and `satisfied` until neither settles a cell."""
        while True:
            self._budget.spend(self._round)
            mines, safe = self.covered & self.mines, self.covered & ~self.mines
            undecided = self.around(mines) & self.around(safe)
            settled = self.around(self.opened & ~undecided) & self.covered
            if not settled:
                return
            self.settle(settled)

    def play_patterns(self) -> None:
        """Apply single numbers and pairs, which also prove all that a 1-2-1 or a 1-2-2-1 does."""
        while True:
            self.play_single_numbers()
            subset, overlap = self.pairs()
            if not (subset or overlap):
                return
            self.settle(subset | overlap)

    def pairs(self) -> Pairs:
        """What two numbers settle now.

        They settle the cells that they do not share when those of one are all mines and those of
        the other are all safe. It is an overlap if both have such cells.
        """
        numbers = self.opened & self.around(self.covered)
        self._budget.spend(numbers.bit_count() * (_STEPS_PER_NUMBER + self._round // 16))
        # Each number's neighbours are shifted down to bit 0, so that large boards cost no more.
        corner = self.stride + 1
        window = self.around(1 << corner)
        all_mines, all_safe = self.covered & self.mines, self.covered & ~self.mines
        all_mines, all_safe = all_mines << corner, all_safe << corner
        near = {
            bit: (all_mines >> bit & window, all_safe >> bit & window) for bit in _members(numbers)
        }
        subset = overlap = 0
        gaps = _gaps(self.stride)
        for bit, (mines, safe) in near.items():
            for gap in gaps:
                if other := near.get(bit + gap):
                    other_mines, other_safe = other[0] << gap, other[1] << gap
                    unshared_mines, unshared_safe = mines ^ other_mines, safe ^ other_safe
                    own = mines & unshared_mines | safe & unshared_safe
                    if own in (unshared_mines, unshared_safe):
                        settled = (unshared_mines | unshared_safe) << bit >> corner
                        if unshared_mines and unshared_safe:
                            overlap |= settled
                        else:
                            subset |= settled
        return Pairs(subset, overlap)

    def reflag(self) -> None:
        """Keep only the flags that single numbers prove on the board as it now stands."""
        self.covered |= self.mines
        self.play_single_numbers()

    def cells(self) -> bytes:
        """The board in reading order, as a player sees it."""
        width = self.stride - 1
        self._budget.spend(_STEPS_PER_CELL_SHOWN * width * self.height)
        numbers = Layout.from_mask(bytes(self._flat(self.mines)), width).numbers
        states = zip(numbers, self._flat(self.opened), self._flat(self.covered), strict=True)
        return bytes(
            number if opened else _COVERED if covered else _FLAG
            for number, opened, covered in states
        )

    def _flat(self, cells: int) -> bytearray:
        digits = f"{cells:0{self.stride * self.height}b}"[::-1].encode()
        flat = bytearray(digits.translate(bytes.maketrans(b"01", b"\0\1")))
        del flat[self.stride - 1 :: self.stride]
        return flat


@lru_cache(64)
def _whole_board(width: int, height: int) -> int:
    return int(("0" + "1" * width) * height, 2)


def moved(cells: int, offset: int) -> int:
    return cells << offset if offset > 0 else cells >> -offset


def _bits(cells: bytes | bytearray, width: int, symbols: bytes) -> int:
    digits = cells.translate(_digit_table(symbols))
    rows = (digits[start : start + width] for start in range(0, len(digits), width))
    return int(b"0".join(rows)[::-1], 2)


@cache
def _digit_table(symbols: bytes) -> bytes:
    return bytes(b"01"[byte in symbols] for byte in range(256))


def _members(cells: int) -> Iterator[int]:
    while cells:
        bit = cells.bit_length() - 1
        cells ^= 1 << bit
        yield bit


@cache
def _gaps(stride: int) -> list[int]:
    """From a cell's bit to those of the later cells that can share a neighbour with it."""
    return [gap for dy in (0, 1, 2) for dx in range(-2, 3) if (gap := dy * stride + dx) > 0]
