"""Reads the classic mine counter: three red seven-segment digits above the board's left half."""

import numpy as np
from PIL import Image

from app.formats.pictures.lattice import Floats, Lattice, best_rectangle

_CELL = 32  # The header is resampled to this many pixels a cell.
_HEADER = 4  # Its height, in cells.
# The lit segments of each character, lettered clockwise from the top, and then the middle.
SEGMENTS = {
    "0": "abcdef", "1": "bc", "2": "abdeg", "3": "abcdg", "4": "bcfg", "5": "acdfg",
    "6": "acdefg", "7": "abc", "8": "abcdefg", "9": "abcdfg", "-": "g",
}  # fmt: skip
_CHARACTERS = {lit: character for character, lit in SEGMENTS.items()}
# A line across each segment, and two points that are never lit: left, top, right and bottom as
# shares of a digit.
_PROBES = {
    "a": (0.5, 0, 0.5, 0.13), "b": (0.75, 0.27, 1, 0.27), "c": (0.75, 0.73, 1, 0.73),
    "d": (0.5, 0.87, 0.5, 1), "e": (0, 0.73, 0.25, 0.73), "f": (0, 0.27, 0.25, 0.27),
    "g": (0.5, 0.44, 0.5, 0.56), "x": (0.5, 0.28, 0.5, 0.28), "y": (0.5, 0.72, 0.5, 0.72),
}  # fmt: skip
_DIGIT_WIDTH = 0.84  # As a share of the distance between digits.


def read_counter(picture: Image.Image, board: Lattice) -> int | None:
    """The number shown, or None unless every segment is clearly lit or dark."""
    columns = min(board.columns // 2, 12)
    box = board.part(slice(-_HEADER, 0), slice(-1, columns)).box
    header = picture.crop((round(box[0]), round(box[1]), round(box[2]), round(box[3])))
    pixels = np.asarray(header.resize(((columns + 1) * _CELL, _HEADER * _CELL)), np.float32)
    red, others = pixels[..., 0], pixels[..., 1:].max(axis=-1)
    glow = (red > 140) & (red > 2 * others)
    lit = red[best_rectangle(glow - 0.03)]
    if len(lit) < 0.7 * _CELL:
        return None
    # A leading minus or 1 does not light the left of its place, so the lit area is narrower.
    steps = (lit.shape[1] / (2 + first) for first in (_DIGIT_WIDTH, 0.72, 0.22))
    texts = {_spell(lit, step) for step in steps if 0.52 < step / len(lit) < 0.8}
    numbers = [int(text) for text in texts if text.removeprefix("-").isdigit()]
    return numbers[0] if len(numbers) == 1 else None


def _spell(lit: Floats, step: float) -> str:
    """The three characters that end at the right of the lit area, with ? for an unclear one."""
    height, width = len(lit), _DIGIT_WIDTH * step
    levels = np.pad(lit / np.percentile(lit, 95), ((0, 0), (height, 0)))
    text = ""
    for place in (2, 1, 0):
        left = levels.shape[1] - place * step - width
        segments = ""
        for name, (x0, y0, x1, y1) in _PROBES.items():
            ys = slice(int(y0 * height), int(y1 * height) + 1)
            level = levels[ys, int(left + x0 * width) : int(left + x1 * width) + 1].max()
            segments += name if level > 0.68 else "?" if level > 0.58 else ""
        text += _CHARACTERS.get(segments, "?")
    return text
