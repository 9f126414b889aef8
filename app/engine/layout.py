"""Where the mines are, and what follows from that alone: numbers, openings and 3BV."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from app.engine.grid import MAX_SIDE, neighbours, split_rows
from app.errors import InvalidBoard

COVERED, FLAG, ZERO, MINE = b"#F0*"

_OWN_MINE = 16  # More than any count of neighbours.
_SUM_TO_NUMBER = b"012345678".ljust(256, b"*")
_TO_MASK = bytes(byte == MINE for byte in range(256))
_TO_ROW = bytes.maketrans(b"012345678", b".........")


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
    def from_mask(cls, mask: bytes | bytearray, width: int) -> Self:
        """From one byte a cell, 1 for a mine and 0 otherwise. Nothing is checked."""
        # As one integer with a byte a cell, shifted copies add up every cell's neighbours at once.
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
    """Open a covered safe cell in `cells`, and on from every 0. Returns what was opened."""
    numbers, width, height = layout.numbers, layout.width, layout.height
    cells[index] = numbers[index]
    opened = [index]
    for cell in opened:  # Grows as it is read.
        if numbers[cell] == ZERO:
            for near in neighbours(cell, width, height):
                if cells[near] == COVERED:
                    cells[near] = numbers[near]
                    opened.append(near)
    return opened


def count_bbbv(layout: Layout, cells: bytes | bytearray) -> tuple[int, int]:
    """3BV, the fewest digs that clear a layout, and how much of it is done in `cells`.

    Each opening counts once, and is done when all its zeros are open. So does each number that
    touches no zero.
    """
    numbers = layout.numbers
    fresh = bytearray(b"#" * len(numbers))
    done = []
    zero = numbers.find(ZERO)
    while zero >= 0:
        if fresh[zero] == COVERED:
            opening = flood(layout, fresh, zero)
            done.append(all(cells[index] == ZERO for index in opening if numbers[index] == ZERO))
        zero = numbers.find(ZERO, zero + 1)
    done += [
        shown == number
        for number, shown, flooded in zip(numbers, cells, fresh, strict=True)
        if flooded == COVERED and number != MINE
    ]
    return len(done), sum(done)
