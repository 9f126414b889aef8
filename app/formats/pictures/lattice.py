"""A grid of equal squares laid over a picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Box: TypeAlias = Sequence[float]  # Left, top, right and bottom, in pixels.

_SLIVER = 0.1  # A square that shows less than this share of its width or height is left out.


@dataclass(frozen=True, slots=True)
class Lattice:
    """`left`, `top` and the pitches, which are the distances between squares, are in pixels."""

    left: float
    top: float
    pitch_x: float
    pitch_y: float
    columns: int
    rows: int

    @property
    def box(self) -> Box:
        width, height = self.columns * self.pitch_x, self.rows * self.pitch_y
        return self.left, self.top, self.left + width, self.top + height

    def part(self, rows: slice, columns: slice) -> "Lattice":
        """The squares in these ranges, which may reach past this lattice."""
        return replace(
            self,
            left=self.left + columns.start * self.pitch_x,
            top=self.top + rows.start * self.pitch_y,
            columns=columns.stop - columns.start,
            rows=rows.stop - rows.start,
        )

    def around(self, box: Box, margin: float, size: tuple[int, int]) -> "Lattice":
        """The squares of this grid that lie within `margin` squares of a box, and in a picture."""

        def span(start: float, pitch: float, low: float, high: float, end: int) -> slice:
            low, high = max(0, low - margin * pitch), min(end, high + margin * pitch)
            first = math.floor((low - start) / pitch + _SLIVER)
            return slice(first, max(first + 1, math.ceil((high - start) / pitch - _SLIVER)))

        return self.part(
            span(self.top, self.pitch_y, box[1], box[3], size[1]),
            span(self.left, self.pitch_x, box[0], box[2], size[0]),
        )

    def shown(self, box: Box) -> Floats:
        """For each square, the share of its width or height, whichever is less, inside a box."""

        def shares(start: float, pitch: float, count: int, low: float, high: float) -> Floats:
            return np.diff(np.clip(start + pitch * np.arange(count + 1), low, high)) / pitch

        return np.minimum.outer(
            shares(self.top, self.pitch_y, self.rows, box[1], box[3]),
            shares(self.left, self.pitch_x, self.columns, box[0], box[2]),
        )


def best_rectangle(scores: Floats) -> tuple[slice, slice]:
    """The rows and columns of the rectangle whose scores have the greatest sum."""
    sums = np.pad(scores.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    best, found = -math.inf, (slice(0, 1), slice(0, 1))
    for top in range(len(scores)):
        strips = sums[top + 1 :] - sums[top]
        gains = strips[:, 1:] - np.minimum.accumulate(strips[:, :-1], axis=1)
        depth, last = divmod(int(gains.argmax()), gains.shape[1])
        if gains[depth, last] > best:
            best, left = gains[depth, last], int(strips[depth, : last + 1].argmin())
            found = slice(top, top + depth + 1), slice(left, last + 1)
    return found
