"""An observation as text, and as an image."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.bots.boards import COVERED, Cells

_TILE = 16
# The digits 1 to 8, three dots wide and five high.
_FONT = (
    " #  ### ### # # ### ### ### ###",
    "##    #   # # # #   #     # # #",
    " #  ### ### ### ### ###   # ###",
    " #  #     #   #   # # #   # # #",
    "### ### ###   # ### ###   # ###",
)
_INKS = ("0000ff", "007b00", "ff0000", "00007b", "7b0000", "007b7b", "000000", "7b7b7b")


def as_rows(board: Cells) -> list[str]:
    # COVERED is -1, so it picks the last symbol.
    return [row.tobytes().decode() for row in np.frombuffer(b"012345678#", np.uint8)[board]]


def as_image(board: Cells) -> NDArray[np.uint8]:
    height, width = board.shape
    return _tiles()[board].swapaxes(1, 2).reshape(height * _TILE, width * _TILE, 3)


@cache
def _tiles() -> NDArray[np.uint8]:
    tiles = np.full((10, _TILE, _TILE, 3), 128, np.uint8)
    tiles[:, 1:, 1:] = 230
    tiles[COVERED, 1:, 1:] = 140, 160, 190
    dots = np.array([[dot == "#" for dot in row] for row in _FONT]).repeat(2, 0).repeat(2, 1)
    for index, ink in enumerate(_INKS):
        tiles[index + 1, 3:13, 5:11][dots[:, 8 * index : 8 * index + 6]] = list(bytes.fromhex(ink))
    return tiles
