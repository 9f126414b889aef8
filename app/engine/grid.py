"""Sizes, cells and their neighbours.

A `cell` is always a `Cell(x, y)`, as callers give and get it. Inside the engine and the solver a
cell goes by its `index`, an integer that counts the cells in reading order from 0.
"""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from app.arguments import integer
from app.errors import InvalidRequest

MAX_SIDE = 200
_FIRST_DIG_ROOM = 9


class Cell(NamedTuple):
    """A column and a row, from 0 at the top left."""

    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Size:
    """A board's sides and mines. Raises InvalidRequest if a first dig would have no room."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        for field in "width", "height", "mines":
            object.__setattr__(self, field, integer(field, getattr(self, field)))
        for field, side in ("width", self.width), ("height", self.height):
            if not 1 <= side <= MAX_SIDE:
                raise InvalidRequest(f"`{field}` must be from 1 to {MAX_SIDE}.", field=field)
        most = self.width * self.height - _FIRST_DIG_ROOM
        if not 1 <= self.mines <= most:
            allowed = f"takes from 1 to {most} mines" if most > 0 else "is too small for a mine"
            raise InvalidRequest(
                f"A {self.width}×{self.height} board {allowed}: the first dig needs "
                f"{_FIRST_DIG_ROOM} safe cells.",
                field="mines",
            )

    def transposed(self) -> "Size":
        """`EXPERT.transposed()` is portrait expert."""
        return Size(self.height, self.width, self.mines)


BEGINNER = Size(9, 9, 10)
INTERMEDIATE = Size(16, 16, 40)
EXPERT = Size(30, 16, 99)
CLASSIC_SIZES: Mapping[str, Size] = MappingProxyType(
    {"beginner": BEGINNER, "intermediate": INTERMEDIATE, "expert": EXPERT}
)


def cell_at(index: int, width: int) -> Cell:
    y, x = divmod(operator.index(index), operator.index(width))
    return Cell(x, y)


def index_of(cell: tuple[int, int], width: int) -> int:
    x, y = cell
    return operator.index(y) * operator.index(width) + operator.index(x)


def neighbours(index: int, width: int, height: int) -> Sequence[int]:
    """The indices around a cell, in reading order.

    >>> list(neighbours(0, 3, 3))
    [1, 3, 4]
    """
    index, width, height = operator.index(index), operator.index(width), operator.index(height)
    y, x = divmod(index, width)
    if 0 < x < width - 1 and 0 < y < height - 1:
        up, down = index - width, index + width
        return (up - 1, up, up + 1, index - 1, index + 1, down - 1, down, down + 1)
    return [
        row * width + column
        for row in (y - 1, y, y + 1)
        if 0 <= row < height
        for column in (x - 1, x, x + 1)
        if 0 <= column < width and (column != x or row != y)
    ]


def split_rows(cells: bytes, width: int) -> list[str]:
    text = cells.decode()
    return [text[start : start + width] for start in range(0, len(text), width)]
