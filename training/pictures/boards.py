"""Paints a board in a look."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

from app.formats.pictures.rules import around
from training.pictures import glyphs
from training.pictures.colours import BLACK, WHITE, any_colour, legible, mix
from training.pictures.looks import Look

# Blue, green, red, navy, maroon, teal, black and grey, which most games keep.
_USUAL_INKS = [(0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0), (0, 128, 128)]
_USUAL_INKS += [BLACK, (128, 128, 128)]


def paint(
    random: Random,
    board: NDArray[np.str_],
    look: Look,
    cell: int,
    fonts: Sequence[str],
    classic: bool,
) -> Image.Image:
    """The board alone, at `cell` pixels a cell."""
    if random.random() < 0.3:
        look.tints |= dict.fromkeys("*W", random.choice([look.covered, any_colour(random)]))
    if look.inset is None and random.random() < 0.05:
        look.tints["F"] = look.opened
    marks = _marks(random, look, fonts, classic, 7.5 / cell)
    labels, kinds = np.unique(board, return_inverse=True)
    pixelated = cell <= 24 and random.random() < (0.5 if classic else 0.05)
    resample = Image.Resampling.NEAREST if pixelated and cell >= 16 else Image.Resampling.BOX

    def tiled(sprites: list[Image.Image]) -> NDArray[np.uint8]:
        return np.array([sprite.resize((cell, cell), resample) for sprite in sprites])[kinds]

    faces = tiled([look.face(label, look.colour(label)) for label in labels]).astype(np.float32)
    _shade(random, faces, board, look)
    picture = _joined(faces.clip(0, 255).astype(np.uint8))
    _draw_across_cells(picture, board, look, cell)
    nothing = Image.new("RGBA", (glyphs.SIDE, glyphs.SIDE))
    ink = _joined(tiled([marks.get(label, nothing) for label in labels]))
    picture.paste(ink, mask=ink)
    return picture


def _marks(
    random: Random, look: Look, fonts: Sequence[str], classic: bool, least: float
) -> dict[str, Image.Image]:
    """`least` is the smallest share of a cell at which a glyph is still legible."""
    usual = [mix(ink, any_colour(random), random.uniform(0, 0.3)) for ink in _USUAL_INKS]
    plain = [random.choice([BLACK, WHITE, any_colour(random)])] * 8
    varied = [any_colour(random, 0.2, 0.8) for _ in range(8)]
    inks = random.choices([usual, plain, varied], [8, 1, 1] if classic else [4, 3, 3])[0]
    masks = glyphs.lettering(random, fonts, classic and random.random() < 0.7, least)
    marks = {
        label: glyphs.inked(masks[label], legible(ink, look.colour(label), random.uniform(40, 90)))
        for label, ink in zip("12345678?0", [*inks, plain[0], plain[0]], strict=True)
    }
    if random.random() > 0.05:  # Few games print their 0s.
        del marks["0"]
    if random.random() < 0.3:
        ink = legible(any_colour(random), look.covered, 30)
        marks["?"] = glyphs.inked(glyphs.advice(random, fonts), ink)
    marks["F"] = glyphs.flag(random, look.colour("F"), classic, least)
    if random.random() < 0.05:
        ink = legible(random.choice([glyphs.RED, plain[0]]), look.colour("F"))
        marks["F"] = glyphs.inked(masks[random.choice("FF!")], ink)
    if (effect := random.random()) < 0.1:
        marks = {label: glyphs.shadowed(mark) for label, mark in marks.items()}
    elif effect < 0.16:
        halo = legible(look.opened, look.opened, 40) if effect < 0.13 else look.opened
        marks = {
            label: glyphs.outlined(mark, mix(halo, BLACK, 0.2)) for label, mark in marks.items()
        }
    marks["*"] = glyphs.mine(random, look.colour("*"))
    under = random.choice([marks["*"], marks["*" if classic else "F"], marks["F"], None])
    marks["W"] = glyphs.crossed_out(random, under, look.colour("W"))
    return marks


def _shade(random: Random, faces: NDArray[np.float32], board: NDArray[np.str_], look: Look) -> None:
    """Vary the cells as games do: a checkerboard, a sheen, highlights, and a dug mine."""
    y, x = np.indices(board.shape)
    covered = np.isin(board, list("#F?"))
    distance = np.hypot(x / board.shape[1] - random.random() / 2, y / board.shape[0])
    gain = (1 - look.checker * ((x + y) % 2)) * (1 + look.sheen * covered * (0.6 - distance))
    faces *= gain[..., None, None, None].astype(np.float32)
    if look.grain:
        noise = Image.frombytes("L", (8, 8), random.randbytes(64)).resize(faces.shape[2:4])
        faces[covered] += (np.asarray(noise)[..., None] / 128 - 1) * look.grain
    tints = []
    if random.random() < 0.25:
        kind = covered if random.random() < 0.8 else ~covered
        tints.append((kind, random.randint(1, 4), random.choice([WHITE, any_colour(random)]), 0.4))
    if random.random() < 0.15:  # Solvers tint whole areas by their odds.
        frontier = around(~covered) > 0
        for area in random.choices([frontier, ~frontier, covered], k=random.randint(1, 3)):
            kind = area & (board != "F") & covered
            count = round(kind.sum() * random.choice([1, random.random()]))
            tints.append((kind, count, any_colour(random, 0.1, 0.7), random.uniform(0.25, 0.65)))
    tints.append((board == "*", 1, glyphs.RED, 0.9))
    for kind, count, colour, share in tints:
        places = np.argwhere(kind).tolist()
        for row, column in random.sample(places, min(count, len(places))):
            faces[row, column] += (np.array(colour) - faces[row, column]) * share


def _draw_across_cells(
    picture: Image.Image, board: NDArray[np.str_], look: Look, cell: int
) -> None:
    def area(labels: str, blur: float) -> Image.Image:
        cells = Image.fromarray(np.pad(np.isin(board, list(labels)), 1)).convert("L")
        mask = cells.resize((cells.width * cell, cells.height * cell), Image.Resampling.NEAREST)
        mask = mask.filter(ImageFilter.BoxBlur(blur * cell))
        return mask.crop((cell, cell, mask.width - cell, mask.height - cell))

    if look.outline:
        grown = area("#F?", look.outline).point(lambda level: min(255, 6 * level))
        line = ImageChops.subtract(grown, area("#F?", 0))
        picture.paste(mix(look.covered, BLACK, 0.2), mask=line)
    if look.shadow:
        fallen = ImageChops.offset(area("#F?", look.shadow), round(look.shadow * cell))
        picture.paste(BLACK, mask=ImageChops.subtract(fallen, area("#F?", 0), scale=2.5))
    if look.inset is not None:
        # Blurring a shape and keeping its brightest part shrinks it and rounds its corners.
        edge = 128 + 1000 * look.inset
        for labels in ["#?", "F"] if "F" in look.tints else ["#F?"]:
            shape = area(labels, 0.13).point(lambda level: (level - edge) * cell / 4 + 128)
            picture.paste(look.colour(labels[0]), mask=shape)


def _joined(cells: NDArray[np.uint8]) -> Image.Image:
    rows, columns, side, _, channels = cells.shape
    return Image.fromarray(cells.swapaxes(1, 2).reshape(rows * side, columns * side, channels))
