"""Turns drawn screenshots into labelled squares."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.formats.pictures.labels import CELLS, CUT, HIDDEN, LABELS, OUTSIDE
from app.formats.pictures.lattice import Floats, Lattice
from app.formats.pictures.networks import name_alone
from app.formats.pictures.squares import Likeness, compare, cut_squares
from training.pictures import chrome, fonts, scenes
from training.pictures.scenes import Scene

UNCLEAR = -1  # The label of a square that could fairly be given either of two.
_NO_CELL = LABELS.index(OUTSIDE)
_FAMILY_SHARES = {"classic": 33, "tiles": 39, "lawn": 10, "shapes": 18}
# How many squares of a label one picture gives, where that is more than one.
_EXAMPLES = {OUTSIDE: 5, "#": 3} | dict.fromkeys("0123F" + CUT, 2)


class Example(NamedTuple):
    """One square. `phases` is as `name_alone` gives it, or NaN to teach nothing about it."""

    patch: NDArray[np.uint8]
    label: int
    phases: tuple[complex, complex]


@dataclass(frozen=True)
class Lesson:
    """All the squares of one screenshot: their labels, and what the first network makes of them."""

    labels: NDArray[np.intp]
    alone: Floats
    likeness: Likeness


def draw_examples(seed: int) -> list[Example]:
    """Squares for the first network. The board is small, since many looks teach more than one."""
    random = Random(seed)
    size = random.randint(6, 8), random.randint(6, 8)
    # Most boards are a jumble of every glyph, so that the rare ones are seen often enough.
    jumble = np.array(random.choices(CELLS + "0##F1234", k=size[0] * size[1])).reshape(size[::-1])
    scene = _screenshot(random, _family(random), size, jumble if random.random() < 0.6 else None)
    laid = _laid(random, scene, 2)
    aligned = _aligned(random, cut_squares(scene.picture, laid), _labels(scene, laid))
    return aligned + _misaligned(random, scene)


def draw_lesson(seed: int) -> Lesson:
    """A game for the second network. The first one's weights must be in the package already."""
    random = Random(seed)
    family, board = _family(random), None
    longest = 30 if random.random() < 0.12 else 13
    size = random.randint(5, longest), random.randint(5, min(longest, 20))
    if random.random() < 0.04:
        # Only raised buttons tell an unplayed board from one of 0s, as a board editor shows.
        board = np.full(size[::-1], random.choice("00#") if family == "classic" else "#")
    scene = _screenshot(random, family, size, board)
    laid = _laid(random, scene, random.uniform(3, 6))
    patches = cut_squares(scene.picture, laid)
    alone = name_alone(patches)[0]
    likeness = compare(patches, laid.shown((0, 0, *scene.picture.size)), alone)
    return Lesson(_labels(scene, laid), alone, likeness)


def _family(random: Random) -> str:
    return random.choices(list(_FAMILY_SHARES), list(_FAMILY_SHARES.values()))[0]


def _laid(random: Random, scene: Scene, margin: float) -> Lattice:
    """A lattice over the board and `margin` squares more, about as well as the reader lays one."""
    laid = _moved(scene.lattice, random.gauss(0, 0.035), random.gauss(0, 0.035))
    return laid.around(scene.lattice.box, margin, scene.picture.size)


def _screenshot(
    random: Random, family: str, size: tuple[int, int], board: NDArray[np.str_] | None
) -> Scene:
    common = [16, 16] if family == "classic" else [26, 32]
    cell = random.choice([*common, 20, random.randint(14, 30), random.randint(20, 36)])
    framing = random.choice([(0, 0, 0, 1), (0, 0, 1, 4), (0, 1, 3, 3), (3, 1, 2, 2), (2, 5, 1, 1)])
    margins = [
        random.choices([-1.5 * random.random(), 0, random.random(), random.uniform(1, 6)], framing)[
            0
        ]
        for _ in range(4)
    ]
    scene = scenes.draw_scene(random, family, fonts.TRAINING, size, cell, margins, board)
    if random.random() < 0.12:
        chrome.scribble(random, scene.picture, scene.lattice.box, cell)
    if random.random() < (0.4 if family == "shapes" else 0.1):
        scene = scenes.scrolled(random, scene, fonts.TRAINING)
    if random.random() < (0.4 if family == "shapes" else 0.06):
        scene = scenes.with_button(random, scene)
    scale = random.uniform(max(0.6, 11 / cell), max(1.2, 32 / cell))
    return scenes.worn(random, scene, random.choice([1, scale]))


def _moved(lattice: Lattice, x: float, y: float, scale: float = 1) -> Lattice:
    return replace(
        lattice,
        left=lattice.left + x * lattice.pitch_x,
        top=lattice.top + y * lattice.pitch_y,
        pitch_x=lattice.pitch_x * scale,
        pitch_y=lattice.pitch_y * scale,
    )


def _labels(scene: Scene, laid: Lattice) -> NDArray[np.intp]:
    true = scene.lattice
    row = round((laid.top - true.top) / true.pitch_y)
    column = round((laid.left - true.left) / true.pitch_x)
    shown = true.shown(scene.view)
    labels = np.vectorize(LABELS.index)(np.where(scene.hidden, HIDDEN, scene.board))
    labels[shown < 0.7] = UNCLEAR
    labels[shown < 0.6] = LABELS.index(CUT)
    labels[shown < 0.12] = _NO_CELL
    reach = 8
    padded = np.pad(labels, reach, constant_values=_NO_CELL)
    return padded[reach + row :, reach + column :][: laid.rows, : laid.columns]


def _aligned(random: Random, patches: NDArray[np.uint8], labels: NDArray[np.intp]) -> list[Example]:
    """A few squares of each label."""
    examples = []
    for label, name in enumerate(LABELS):
        places = np.argwhere(labels == label).tolist()
        count = min(len(places), _EXAMPLES.get(name, 1))
        phases = (0, 0) if name == OUTSIDE else (np.nan, np.nan)
        for at in random.sample(places, count):
            examples.append(Example(patches[*at].copy(), label, phases))
    return examples


def _misaligned(random: Random, scene: Scene) -> list[Example]:
    """Squares of shifted lattices, and of lattices of the wrong pitch."""
    examples = []
    places = np.argwhere(scene.lattice.shown(scene.view) > 0.9).tolist()
    for row, column in random.choices(places, k=7) if places else ():
        spread = random.choice([0.15, 1])
        x, y = ((random.gauss(0, spread) + 0.5) % 1 - 0.5 for _ in range(2))
        label = _NO_CELL if max(abs(x), abs(y)) > 0.25 else UNCLEAR
        scale, phases = 1.0, (np.exp(2j * np.pi * x), np.exp(2j * np.pi * y))
        if random.random() < 0.25:
            scale, label, phases = random.choice([1 / 3, 1 / 2, 2, 2, 3]), _NO_CELL, (0, 0)
            x, y = random.choice([(x, y), (0, 0)])
        square = scene.lattice.part(slice(row, row + 1), slice(column, column + 1))
        patch = cut_squares(scene.picture, _moved(square, x, y, scale))[0, 0]
        examples.append(Example(patch, label, phases))
    return examples
