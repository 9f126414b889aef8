"""Finds grids in a picture, from the way that its edges repeat."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import chain, product
from operator import itemgetter
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageChops

from app.formats.pictures.lattice import Floats, Lattice, best_rectangle

_Guess: TypeAlias = tuple[tuple[int, int, int, int], float, float]  # A box, and its two pitches.

_SMALLEST_PITCH = 9
_GUESSES = 3
_WINDOWS = 5  # How many windows give a guess.
_SMALLEST_WINDOW = 256
_BAND = 8  # Edges are averaged over this many pixels along their length.
# A faint line between two tiles must count nearly as much as the edge of a black letter.
_STRENGTH = [round(255 * (1 - np.exp(-max(0, step - 1) / 24))) for step in range(256)]


def guess_grids(picture: Image.Image) -> Iterator[Lattice]:
    """Grids, each over the part of the picture where it fits best. Most will be wrong."""
    pitches = np.exp(np.arange(np.log(_SMALLEST_PITCH), np.log(min(picture.size) / 3), 0.002))
    if not len(pitches):
        return
    # The level edges are transposed, so that the same functions serve both directions.
    upright, level = (
        _steps(picture, 1, 0),
        _steps(picture, 0, 1).transpose(Image.Transpose.TRANSPOSE),
    )
    every = [np.asarray(edges.reduce((1, _BAND)), np.float32) for edges in (upright, level)]
    # Long and short edges are also searched apart. The page's text can drown a board's grid lines,
    # and a frame can drown the digits of a board that has no lines.
    long = [_long_edges(bands) for bands in every]
    short = [bands - lines for bands, lines in zip(every, long, strict=True)]
    searches = [
        _page_wide(every, pitches),
        _local(long, pitches),
        _page_wide(long, pitches),
        _page_wide(short, pitches),
        _local(every, pitches),
    ]
    for box, pitch_x, pitch_y in chain(*searches):
        yield _fit(upright, level, box, pitch_x, pitch_y).around(box, 0, picture.size)


def _page_wide(bands: Sequence[Floats], pitches: Floats) -> Iterator[_Guess]:
    for pitch_x, pitch_y in _likely_pitches(bands, pitches):
        yield _locate(bands, pitch_x, pitch_y), pitch_x, pitch_y


def _local(bands: Sequence[Floats], pitches: Floats) -> Iterator[_Guess]:
    """Guesses from overlapping windows, because a busy page drowns a small board's edges."""
    width, height = bands[0].shape[1], bands[1].shape[1]
    step = max(_SMALLEST_WINDOW // 2, max(width, height) // 12)
    side, found = 2 * step, []
    pitches = pitches[pitches < side / 4]
    for x, y in product(range(0, width - step, step), range(0, height - step, step)):
        window = [
            edges[across // _BAND : (across + side) // _BAND, along : along + side]
            for edges, along, across in [(bands[0], x, y), (bands[1], y, x)]
        ]
        scores = _periodicity(window[0], pitches) * _periodicity(window[1], pitches)
        found.append((scores.max(), float(pitches[scores.argmax()]), x, y, window))
    # Only the best window of each pitch is kept, or one large table would take every place.
    best = {round(entry[1]): entry for entry in sorted(found, key=itemgetter(0))}
    for _, pitch, x, y, window in nlargest(_WINDOWS, best.values(), key=itemgetter(0)):
        left, top, right, bottom = _locate(window, pitch, pitch)
        yield (x + left, y + top, x + right, y + bottom), pitch, pitch


def _long_edges(bands: Floats) -> Floats:
    """The part of each edge that runs on through four bands."""

    def spread(values: Floats, extreme: np.ufunc) -> Floats:
        pairs = extreme(values[:-1], values[1:])
        fours: Floats = extreme(pairs[:-2], pairs[2:])
        return fours

    return spread(spread(np.pad(bands, ((3, 3), (0, 0))), np.minimum), np.maximum)


def _likely_pitches(bands: Sequence[Floats], pitches: Floats) -> Iterator[tuple[float, float]]:
    across, down = (_periodicity(direction, pitches) for direction in bands)
    peaks = _peaks(pitches, np.sqrt(across * down), _GUESSES)
    # A checkerboard repeats best at every second cell.
    halves = [peak / 2 for peak in peaks[:1] if peak > 2 * _SMALLEST_PITCH]
    yield from ((pitch, pitch) for pitch in peaks + halves)
    # Some games stretch their cells to fill the window. If this one does not, one pitch is wrong.
    for x, y in zip(_peaks(pitches, across, 1), _peaks(pitches, down, 1), strict=False):
        if abs(np.log(x / y)) > 0.02:
            yield from [(x, x), (y, y), *[(x, y)] * bool(abs(np.log(x / y)) < 0.4)]


def _steps(picture: Image.Image, dx: int, dy: int) -> Image.Image:
    """How much each pixel differs from the one before it."""
    before = ImageChops.offset(picture, dx, dy)
    steps = ImageChops.difference(picture, before).convert("L").point(_STRENGTH)
    steps.paste(0, (0, 0, dx or steps.width, dy or steps.height))  # `offset` wraps around.
    return steps


def _periodicity(bands: Floats, pitches: Floats) -> Floats:
    """For each pitch, how much better the edges match at its multiples than between them."""
    # Summing bands strengthens long lines, such as a grid's, against text.
    strips = np.add.reduceat(bands, np.arange(0, len(bands), 4))
    size = 2 << strips.shape[1].bit_length()
    power = (np.abs(np.fft.rfft(strips, size)) ** 2).sum(axis=0)
    # The blur forgives games that round each cell's place to a whole pixel.
    match = np.convolve(np.fft.irfft(power)[: size // 2], [0.25, 0.5, 0.25], "same")
    lags = np.arange(len(match))
    multiples = np.arange(1, 6)[:, None] * pitches
    between = [np.interp(multiples + way * pitches, lags, match) for way in (-0.4, -0.2, 0.2, 0.4)]
    scores: Floats = (np.interp(multiples, lags, match) - np.mean(between, axis=0)).sum(axis=0)
    return scores.clip(0)


def _peaks(pitches: Floats, scores: Floats, count: int) -> list[float]:
    highest_near = sliding_window_view(np.pad(scores, 20), 41).max(axis=1)
    peaks = np.flatnonzero((scores == highest_near) & (scores > 0))
    return [float(pitches[peak]) for peak in peaks[np.argsort(-scores[peaks])][:count]]


def _locate(bands: Sequence[Floats], pitch_x: float, pitch_y: float) -> tuple[int, int, int, int]:
    """The box in which edges repeat at this pitch, both across and down."""
    width, height = bands[0].shape[1], bands[1].shape[1]
    columns, rows = round(width / pitch_x), round(height / pitch_y)
    across = _repetition(bands[0], pitch_x, (columns, rows))
    down = _repetition(bands[1], pitch_y, (rows, columns)).T
    strength = np.sqrt(_blurred(across) * _blurred(down))
    ys, xs = best_rectangle(strength - 0.25 * _blurred(strength).max())
    left, right = (column * width // columns for column in (xs.start, xs.stop))
    top, bottom = (row * height // rows for row in (ys.start, ys.stop))
    return left, top, right, bottom


def _repetition(bands: Floats, pitch: float, size: tuple[int, int]) -> Floats:
    """A small map of where an edge has another one pitch away, and none a little short of that."""
    whole, short = round(pitch), round(0.7 * pitch)
    first, width = bands[:, :-whole], bands.shape[1] - whole
    gain = np.minimum(first, bands[:, whole:]) - np.minimum(first, bands[:, short : short + width])
    centred = np.pad(gain, ((0, 0), (whole // 2, whole - whole // 2)))
    return np.asarray(Image.fromarray(centred).resize(size, Image.Resampling.BOX))


def _blurred(values: Floats) -> Floats:
    padded = np.pad(values, 1, "edge")
    rows = padded[:-2] + padded[1:-1] + padded[2:]
    return ((rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9).clip(0)


def _fit(
    upright: Image.Image, level: Image.Image, box: tuple[int, ...], pitch_x: float, pitch_y: float
) -> Lattice:
    """One square of the grid, of about these pitches, that lies on the edges in a box."""
    left, top, right, bottom = box
    reach = round(pitch_x / 4)
    across, down = (
        np.asarray(edges.crop((x0 - reach, y0, x1 + reach, y1)).reduce((1, reach)), np.float32)
        for edges, (x0, y0, x1, y1) in [(upright, box), (level, (top, left, bottom, right))]
    )
    pitch_x, pitch_y = _exact_pitch(across, pitch_x), _exact_pitch(down, pitch_y)
    # Cells are square unless clearly not, and the box's longer side measures them better.
    width, height = right - left, bottom - top
    if abs(pitch_x / pitch_y - 1) * min(width, height) < 0.05 * pitch_x:
        pitch_x = pitch_y = pitch_x if width > height else pitch_y
    x, y = left - reach + _line(across, pitch_x), top - reach + _line(down, pitch_y)
    return Lattice(x, y, pitch_x, pitch_y, 1, 1)


def _exact_pitch(bands: Floats, pitch: float) -> float:
    """Every edge helps to measure the pitch, a glyph's too."""
    profile = bands.mean(axis=0)
    size = 32 << len(profile).bit_length()
    power = np.abs(np.fft.rfft(profile - profile.mean(), size)) ** 2
    pitches = pitch * np.linspace(0.98, 1.02, 401)
    harmonics = np.arange(1, min(9, pitch / 2))[:, None] * size / pitches
    return float(pitches[np.interp(harmonics, np.arange(len(power)), power).sum(axis=0).argmax()])


def _line(bands: Floats, pitch: float) -> float:
    """The place of a grid line. Only edges as long as a cell count: the stem of a 1 is shorter."""
    lines = _long_edges(bands).sum(axis=0)
    turn = lines @ np.exp(2j * np.pi * np.arange(len(lines)) / pitch)
    return float(np.angle(turn)) / (2 * np.pi) * pitch
