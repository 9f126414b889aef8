"""Cuts a picture into the squares of a lattice, and finds which of them look alike."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from app.formats.pictures.labels import DIGITS, chance_of
from app.formats.pictures.lattice import Floats, Lattice

SIDE = 26  # Every square is resampled to this many pixels,
RIM = 3  # and keeps this many of its neighbours' on each side.
PATCH = SIDE + 2 * RIM

# Root mean square differences, in levels of 255, within which two squares are alike.
_SAME_LOOK = 6
_SAME_COLOUR = 7
_MOST_GROUPS = 400
_MOST_MODELS = 50


@dataclass(frozen=True, slots=True)
class Likeness:
    """Each array has a value for each square. Squares that are alike share a number."""

    looks: NDArray[np.intp]
    colours: NDArray[np.intp]  # Of the background, whatever glyph stands on it.
    traits: Floats


def cut_squares(picture: Image.Image, lattice: Lattice) -> NDArray[np.uint8]:
    """An array of rows, columns, `PATCH`, `PATCH` and RGB. It is black beyond the picture."""
    rim_x, rim_y = lattice.pitch_x * RIM / SIDE, lattice.pitch_y * RIM / SIDE
    left, top, right, bottom = np.add(lattice.box, (-rim_x, -rim_y, rim_x, rim_y)).tolist()
    x, y = math.floor(left), math.floor(top)
    part = picture.crop((x, y, math.ceil(right), math.ceil(bottom))).resize(
        (lattice.columns * SIDE + 2 * RIM, lattice.rows * SIDE + 2 * RIM),
        Image.Resampling.BICUBIC,
        (left - x, top - y, right - x, bottom - y),
        reducing_gap=2,
    )
    return sliding_window_view(np.asarray(part), (PATCH, PATCH, 3))[::SIDE, ::SIDE, 0]


def compare(patches: NDArray[np.uint8], shown: Floats, alone: Floats) -> Likeness:
    """`shown` is how much of each square lies inside the picture, and `alone` is its chances."""
    inner = patches[:, :, RIM:-RIM, RIM:-RIM]
    halves = [inner[:, :, y::2, x::2] for y in (0, 1) for x in (0, 1)]
    small = sum(halves[1:], halves[0].astype(np.float32)) / np.float32(4)
    face = small[:, :, 1:-1, 1:-1].reshape(*shown.shape, -1, 3)
    colour = np.sort(face, axis=2)[:, :, face.shape[2] // 2]
    looks, colours = group(small, _SAME_LOOK), group(colour, _SAME_COLOUR)
    spreads = [
        np.abs(small - colour[:, :, None, None]).mean(axis=(2, 3, 4)),
        np.abs(face - colour[:, :, None]).mean(axis=(2, 3)),
    ]
    counts = [np.bincount(groups.ravel())[groups].clip(max=50) for groups in (looks, colours)]
    # In most looks a 0 is a number without its digit, and a covered cell a flag without its flag.
    borders = small[:, :, np.pad(np.zeros((SIDE // 2 - 4,) * 2, bool), 2, constant_values=True)]
    distances = [
        _distance(part, chance_of(alone, labels) > 0.8)
        for part in (borders, colour)
        for labels in (DIGITS, "F")
    ]
    traits = [shown, *np.log1p([*spreads, *counts, *_colour_steps(colour)]) / 3, *distances]
    return Likeness(looks, colours, np.stack(traits, axis=-1, dtype=np.float32))


def _distance(values: Floats, models: NDArray[np.bool_]) -> Floats:
    """How far each square is from the nearer of some model squares: 0 to 2, or -1 with none."""
    if not models.any():
        return np.full(models.shape, -1.0)
    points = values.reshape(*models.shape, -1) - np.float32(128)
    chosen = points[models][:: math.ceil(models.sum() / _MOST_MODELS)]
    squares = (points**2).sum(-1, keepdims=True) - 2 * points @ chosen.T + (chosen**2).sum(-1)
    # The very nearest may be a digit of the page's text, so a fifth of the models are passed over.
    near = np.sort(squares)[..., len(chosen) // 5].clip(0) / points.shape[-1]
    distance: Floats = np.log1p(np.sqrt(near)) / 3
    return distance


def _colour_steps(colour: Floats) -> list[Floats]:
    """The least and the greatest change of colour to the neighbours across, down and diagonally."""
    padded = np.pad(colour, ((1, 1), (1, 1), (0, 0)), "reflect")
    steps = np.abs(sliding_window_view(padded, (3, 3), (0, 1)) - colour[..., None, None]).max(
        axis=2
    )
    kinds = steps[:, :, 1:2, ::2], steps[:, :, ::2, 1:2], steps[:, :, ::2, ::2]
    return [extreme(kind, axis=(2, 3)) for kind in kinds for extreme in (np.min, np.max)]


def group(values: Floats, within: float) -> NDArray[np.intp]:
    """Give each square the number of the first square that is close to it."""
    points = values.reshape(values.shape[0] * values.shape[1], -1) - np.float32(128)
    norms, limit = np.einsum("ij,ij->i", points, points), within**2 * points.shape[1]
    groups, free = np.arange(len(points)), np.ones(len(points), bool)
    # In a shuffled order the large groups come first, so the cap leaves out only rare looks.
    leaders = (index for index in np.random.default_rng(0).permutation(len(points)) if free[index])
    for _, leader in zip(range(_MOST_GROUPS), leaders, strict=False):
        close = free & (norms - 2 * (points @ points[leader]) + norms[leader] < limit)
        groups[close], free[close] = leader, False
    return groups.reshape(values.shape[:2])
