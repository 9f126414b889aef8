"""Random looks of a board, in the families that real games fall into."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from app.formats.pictures.labels import CELLS
from training.pictures.colours import BLACK, WHITE, Colour, any_colour, brightness, legible, mix
from training.pictures.glyphs import SIDE


@dataclass
class Look:
    """`face(label, colour)` draws the tile under a cell's glyph. Lengths are shares of a cell."""

    covered: Colour
    opened: Colour
    page: Colour
    face: Callable[[str, Colour], Image.Image]
    tints: dict[str, Colour] = field(default_factory=dict)
    checker: float = 0  # How much darker every other cell is.
    sheen: float = 0  # How much the covered cells' brightness changes across the board.
    grain: float = 0  # How rough the covered cells are, in levels of 255.
    outline: float = 0  # The width of a line around the covered areas.
    shadow: float = 0  # How far the covered cells' shadow falls.
    inset: float | None = None  # If set, covered cells join into shapes, this far from the grid.

    def colour(self, label: str) -> Colour:
        return self.tints.get(label, self.covered if label in "#F?" else self.opened)


def classic(random: Random) -> Look:
    """Raised grey buttons over a ruled floor, in light or dark."""
    grey = (random.randint(170, 235),) * 3
    covered = random.choice([grey, grey, mix(grey, any_colour(random), 0.3), None])
    covered = covered or any_colour(random, 0.2, 0.5)
    opened = mix(covered, random.choice([BLACK, WHITE]), random.choice([0, random.uniform(0, 0.3)]))
    if random.random() < 0.15:
        opened = _two_colours(random)[1]
    light = mix(covered, WHITE, random.uniform(0.6, 1) if brightness(covered) > 140 else 0.25)
    dark = mix(covered, BLACK, random.uniform(0.12, 0.9))
    line = legible(mix(opened, BLACK, random.choice([0.35, random.uniform(0.1, 0.9)])), opened, 12)
    bevel, rule = random.choice([8, 8, random.randint(3, 10)]), random.choice([4, 4, 2, 3, 1, 6])
    all_round, dotted = random.random() < 0.3, random.random() < 0.06
    sunken, dithered = random.random() < 0.1, random.random() < 0.03
    rim = random.choice([0, 0, 0, 2, 4])
    raised = "#F?" + random.choice(["", "", "W", "W*"])

    def face(label: str, colour: Colour) -> Image.Image:
        tile = Image.new("RGB", (SIDE, SIDE), light if label in raised else line)
        pen, last = ImageDraw.Draw(tile), SIDE - 1
        if label in raised:
            pen.polygon([(0, SIDE), (SIDE, 0), (SIDE, SIDE)], dark)
            pen.rectangle((bevel, bevel, last - bevel, last - bevel), colour)
            pen.rectangle((0, 0, last, last), outline=line, width=rim)
            for x, y in product(range(8, SIDE - 8, 4), repeat=2) if dithered else ():
                pen.rectangle((x, y, x + 3, y + 3), dark if (x + y) % 8 else light)
            return tile
        if sunken:
            pen.polygon([(0, SIDE), (SIDE, 0), (SIDE, SIDE)], mix(colour, WHITE, 0.5))
        near = (rule + 1) // 2 if all_round else rule
        far = near * (all_round or sunken)
        pen.rectangle((near, near, last - far, last - far), colour)
        for at in range(4, SIDE, 8) if dotted else ():
            pen.rectangle((at, 0, at + 3, near), colour)
            pen.rectangle((0, at, near, at + 3), colour)
        return tile

    look = Look(covered, opened, covered, face)
    if random.random() < 0.06:
        look.tints = {digit: mix(opened, any_colour(random), 0.4) for digit in "12345678"}
    return look


