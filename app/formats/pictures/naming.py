"""Decides what each cell shows, checks that by the game's rules, and says what is in doubt."""

from collections.abc import Callable, Collection

import numpy as np
from numpy.typing import NDArray

from app.formats.pictures.finding import Sighting
from app.formats.pictures.labels import (
    CELLS,
    DIGITS,
    HIDDEN,
    LABELS,
    MINE,
    OUTSIDE,
    SYMBOLS,
    chance_of,
)
from app.formats.pictures.lattice import Floats
from app.formats.pictures.networks import group_means
from app.formats.pictures.rules import (
    Board,
    Mask,
    around,
    conflicts,
    joint_conflicts,
    unopened_by_zero,
)
from app.formats.pictures.squares import RIM, group

_SYMBOLS, _LABELS = np.array(list(SYMBOLS)), np.array(list(LABELS))
_GLYPHS = [label for label in CELLS if label not in "0#"]
_SURE = 0.95
_SURE_COVERED = 0.85  # Less will do, since a covered cell is no clue.
_CONCEIVABLE = 0.01
_MOST_TRIALS = 30
_SAME_FLAG = 25  # A root mean square difference, in levels of 255.


def cell_chances(sighting: Sighting) -> Floats:
    """The chances of the board's cells, tempered where the second network may be too sure."""
    cells = sighting.rows, sighting.columns
    alone, chances = sighting.alone[cells], sighting.chances[cells]

    # The second network rules out rare glyphs, such as an 8, too readily. So the first one
    # outweighs it where it clearly sees another glyph.
    seen, inferred = _LABELS[alone.argmax(axis=-1)], _LABELS[chances.argmax(axis=-1)]
    trust = 0.6 * alone.max(axis=-1) ** 8 * (np.isin(seen, _GLYPHS) & (seen != inferred))
    overruled = (seen[..., None] == _LABELS) - chances
    tempered: Floats = chances + trust[..., None] * overruled

    # Whatever else is odd about a cell counts as a chance that something hides it.
    board = likeliest(tempered)
    chosen = (_symbol_chances(alone) * (board[..., None] == _SYMBOLS)).sum(axis=-1)
    # Seen alone, a digit with no border may be the page's text. That is no doubt about its value.
    unclear = np.isin(inferred, _GLYPHS) & (chosen < 0.7 - 0.65 * chance_of(alone, OUTSIDE))
    odd = unclear | _stray_flags(board, sighting.patches[cells])
    odd |= _stray_zeros(board, sighting.likeness.colours[cells])
    odd |= np.isin(board, ["0", "#"]) & (chance_of(alone, DIGITS) > 0.5)
    # A mine or an unclear glyph beside a hidden cell is most likely an icon on the same button.
    icon = (unclear | (inferred == MINE)) & (around(inferred == HIDDEN) > 0)
    tempered += (0.25 * odd + 0.5 * icon)[..., None] * ((_LABELS == HIDDEN) - tempered)
    return tempered


def _stray_zeros(board: Board, colours: NDArray[np.intp]) -> Mask:
    """0s of a rare colour that no number has, as a plain button over the board gives."""
    zeros = board == "0"
    rare = np.bincount(colours[zeros], minlength=colours.max() + 1)[colours] < zeros.sum() / 3
    stray: Mask = zeros & rare & ~np.isin(colours, colours[np.isin(board, list(DIGITS))])
    return stray


def _stray_flags(board: Board, patches: NDArray[np.uint8]) -> Mask:
    """Flags that look like no other, as a pointer or a pen's mark on a covered cell does."""
    stray: Mask = board == "F"
    if stray.any():
        faces = patches[stray][None, :, 2 * RIM : -2 * RIM, 2 * RIM : -2 * RIM]
        kinds = group(faces.astype(np.float32), _SAME_FLAG)[0]
        stray[board == "F"] = np.bincount(kinds)[kinds] == 1
    return stray


def likeliest(chances: Floats) -> Board:
    """A cell that cannot be seen is taken as covered, which claims nothing about it."""
    odds = _symbol_chances(chances)
    return np.where(odds.sum(axis=-1) < 0.5, "#", _SYMBOLS[odds.argmax(axis=-1)])


def name_cells(
    chances: Floats, looks: NDArray[np.intp], cropped: Collection[str]
) -> tuple[Board, Mask]:
    """The board, and its uncertain cells."""
    odds, first = _symbol_chances(chances), likeliest(chances)
    seen = odds.sum(axis=-1) >= 0.5

    def faults(board: Board) -> Mask:
        return conflicts(board, cropped) | unopened_by_zero(np.where(seen, board, HIDDEN))

    pooled = group_means(odds, looks)
    board = _mended(first, pooled * seen[..., None], looks, faults)
    broken = conflicts(board, cropped)
    # The misread cell may be two steps from the number that fails, or any cell that looks like it.
    suspect = (around(around(broken) > 0) > 0) | np.isin(looks, looks[broken])
    joint = joint_conflicts(board, cropped)
    suspect |= joint | (around(joint) > 0)
    # A cell may have been changed only to suit a 0 beside it that is itself misread.
    suspect |= (board != first) | (around(board != first) > 0) & (board == "0")
    # Cells that look the same are the same, so they vouch for each other.
    sureness = (np.maximum(odds, pooled) * (board[..., None] == _SYMBOLS)).max(axis=-1)
    unsure = sureness < np.where(board == "#", _SURE_COVERED, _SURE)
    return board, unsure | suspect | faults(board)


def _symbol_chances(chances: Floats) -> Floats:
    return np.stack([chance_of(chances, labels) for labels in SYMBOLS.values()], axis=-1)


def _mended(
    board: Board, odds: Floats, looks: NDArray[np.intp], faults: Callable[[Board], Mask]
) -> Board:
    """Try the next likeliest names near each fault, on all the cells of one look at a time."""
    faulty, untried = faults(board), np.where(board[..., None] == _SYMBOLS, 0, odds)
    for _ in range(_MOST_TRIALS):
        near = untried * (faulty | (around(faulty) > 0))[..., None]
        if near.max() < _CONCEIVABLE:
            break
        y, x, symbol = np.unravel_index(near.argmax(), near.shape)
        alike = (looks == looks[y, x]) & (board == board[y, x])
        untried[alike, symbol] = 0
        trial = np.where(alike, _SYMBOLS[symbol], board)
        if (left := faults(trial)).sum() < faulty.sum():
            board, faulty = trial, left
    return board
