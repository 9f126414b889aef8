"""Cells and their neighbours."""

from typing import NamedTuple

MAX_SIDE = 200


class Cell(NamedTuple):
    """A column and a row, from 0 at the top left."""

    x: int
    y: int
