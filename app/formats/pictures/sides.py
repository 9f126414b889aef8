"""Decides past which sides a board goes on."""

import numpy as np

from app.formats.pictures.finding import Sighting
from app.formats.pictures.labels import CELLS, CUT, HIDDEN, LABELS, OUTSIDE, chance_of
from app.formats.pictures.lattice import Floats
from app.formats.pictures.phones import sides_at_bars
from app.formats.pictures.rules import RIMS, Board, conflicts
from app.formats.pictures.squares import RIM, SIDE

# The quarter turns anticlockwise that bring each side to the bottom.
_TURNS = {"bottom": 0, "left": 1, "top": 2, "right": 3}
_FLUSH = 0.15  # A side this near the picture's edge, in cells, has no room to show a frame.
_PERHAPS_CUT = 0.2  # The mean chance that the squares past a side are parts of cells.
_SAME_PART = 7  # A root mean square difference, in levels of 255.
_MOST_COMPARED = 300


def cut_sides(sighting: Sighting, board: Board, size: tuple[int, int], usual: bool) -> list[str]:
    """`size` is the picture's, and `usual` says that whole boards often have this one's shape."""
    lattice = sighting.board
    left, top, right, bottom = lattice.box
    gaps = {
        "top": top / lattice.pitch_y,
        "right": (size[0] - right) / lattice.pitch_x,
        "bottom": (size[1] - bottom) / lattice.pitch_y,
        "left": left / lattice.pitch_x,
    }
    flush = {side for side, gap in gaps.items() if gap < _FLUSH}
    cut = {
        side
        for side, beyond in _beyond(sighting).items()
        if gaps[side] < -0.12
        or chance_of(beyond, CUT + CELLS).mean() > 0.5
        or (_FLUSH <= gaps[side] < 1 and _ends_in_cells(sighting, board, side, gaps[side]))
    }
    for side in RIMS:
        # Numbers that lack mines show a cut too. Beside a frame, one may be a misreading.
        others = set(RIMS) - {side}
        explained = conflicts(board, others).sum() - conflicts(board, RIMS).sum()
        if explained >= (1 if side in flush else 2):
            cut.add(side)
    # A board that is cut on one side is scrolled, so less evidence will do for the others.
    if cut:
        cut |= {
            side
            for side, beyond in _beyond(sighting).items()
            if chance_of(beyond, CUT + CELLS + HIDDEN).mean() > _PERHAPS_CUT
        }
        cut |= sides_at_bars(lattice, size)
    # A side with no frame or margin past it is whole only if the board has a usual size.
    if cut or not usual:
        cut |= flush | set(unclear_sides(sighting))
    return [side for side in RIMS if side in cut]


def unclear_sides(sighting: Sighting) -> list[str]:
    """The sides where the board may have more or fewer lines of cells than were read."""
    cells = sighting.rows, sighting.columns
    clear = chance_of(sighting.alone[cells], CELLS) > 0.5
    bare_zeros = ~clear & (chance_of(sighting.chances[cells], "0") > 0.5)
    unclear = []
    for side, beyond in _beyond(sighting).items():
        # Cells with no borders are counted by the pitch of the few clear ones, which cannot be
        # trusted far beyond those. A rim of 0s with no borders may be only the page.
        clear_lines = np.rot90(clear, _TURNS[side])[::-1].any(axis=1)
        is_guessed = clear_lines.argmax() > 2 * clear_lines.sum() or bare_zeros[RIMS[side]].all()
        if is_guessed or chance_of(beyond, CELLS + HIDDEN).mean() > 0.1:
            unclear.append(side)
    return unclear


def _ends_in_cells(sighting: Sighting, board: Board, side: str, gap: float) -> bool:
    """Does the strip between a side and the picture's edge repeat parts of the board's cells?"""
    turns = _TURNS[side]
    on_board = np.zeros(sighting.patches.shape[:2], bool)
    on_board[sighting.rows, sighting.columns] = True
    on_board = np.rot90(on_board, turns)
    squares = np.rot90(np.rot90(sighting.patches, turns), turns, axes=(2, 3))
    parts = squares[:, :, RIM + 1 : RIM + int(gap * SIDE) - 1, RIM:-RIM]
    strip = parts[1:][on_board[:-1] & ~on_board[1:]].astype(np.float32)
    if not strip.size:
        return False
    cells, symbols = parts[on_board].astype(np.float32), np.rot90(board, turns)
    # A bare page can look just like opened cells. If covered cells stop at it, it is the page.
    if strip.std(axis=(0, 1, 2)).max() < _SAME_PART and (symbols[-1] == "#").any():
        cells = cells[symbols.ravel() == "#"]
    cells = cells[-_MOST_COMPARED:]
    nearest = [np.square(cells - part).mean(axis=(1, 2, 3)).min() for part in strip]
    return bool(np.sqrt(np.median(nearest)) < _SAME_PART)


def _beyond(sighting: Sighting) -> dict[str, Floats]:
    """The chances of the squares that run along each side, just off the board."""
    rows, columns = sighting.chances.shape[:2]
    padded = np.zeros((rows + 2, columns + 2, len(LABELS)))
    padded[..., LABELS.index(OUTSIDE)] = 1
    padded[1:-1, 1:-1] = sighting.chances
    ys, xs = sighting.rows, sighting.columns
    ringed = padded[ys.start : ys.stop + 2, xs.start : xs.stop + 2]
    return {side: ringed[rim][1:-1] for side, rim in RIMS.items()}
