"""Finds a board in a picture: which grid it lies on, and how far it reaches."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from app.engine import MAX_SIDE
from app.errors import UnreadablePicture
from app.formats.pictures.labels import CELLS, CUT, DIGITS, LABELS, OUTSIDE, chance_of
from app.formats.pictures.lattice import Floats, Lattice, best_rectangle
from app.formats.pictures.networks import group_means, name_alone, name_in_context
from app.formats.pictures.periods import guess_grids
from app.formats.pictures.phones import rows_under_toolbar
from app.formats.pictures.squares import Likeness, compare, cut_squares

_SAMPLE = 12  # A guessed grid is judged by at most this many squares each way.
_MARGIN = 4  # How many squares around the board are looked at.
_WHOLE = 0.8  # A cell is left out unless this share of it lies in the picture.
_STEADY = 0.05  # A lattice that is off by less than this share of a cell is left as it is.
_EXCLUDED = -10  # A score that keeps a square out of the board.
_MOST_PASSES = 7
_MOST_CELLS = 15_000
_LEAST_MERIT = 20.0  # About that of 4×4 clear cells.
_AMPLE_MERIT = 150.0  # A guess this good ends the search.


@dataclass(frozen=True, slots=True)
class Sighting:
    """A board and the squares around it. `rows` and `columns` say which squares are the board."""

    lattice: Lattice
    patches: NDArray[np.uint8]
    alone: Floats  # Each square's chances from its own pixels,
    chances: Floats  # and in its context.
    likeness: Likeness
    rows: slice
    columns: slice

    @property
    def board(self) -> Lattice:
        return self.lattice.part(self.rows, self.columns)


def find_board(picture: Image.Image, guesses: int | None = None) -> Sighting:
    """Look around the best of so many guessed grids, until its place and size are steady."""
    board = _best_grid(picture, guesses)
    for _ in range(_MOST_PASSES):
        if board.rows * board.columns > _MOST_CELLS or max(board.rows, board.columns) > MAX_SIDE:
            raise UnreadablePicture(
                f"The grid in the picture is too large. The most is {_MOST_CELLS:,} cells, and "
                f"{MAX_SIDE} a side. Crop it."
            )
        sighting, phases = _look(picture, board.around(board.box, _MARGIN, picture.size))
        board, shift = _aligned(sighting.board, phases[sighting.rows, sighting.columns])
        unseen = _unseen(sighting, picture.size)
        if unseen.any():
            # Look further that way, by half the board's size.
            reach = unseen * (-1, -1, 1, 1) * max(board.rows, board.columns) / 2 * board.pitch_x
            board = board.around((board.box + reach).tolist(), 0, picture.size)
        elif shift < _STEADY:
            return sighting
    if unseen.any():
        raise UnreadablePicture("The picture has a grid, but its edges could not be found.")
    return sighting


def _best_grid(picture: Image.Image, guesses: int | None) -> Lattice:
    best, best_merit = None, _LEAST_MERIT
    for guess in islice(guess_grids(picture), guesses):
        merit, grid = _judge(picture, guess)
        if merit > best_merit:
            best, best_merit = grid, merit
        if merit > _AMPLE_MERIT:
            break
    if best is None:
        raise UnreadablePicture(
            "No grid of Minesweeper cells was found. The picture must be a screenshot, not a "
            "photograph, with at least 4×4 cells of 12 pixels or more."
        )
    return best


def _unseen(sighting: Sighting, size: tuple[int, int]) -> NDArray[np.bool_]:
    """For each side of the board's box, whether squares just past it are still to be seen."""
    board = sighting.board
    beyond = np.subtract(board.around(board.box, 2, size).box, sighting.lattice.box)
    return beyond * (-1, -1, 1, 1) > min(board.pitch_x, board.pitch_y) / 2


