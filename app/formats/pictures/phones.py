"""On a phone, a large board scrolls under the bars at the top and the bottom of the screen."""

import numpy as np
from numpy.typing import NDArray

from app.formats.pictures.labels import HIDDEN, chance_of
from app.formats.pictures.lattice import Floats, Lattice

_SHAPE = 1.95  # Most phones' screens are at least this many times as tall as they are wide.
_BAR = 0.11  # The share of that height that the bars at one end take.


def rows_under_toolbar(
    lattice: Lattice, chances: Floats, size: tuple[int, int]
) -> NDArray[np.bool_]:
    """The rows that show through a toolbar. Its icons and text give it away by hiding squares."""
    width, height = size
    middles = lattice.top + (np.arange(lattice.rows) + 0.5) * lattice.pitch_y
    rows = (middles < _BAR * height) & (height >= _SHAPE * width)
    return rows & (chance_of(chances[rows], HIDDEN) > 0.3).any()


def sides_at_bars(board: Lattice, size: tuple[int, int]) -> set[str]:
    """The sides that reach a bar. A bar in the board's own colour cuts it without a trace."""
    width, height = size
    if height < _SHAPE * width:
        return set()
    _, top, _, bottom = board.box
    gaps = {"top": top, "bottom": height - bottom}
    return {side for side, gap in gaps.items() if gap < _BAR * height + board.pitch_y}