def tiles(random: Random) -> Look:
    """Flat or glossy tiles with gaps between them."""
    covered, opened = _two_colours(random)
    page = random.choice([WHITE, any_colour(random), mix(opened, BLACK, random.uniform(0.1, 0.9))])
    page = legible(page, opened, 8) if random.random() < 0.72 else opened
    page = legible(page, covered, 15)
    gap, radius = random.choice([1, 1, 2, 2, 3, 4, 5]), random.choice([0, random.randint(2, 14)])
    radius = 28 if random.random() < 0.03 else radius
    # Opened cells may have an outline, or be the same button in another colour.
    outline = random.choice([0, 0, 0, 1, 2, 3] if page != opened else [0, 1, 2])
    outline_colour = legible(opened, opened, random.uniform(10, 60))
    buttons = "#F?" if random.random() < 0.85 else CELLS
    lip, gloss = random.choice([0, 0, random.randint(2, 7)]), random.choice([0, random.random()])
    border, border_shade = random.choice([0, 0, 2, 3]), random.choice([BLACK, WHITE])
    ramp = Image.linear_gradient("L").resize((SIDE, SIDE)).rotate(random.choice([0, 180, 180, 270]))
    ramp = ramp.point(lambda level: level * gloss * 0.5)

    def face(label: str, colour: Colour) -> Image.Image:
        fill, box = Image.new("RGB", (SIDE, SIDE), colour), (gap, gap, *[SIDE - 1 - gap] * 2)
        pen = ImageDraw.Draw(fill)
        if label in buttons:
            fill.paste(WHITE, mask=ramp)
            pen.rectangle((0, SIDE - gap - lip, SIDE, SIDE), mix(colour, BLACK, 0.2))
            pen.rounded_rectangle(box, radius, None, mix(colour, border_shade, 0.35), border)
        else:
            pen.rounded_rectangle(box, radius, None, outline_colour, outline)
        mask = Image.new("L", (SIDE, SIDE))
        ImageDraw.Draw(mask).rounded_rectangle(box, radius, 255)
        return Image.composite(fill, Image.new("RGB", (SIDE, SIDE), page), mask)

    look = Look(covered, opened, page, face)
    if random.random() < 0.25:
        share = random.choice([0.2, 0.4, 0.9])
        look.tints = {digit: mix(opened, any_colour(random), share) for digit in "12345678"}
    if random.random() < 0.25:
        look.tints["F"] = any_colour(random)
    if random.random() < 0.3:
        look.sheen, look.shadow = random.uniform(0.1, 0.7), random.choice([0, 0.08, 0.15])
    if random.random() < 0.1:
        look.checker = random.uniform(0.03, 0.1)
    if random.random() < 0.12:
        look.grain = random.uniform(5, 30)
    return look


def lawn(random: Random) -> Look:
    """A checkerboard with no lines between the cells."""
    covered, opened = _two_colours(random)
    if random.random() < 0.4:
        covered = mix((150, 210, 80), any_colour(random), 0.15)
        opened = mix((225, 195, 150), any_colour(random), 0.15)
    return Look(
        covered,
        opened,
        any_colour(random),
        lambda _, colour: Image.new("RGB", (SIDE, SIDE), colour),
        checker=random.uniform(0.025, 0.09),
        outline=random.choice([0, random.uniform(0.04, 0.12), random.uniform(0.04, 0.12)]),
    )


def shapes(random: Random) -> Look:
    """Covered cells that join into rounded shapes, on a page with at most a faint grid."""
    covered, opened = _two_colours(random)
    line = mix(opened, legible(opened, opened, 100), random.choice([0, 1, 1]) * random.random() / 2)
    end, width = random.choice([0, random.randint(6, 18)]), random.randint(1, 2)

    def face(label: str, _: Colour) -> Image.Image:
        tile = Image.new("RGB", (SIDE, SIDE), opened)
        for edge in 0, SIDE - width:
            tile.paste(line, (end, edge, SIDE - end, edge + width))
            tile.paste(line, (edge, end, edge + width, SIDE - end))
        return tile

    look = Look(covered, opened, opened, face, inset=random.uniform(0, 0.1))
    if random.random() < 0.7:
        look.tints["F"] = legible(mix(opened, any_colour(random), 0.3), opened, 30)
    return look


def _two_colours(random: Random) -> tuple[Colour, Colour]:
    opened = any_colour(random, *random.choice([(0.75, 1), (0.75, 1), (0.03, 0.3), (0.3, 0.8)]))
    return legible(any_colour(random, 0.2, 0.85), opened, random.uniform(12, 50)), opened


FAMILIES = {family.__name__: family for family in (classic, tiles, lawn, shapes)}
