"""A position: a board, and what is known about how many mines it holds."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Integral, Real
from typing import ClassVar

from app.arguments import pair
from app.engine.grid import MAX_SIDE, Cell, index_of, neighbours, split_rows
from app.errors import InvalidBoard, OutOfBounds

_SYMBOLS = b"#F012345678"


@dataclass(frozen=True, init=False)
class Position:
    """A position that is safe to hand to the solver: making a malformed one raises InvalidBoard.

    `cells` is the board in reading order, one ASCII byte a cell: `#`, `F` or `0`-`8`. Give either
    `mines`, the total, or `density`, each covered cell's chance of a mine before the numbers are
    seen. `cropped` lists the sides past which the board goes on, and needs a density. Whether any
    layout fits the numbers is not checked.
    """

    SIDES: ClassVar = ("top", "right", "bottom", "left")

    cells: bytes
    width: int
    height: int
    mines: int | None
    trust_flags: bool
    density: float | None
    cropped: tuple[str, ...]

    def __init__(
        self,
        cells: bytes,
        width: int,
        height: int,
        mines: int | None = None,
        trust_flags: bool = False,
        density: float | None = None,
        cropped: Iterable[str] = (),
    ) -> None:
        # The solver's kernels take exact types, so look-alikes such as NumPy's are converted.
        if not (type(width) is type(height) is int and type(cells) is bytes):
            width, height, cells = _side(width), _side(height), _cells(cells)
        self.check_size(width, height)
        if len(cells) != width * height or cells.translate(None, _SYMBOLS):
            raise InvalidBoard(f"`cells` must be {width}×{height} bytes, each of them #, F or 0-8.")
        if density is not None:
            if mines is not None:
                raise InvalidBoard("Give `mines` or `density`, not both.")
            density = _density(density)
        elif type(mines) is not int or mines < 0:
            mines = _total(mines)
        if type(cropped) is not tuple or cropped:
            cropped = _sides(cropped)
            if cropped and density is None:
                raise InvalidBoard(
                    "A cropped board has no total of its own. Give `density` in place of `mines`: "
                    "an expert game's is 0.206."
                )
        # One update is quicker than the `__setattr__` for each field that a frozen class needs.
        self.__dict__.update(
            cells=cells,
            width=width,
            height=height,
            mines=mines,
            trust_flags=trust_flags,
            density=density,
            cropped=cropped,
        )

    @staticmethod
    def check_size(width: int, height: int) -> None:
        """For readers, to refuse a board before they spend time on its cells."""
        if width < 1 or height < 1:
            raise InvalidBoard("The board is empty. Give at least one row with one cell.")
        if width > MAX_SIDE or height > MAX_SIDE:
            raise InvalidBoard(
                f"The board is {width} cells wide and {height} high. The most is {MAX_SIDE} a side."
            )

    @property
    def board(self) -> list[str]:
        return split_rows(self.cells, self.width)

    @cached_property
    def margins(self) -> tuple[int, ...]:
        """For each of SIDES, how many rows or columns past it a number sees: 1 if it is cropped."""
        return tuple(int(side in self.cropped) for side in self.SIDES)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.width and 0 <= cell.y < self.height

    def checked(self, field: str, cell: object) -> Cell:
        """A caller's (x, y) as a Cell of this board. Raises InvalidRequest or OutOfBounds."""
        if not self.contains(found := Cell(*pair(field, cell))):
            raise OutOfBounds(
                f"`{field}` is off the board: x goes from 0 to {self.width - 1} and y from 0 to "
                f"{self.height - 1}."
            )
        return found

    def shown(self, cell: Cell) -> str:
        """The symbol at a cell. Outside the board, it is `#`."""
        return chr(self.cells[index_of(cell, self.width)]) if self.contains(cell) else "#"

    def showing(self, cell: Cell, symbol: str) -> "Position":
        """A copy with another symbol at one cell of the board."""
        index = index_of(cell, self.width)
        return replace(self, cells=self.cells[:index] + symbol.encode() + self.cells[index + 1 :])

    def around(self, cell: Cell) -> list[Cell]:
        """A cell's neighbours in reading order, including those just past a cropped side.

        >>> Position(b"1#", 2, 1, density=0.2, cropped=("left",)).around(Cell(0, 0))
        [Cell(x=-1, y=0), Cell(x=1, y=0)]
        """
        top, right, bottom, left = self.margins
        width, height = left + self.width + right, top + self.height + bottom
        x, y = map(operator.index, cell)
        around = neighbours((y + top) * width + x + left, width, height)
        return [Cell(index % width - left, index // width - top) for index in around]


def _side(length: object) -> int:
    if not isinstance(length, Integral):
        raise InvalidBoard("`width` and `height` must be whole numbers.")
    return int(length)


def _cells(cells: object) -> bytes:
    if not isinstance(cells, bytes | bytearray | memoryview):
        raise InvalidBoard("`cells` must be bytes. To start from rows, call `read_position`.")
    return bytes(memoryview(cells))


def _total(mines: object) -> int:
    if mines is None:
        raise InvalidBoard(
            "Give `mines`: the total, flags included. If it is not known, give `density` instead."
        )
    if isinstance(mines, bool) or not isinstance(mines, Integral) or int(mines) < 0:
        raise InvalidBoard("`mines` must be a whole number, 0 or more: the total, flags included.")
    return int(mines)


def _density(density: object) -> float:
    if not isinstance(density, Real) or not 0 < float(density) < 1:
        raise InvalidBoard("`density` must be strictly between 0 and 1: 0.2 for one mine in five.")
    return float(density)


def _sides(cropped: object) -> tuple[str, ...]:
    if cropped is None:
        return ()
    is_list = isinstance(cropped, Iterable) and not isinstance(cropped, str)
    sides = list(cropped) if is_list else [cropped]  # type: ignore[call-overload]
    if any(side not in Position.SIDES for side in sides):
        raise InvalidBoard("`cropped` is a list of sides: top, right, bottom and left.")
    return tuple(side for side in Position.SIDES if side in sides)