def _judge(picture: Image.Image, guess: Lattice) -> tuple[float, Lattice]:
    """A guessed grid's merit, which grows with its clear cells, and the grid moved onto them."""

    def middle(count: int) -> slice:
        return slice(max(0, count - _SAMPLE) // 2, min(count, (count + _SAMPLE) // 2))

    sample = guess.part(middle(guess.rows), middle(guess.columns))
    for _ in range(3):
        chances, phases = name_alone(cut_squares(picture, sample))
        sample, shift = _aligned(sample, phases)
        if shift < _STEADY or np.abs(phases).mean() < 0.05:
            break
    # A glyph is better evidence than a plain square, which a table or a tiled wall has too.
    evidence = chance_of(chances, CELLS) ** 4 + 3 * chance_of(chances, DIGITS + "F") ** 4
    merit = evidence.sum() * np.sqrt(guess.rows * guess.columns / evidence.size)
    return float(merit * evidence.mean() ** 0.5), sample.around(guess.box, 0, picture.size)


def _look(picture: Image.Image, lattice: Lattice) -> tuple[Sighting, NDArray[np.complex64]]:
    patches, shown = cut_squares(picture, lattice), lattice.shown((0, 0, *picture.size))
    alone, phases = name_alone(patches)
    likeness = compare(patches, shown, alone)
    chances = name_in_context(alone, likeness)
    # The network knows that a square is cut, but the picture's size says exactly by how much.
    cut = shown < _WHOLE
    chances[cut, LABELS.index(CUT)] = 1 - chance_of(chances[cut], OUTSIDE)
    chances[cut, : LABELS.index(CUT)] = 0
    cut |= rows_under_toolbar(lattice, chances, picture.size)[:, None]
    return Sighting(
        lattice, patches, alone, chances, likeness, *_extent(alone, chances, cut)
    ), phases


def _extent(alone: Floats, chances: Floats, cut: NDArray[np.bool_]) -> tuple[slice, slice]:
    """The rows and columns of the rectangle that best holds the cells, and no cut square."""
    is_cell = 1 - chance_of(chances, CUT + OUTSIDE)
    scores = is_cell - 0.5 - _unlikeness(alone, chances)
    # A 0 with no borders looks like the page, so a few of them must not pull a toolbar in.
    bare_zero = chance_of(chances, "0") * chance_of(alone, OUTSIDE) > 0.5
    scores = np.where(bare_zero, np.minimum(scores, scores / 4), scores)
    scores[cut] = _EXCLUDED
    # A line with no cell, right across the rectangle, lies between two boards.
    part = best_rectangle(scores)
    empty_rows, empty_columns = (is_cell[part].mean(axis=axis) < 0.15 for axis in (1, 0))
    scores[part][empty_rows[:, None] | empty_columns] = _EXCLUDED
    return best_rectangle(scores)


def _unlikeness(alone: Floats, chances: Floats) -> Floats:
    """How much less each square looks like a cell than the others of its label do.

    Where a game draws its covered cells clearly, a bare square is the page, whatever its context.
    """
    clear = chance_of(alone, CELLS)[..., None]
    shortfall: Floats = 0.7 * (group_means(clear, chances.argmax(axis=-1)) - clear).clip(0)
    return shortfall[..., 0]


def _aligned(lattice: Lattice, phases: NDArray[np.complex64]) -> tuple[Lattice, float]:
    """The lattice moved and stretched onto the cells, and the farthest that a square moved."""
    # Weighting by length silences the squares that show no cell.
    votes = phases * np.abs(phases)
    x, drift_x = _offsets(votes[..., 0].sum(axis=0))
    y, drift_y = _offsets(votes[..., 1].sum(axis=1))
    moved = replace(
        lattice,
        left=lattice.left - x * lattice.pitch_x,
        top=lattice.top - y * lattice.pitch_y,
        pitch_x=lattice.pitch_x * (1 - drift_x / lattice.columns),
        pitch_y=lattice.pitch_y * (1 - drift_y / lattice.rows),
    )
    return moved, max(abs(x), abs(x + drift_x), abs(y), abs(y + drift_y))


def _offsets(phases: NDArray[np.complex64]) -> tuple[float, float]:
    """In cells: how far off a line of squares is at its start, and how much further at its end."""
    drifts = np.linspace(-1, 1, 81) * min(0.5, 0.02 * len(phases))
    along = (np.arange(len(phases)) + 0.5) / len(phases)
    sums = np.exp(-2j * np.pi * drifts[:, None] * along) @ phases
    # Edges measure a grid more exactly than the network does, so only a clear drift is corrected.
    best = (np.abs(sums) * (1 - 0.5 * drifts**2)).argmax()
    if abs(drifts[best]) < 2 * _STEADY:
        best = np.abs(drifts).argmin()
    return float(np.angle(sums[best]) / (2 * np.pi)), float(drifts[best])
