"""Opening cells a row at a time, because a flood can reach 40,000 of them.

A row is one integer here, with bit x for the cell in column x. Shifting it left and right finds
the neighbours of all its cells at once.
"""

from functools import cache

from app.engine.layout import COVERED, ZERO, Layout

_DIGIT_TO_BYTE_MASK = bytes.maketrans(b"01", b"\x00\xff")


class Surface:
    """A game's cells while moves are played on them.

    A flood only clears bits in the rows of covered cells. The numbers that it opens are copied
    into `cells` when that is next read, so a thousand floods write each row once.
    """

    def __init__(self, cells: bytes, width: int) -> None:
        self._cells = bytearray(cells)
        self._width = width
        # The rest is filled in by the first flood, since most moves cause none.
        self._numbers = b""
        self._zeros: list[int] = []
        self._covered: list[int] = []
        self._covered_in_cells: list[int] = []

    def shows(self, index: int) -> int:
        """The character of one cell."""
        shown = self._cells[index]
        if shown == COVERED and self._covered:
            y, x = divmod(index, self._width)
            return shown if self._covered[y] >> x & 1 else self._numbers[index]
        return shown

    def mark(self, index: int, character: int) -> None:
        """Make a covered cell show something else, or a flag show a covered cell again."""
        self._cells[index] = character
        if self._covered:
            y, x = divmod(index, self._width)
            self._covered[y] ^= 1 << x
            self._covered_in_cells[y] ^= 1 << x

    def open(self, layout: Layout, index: int) -> int:
        """Open a covered safe cell, and flood from it if it is a 0. Returns how many opened."""
        if layout.numbers[index] != ZERO:
            self.mark(index, layout.numbers[index])
            return 1
        if not self._covered:
            self._numbers = layout.numbers
            self._zeros = bit_rows(layout.numbers, self._width, b"0")
            self._covered = bit_rows(bytes(self._cells), self._width, b"#")
            self._covered_in_cells = self._covered.copy()
        return flood_rows(self._covered, self._zeros, *divmod(index, self._width))

    @property
    def cells(self) -> bytearray:
        """What every cell shows. Later moves change this same array."""
        if self._covered != self._covered_in_cells:
            for y, (old, new) in enumerate(zip(self._covered_in_cells, self._covered, strict=True)):
                if old != new:
                    self._copy_numbers(y, old ^ new)
            self._covered_in_cells = self._covered.copy()
        return self._cells

    def _copy_numbers(self, y: int, opened: int) -> None:
        row = slice(y * self._width, (y + 1) * self._width)
        mask = int.from_bytes(f"{opened:b}".encode().translate(_DIGIT_TO_BYTE_MASK), "big")
        shown = int.from_bytes(self._cells[row], "little")
        numbers = int.from_bytes(self._numbers[row], "little")
        self._cells[row] = (shown & ~mask | numbers & mask).to_bytes(self._width, "little")


def opened_at(layout: Layout, index: int | None) -> bytes:
    """The cells of a new game on this layout, after a dig at `index` if there is one."""
    surface = Surface(b"#" * len(layout.numbers), layout.width)
    if index is not None:
        surface.open(layout, index)
    return bytes(surface.cells)


def bit_rows(cells: bytes, width: int, characters: bytes) -> list[int]:
    """For each row, the cells that show one of these characters.

    An empty row follows the last. It is row -1 too, so no code has to test for the board's edge.

    >>> bit_rows(b"#1#" b"11#", 3, b"#")
    [5, 4, 0]
    """
    digits = cells.translate(_to_binary_digits(characters))[::-1]
    return [int(digits[end - width : end], 2) for end in range(len(digits), 0, -width)] + [0]


def flood_rows(covered: list[int], zeros: list[int], y: int, x: int) -> int:
    """Take a covered 0 out of `covered`, with all that it floods. Returns how many cells went."""
    count = 0
    # By row, the zeros whose neighbours are still to be opened.
    waiting = {y: 1 << x}
    while waiting:
        y, run = waiting.popitem()
        passable = covered[y] & zeros[y] | run
        while (longer := (around := run | run << 1 | run >> 1) & passable) != run:
            run = longer
        for row in y - 1, y, y + 1:
            if opened := covered[row] & around:
                covered[row] ^= opened
                count += opened.bit_count()
                if row != y and (reached := opened & zeros[row]):
                    waiting[row] = waiting.get(row, 0) | reached
    return count


@cache
def _to_binary_digits(characters: bytes) -> bytes:
    return bytes(b"01"[character in characters] for character in range(256))
