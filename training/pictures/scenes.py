"""Whole screenshots: a board among chrome, perhaps cut, partly hidden, rescaled or noisy."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from app.formats.pictures.labels import SYMBOLS
from app.formats.pictures.lattice import Lattice
from app.formats.pictures.rules import RIMS
from training.pictures import chrome, games
from training.pictures.boards import paint
from training.pictures.colours import any_colour, legible, mix
from training.pictures.looks import FAMILIES


@dataclass(frozen=True)
class Scene:
    """A picture and the truth about it. `view` is the part of it in which the board can show."""

    picture: Image.Image
    board: NDArray[np.str_]
    mines: int
    lattice: Lattice
    view: tuple[float, ...]
    hidden: NDArray[np.bool_]  # Cells under a floating button.

    @property
    def rows(self) -> list[str]:
        """What reading the picture should give: the whole cells, in a board's symbols."""
        whole = self.lattice.shown(self.view) > 0.8
        cells = self.board[np.ix_(whole.any(axis=1), whole.any(axis=0))]
        symbols = {label: symbol for symbol, labels in SYMBOLS.items() for label in labels}
        return ["".join(symbols[label] for label in row) for row in cells]

    @property
    def cut_sides(self) -> list[str]:
        shown = self.lattice.shown(self.view)
        return [side for side, rim in RIMS.items() if shown[rim].max() < 0.8]

    def saved(self, format: str = "BMP") -> bytes:
        self.picture.save(file := io.BytesIO(), format)
        return file.getvalue()


def draw_scene(
    random: Random,
    family: str,
    fonts: Sequence[str],
    size: tuple[int, int],
    cell: int,
    margins: Sequence[float],
    board: NDArray[np.str_] | None = None,
) -> Scene:
    """`margins` are in cells: left, top, right and bottom. A negative one cuts the board."""
    look = FAMILIES[family](random)
    clear_zeros = family == "classic" or look.page != look.opened
    played, mines = games.play(np.random.default_rng(random.getrandbits(64)), *size, clear_zeros)
    board = played if board is None else board
    left, top, right, bottom = (round(margin * cell) for margin in margins)
    box = left, top, left + size[0] * cell, top + size[1] * cell
    picture = chrome.backdrop(random, (box[2] + right, box[3] + bottom), look.page)
    chrome.clutter(random, picture, (0, 0, *picture.size), cell, fonts)
    if family == "classic" and random.random() < 0.75:
        mines_left = mines - int(np.isin(board, ["F", "W"]).sum())
        chrome.classic_frame(random, picture, box, cell, look.page, mines_left)
    else:
        chrome.plain_frame(random, picture, box, cell, look.page)
    picture.paste(paint(random, board, look, cell, fonts, family == "classic"), box)
    lattice = Lattice(left, top, cell, cell, *size)
    return Scene(picture, board, mines, lattice, (0, 0, *picture.size), np.zeros(board.shape, bool))


def scrolled(random: Random, scene: Scene, fonts: Sequence[str]) -> Scene:
    """As on a phone: the board slides under a bar at the top or bottom."""
    picture, cell = scene.picture.copy(), round(scene.lattice.pitch_x)
    left, top, right, bottom = scene.view
    depth = cell * random.uniform(0.2, 1.8)
    if random.random() < 0.6:
        top = round(max(top, scene.lattice.top) + depth)
        bar = 0, 0, picture.width, top
    else:
        bottom = round(min(bottom, scene.lattice.box[3]) - depth)
        bar = 0, bottom, picture.width, picture.height
    fill = Image.new(
        "RGB", picture.size, random.choice([picture.getpixel((0, 0)), any_colour(random)])
    )
    fill = Image.blend(fill, picture, random.choice([0, 0, 0.2]))
    chrome.clutter(random, fill, bar, cell, fonts)
    picture.paste(fill.crop(bar), bar)
    return replace(scene, picture=picture, view=(left, top, right, bottom))


def with_button(random: Random, scene: Scene) -> Scene:
    """A button or a small dialog floats over the board."""
    picture, lattice = scene.picture.copy(), scene.lattice
    width, height = (lattice.pitch_x * random.uniform(0.8, most) for most in (5.5, 3))
    x = random.uniform(lattice.left, lattice.box[2] - width)
    y = random.uniform(lattice.top, lattice.box[3] - height / 2)
    colour = random.choice([picture.getpixel((0, 0)), any_colour(random)])
    ink, pen = legible(mix(colour, any_colour(random), 0.5), colour), ImageDraw.Draw(picture)
    # Pillow fails on a radius that is within a pixel or two of half a side.
    radius = (min(width, height) - 4) * random.random() / 2
    pen.rounded_rectangle((x, y, x + width, y + height), radius, colour, ink)
    pen.circle((x + width / 4, y + height / 2), min(width, height) * random.uniform(0.1, 0.4), ink)
    pen.text((x + 0.7 * width, y + height / 2), "OK", ink, anchor="mm", font_size=height // 3 + 4)
    return replace(
        scene, picture=picture, hidden=lattice.shown((x, y, x + width, y + height)) > 0.3
    )


def worn(random: Random, scene: Scene, scale: float) -> Scene:
    """Rescaled, and perhaps saved as a JPEG, with a GIF's few colours, or in greys."""
    picture = scene.picture
    size = round(picture.width * scale), round(picture.height * scale)
    x, y = size[0] / picture.width, size[1] / picture.height
    filters = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]
    picture = picture.resize(
        size, random.choice(filters + [Image.Resampling.NEAREST] * (scale > 1))
    )
    if (chance := random.random()) < 0.45:
        picture.save(saved := io.BytesIO(), "JPEG", quality=random.randint(45, 95))
        picture = Image.open(saved).convert("RGB")
    elif chance < 0.48:
        picture = picture.quantize(method=Image.Quantize.FASTOCTREE).convert("RGB")
    elif chance < 0.5:
        picture = picture.convert("L").convert("RGB")
    old = scene.lattice
    lattice = replace(
        old, left=old.left * x, top=old.top * y, pitch_x=old.pitch_x * x, pitch_y=old.pitch_y * y
    )
    view = tuple(edge * factor for edge, factor in zip(scene.view, (x, y, x, y), strict=True))
    return replace(scene, picture=picture, lattice=lattice, view=view)
