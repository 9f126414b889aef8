"""The two small networks that name squares. `python -m training.pictures` makes their weights.

The first sees one square alone, so it knows digits and flags, but often cannot tell a covered cell
from a 0 or from the page. The second settles that from the square's neighbours and look-alikes.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from app.formats.pictures.labels import LABELS
from app.formats.pictures.lattice import Floats
from app.formats.pictures.squares import PATCH, Likeness

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
# The kernel's side, the stride and the channels of each convolution in the first network.
CONVOLUTIONS = ((4, 2, 24), (3, 2, 48), (3, 2, 80), (3, 1, 160))
ROUNDS = 5  # How often the second network passes what it knows between squares.
_BATCH = 128


def name_alone(patches: NDArray[np.uint8]) -> tuple[Floats, NDArray[np.complex64]]:
    """For each square, from its own pixels: the chance of each label, and two phases.

    A phase's angle says how far the square lies right of, or below, a cell; a full turn is one
    cell. Its length is near 0 where the square shows no sign of a cell.
    """
    flat = patches.reshape(-1, PATCH, PATCH, 3)
    # Cells repeat exactly in a lossless picture, and an empty page does in any.
    firsts: dict[bytes, int] = {}
    twins = [firsts.setdefault(patch.tobytes(), index) for index, patch in enumerate(flat)]
    distinct = list(firsts.values())
    outputs = np.empty((len(flat), len(LABELS) + 4), np.float32)
    for start in range(0, len(distinct), _BATCH):
        batch = distinct[start : start + _BATCH]
        values = standardised(flat[batch])
        for layer, (kernel, stride, _) in enumerate(CONVOLUTIONS):
            windows = sliding_window_view(values, (kernel, kernel, values.shape[3]), (1, 2, 3))
            windows = windows[:, ::stride, ::stride]
            values = _dense(f"convolution{layer}", windows.reshape(*windows.shape[:3], -1))
            np.maximum(values, 0, out=values)
        outputs[batch] = _dense("alone", values[:, 0, 0])
    outputs = outputs[twins].reshape(*patches.shape[:2], -1)
    return softmax(outputs[..., :-4]), outputs[..., -4:].view(np.complex64)


def name_in_context(chances: Floats, likeness: Likeness) -> Floats:
    """Better chances than `name_alone` gave."""
    state = _dense("entry", context_inputs(chances, likeness))
    groupings = related_squares(likeness)
    for turn in range(ROUNDS):
        own = np.maximum(state, 0)
        padded = np.pad(own, ((1, 1), (1, 1), (0, 0)))
        beside = padded[:, :-2] + padded[:, 2:]
        heard = [own, beside[1:-1], padded[:-2, 1:-1] + padded[2:, 1:-1], beside[:-2] + beside[2:]]
        heard += [group_means(own, groups) for groups in groupings]
        thought = np.maximum(_dense(f"listen{turn}", np.concatenate(heard, axis=-1)), 0)
        state += _dense(f"update{turn}", thought)
    return softmax(_dense("exit", np.maximum(state, 0)) + np.log(chances + 1e-3))


def standardised(patches: NDArray[np.uint8]) -> Floats:
    """Patches without their mean colour, and with faint ones strengthened."""
    values = patches.reshape(len(patches), -1, 3).astype(np.float32)
    values -= np.full((1, PATCH**2), 1 / PATCH**2, np.float32) @ values
    spread = np.sqrt(np.einsum("ijk,ijk->i", values, values) / values[0].size)
    values /= spread[:, None, None] + 5
    return values.reshape(patches.shape)


def context_inputs(chances: Floats, likeness: Likeness) -> Floats:
    return np.concatenate([chances, 1 + np.log(chances + 1e-3) / 7, likeness.traits], axis=-1)


def related_squares(likeness: Likeness) -> list[NDArray[np.intp]]:
    """Ways to group squares: by row, column, look and colour, and by runs of one colour."""

    def runs(colours: NDArray[np.intp]) -> NDArray[np.intp]:
        starts = np.diff(colours, prepend=-1) != 0
        return np.reshape(np.cumsum(starts) - 1, colours.shape)

    colours = likeness.colours
    return [*np.indices(colours.shape), likeness.looks, colours, runs(colours), runs(colours.T).T]


def group_means(values: Floats, groups: NDArray[np.intp]) -> Floats:
    """For each square, the mean of the values of all the squares in its group."""
    _, members, counts = np.unique(groups, return_inverse=True, return_counts=True)
    ordered = values.reshape(groups.size, -1)[np.argsort(groups, axis=None)]
    sums = np.add.reduceat(ordered, np.cumsum(counts) - counts)
    means: Floats = sums / counts[:, None].astype(np.float32)
    return means[members]


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def _dense(layer: str, values: Floats) -> Floats:
    weights = _weights()
    result = values.reshape(-1, values.shape[-1]) @ weights[f"{layer}.weight"].T
    result += weights[f"{layer}.bias"]
    return result.reshape(*values.shape[:-1], -1)


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS_FILE) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
