"""Where the mines are, and the number that each safe cell shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from app.arguments import integer
from app.engine.grid import MAX_SIDE, neighbours, split_rows
from app.errors import InvalidBoard

COVERED, FLAG, ZERO, MINE = b"#F0*"
NUMBERS = b"012345678"

_OWN_MINE = 16  # Added to a mine's count of neighbours, so that it is told from every number.
_SUM_TO_NUMBER = NUMBERS.ljust(256, b"*")
_TO_MASK = bytes(byte == MINE for byte in range(256))
_TO_ROW = bytes.maketrans(NUMBERS, b".........")


@dataclass(frozen=True, slots=True)
class Layout:
    """`numbers` is what each cell would show, in reading order: `0`-`8`, or `*` for a mine."""

    width: int
    height: int
    numbers: bytes

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        """Read rows of `*` (mine) and `.` (safe), or raise InvalidBoard."""
        width = len(rows[0]) if rows else 0
        if isinstance(rows, str) or not (1 <= width <= MAX_SIDE and len(rows) <= MAX_SIDE):
            raise InvalidBoard(
                f"A layout is a list of 1 to {MAX_SIDE} rows, 1 to {MAX_SIDE} cells wide."
            )
        for y, row in enumerate(rows):
            if len(row) != width:
                raise InvalidBoard(
                    f"Row {y} of the layout has {len(row)} cells and row 0 has {width}. "
                    "Make all rows the same length."
                )
            if rest := row.lstrip("*."):
                raise InvalidBoard(
                    f"Unknown character {rest[0]!r} at row {y}, column {width - len(rest)} of the "
                    "layout, counting from 0. Use * for a mine and . for a safe cell."
                )
        mask = "".join(rows).encode().translate(_TO_MASK)
        if 0 not in mask or 1 not in mask:
            raise InvalidBoard("A layout needs at least one mine (*) and one safe cell (.).")
        return cls.from_mask(mask, width)

    @classmethod
    def from_mask(cls, mask: Sequence[int], width: int) -> Self:
        """From 1 for a mine and 0 for a safe cell, in reading order. Nothing is checked."""
        width = integer("width", width)
        if not isinstance(mask, bytes | bytearray):
            mask = bytes(map(bool, mask))  # An array's own bytes may be several to a cell.
        # The board becomes one integer with a byte for each cell. Adding copies of it, shifted by
        # a cell and by a row, counts the neighbours of every cell at once.
        height = len(mask) // width
        mines = int.from_bytes(mask, "little")
        has_left = int.from_bytes(b"\0".ljust(width, b"\1") * height, "little")
        across = mines + (mines << 8 & has_left) + ((mines & has_left) >> 8)
        sums = across + (across << 8 * width) + (across >> 8 * width) + _OWN_MINE * mines
        numbers = sums.to_bytes(len(mask) + width, "little")[: len(mask)]
        return cls(width, height, numbers.translate(_SUM_TO_NUMBER))

    @property
    def mask(self) -> bytes:
        return self.numbers.translate(_TO_MASK)

    @property
    def mines(self) -> int:
        return self.numbers.count(MINE)

    @property
    def rows(self) -> list[str]:
        return split_rows(self.numbers.translate(_TO_ROW), self.width)

    def transposed(self) -> "Layout":
        columns = (self.numbers[x :: self.width] for x in range(self.width))
        return Layout(self.height, self.width, b"".join(columns))


def flood(layout: Layout, cells: bytearray, index: int) -> list[int]:
    """Open a covered safe cell in `cells`, and on from every 0. Returns the opened indices.

    This goes cell by cell in order to list them. Games need no list, and use the faster `Surface`.
    """
    numbers, width, height = layout.numbers, layout.width, layout.height
    index = integer("index", index)
    cells[index] = numbers[index]
    opened = [index]
    for reached in opened:  # The loop also visits what it appends.
        if numbers[reached] == ZERO:
            for near in neighbours(reached, width, height):
                if cells[near] == COVERED:
                    cells[near] = numbers[near]
                    opened.append(near)
    return opened
