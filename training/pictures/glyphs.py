"""Digits, flags and mines in random styles. Each is a transparent square of `SIDE` pixels."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from training.pictures.colours import BLACK, WHITE, Colour, any_colour, legible
from training.pictures.fonts import load_font

SIDE = 64
RED = (230, 20, 20)

# Ways to write each digit with a pen, for the blocky lettering that games use and fonts lack.
# A point is two figures, x then y, from 0 to 8. A comma lifts the pen.
_PEN_DIGITS = {
    "0": ["40 00 08 88 80 40"],
    "1": ["40 48", "12 40 48", "12 40 48,08 88", "10 40 48,08 88", "10 50 58"],
    "2": [
        *("02 00 80 83 06 08 88", "00 80 84 04 08 88", "02 00 80 84 05 08 88"),
        *("00 80 83 08,08 88", "02 00 80 83 08,08 88 87"),
    ],
    "3": [
        *("00 80 84 34,34 84 88 08", "01 00 80 84 34,34 84 88 08 07"),
        *("00 80 88 08,24 84", "00 80,80 33,33 84 88 08 07"),
    ],
    "4": ["20 04,04 84,60 68", "00 05 85,70 78", "68 60,60 05,05 06 86", "00 04 84,80 88"],
    "5": ["80 00,00 04,04 84 88 08", "80 00,00 03,03 83 88 08 06"],
    "6": ["70 00 08 88 84 04", "81 80 00 08 88 83 03", "60 03 08 88 84 04"],
    "7": ["00 80,80 82 48", "00 80,80 38", "00 80 88", "02 00,00 80,80 83 45 48"],
    "8": ["44 04 00 80 84 44,44 04 08 88 84 44", "40 00 08 88 80 40,04 84"],
}


def lettering(
    random: Random, fonts: Sequence[str], bold: bool, least: float
) -> dict[str, Image.Image]:
    """Masks of the digits and some signs, all in one style, and `least` of a cell high."""
    font, weight = random.choice(fonts), random.choice([0, 0, 1, 2] if bold else [0, 0, 0, 1])
    shapes = {symbol: _typed(font, symbol, weight) for symbol in "012345678?F!"}
    if random.random() < (0.5 if bold else 0.2):
        pen, corner = random.randint(7 if bold else 4, 14), random.uniform(0, 14)
        shapes |= {
            digit: _penned(random.choice(ways), pen, corner) for digit, ways in _PEN_DIGITS.items()
        }
    height = SIDE * max(least, random.uniform(0.5, 0.8) if bold else random.uniform(0.28, 0.72))
    stretch = random.uniform(0.9, 1.45) if bold else random.uniform(0.6, 1.25)
    # A narrow font is not squeezed until its digits are blots.
    widest = height * shapes["8"].width / shapes["8"].height
    stretch = max(stretch, 0.55 * least * SIDE / widest, 0.4 * height / widest)
    x, y = random.gauss(SIDE / 2, 1.5), random.gauss(SIDE / 2, 2)
    slant = random.uniform(0, 0.25) if random.random() < 0.06 else 0
    masks = {}
    for symbol, shape in shapes.items():
        width = max(2, min(0.8 * SIDE, height * stretch * shape.width / shape.height))
        mask = Image.new("L", (SIDE, SIDE))
        corner_at = round(x - width / 2), round(y - height / 2)
        mask.paste(shape.resize((round(width), round(height))), corner_at)
        shear = 1, slant, -slant * SIDE / 2, 0, 1, 0
        masks[symbol] = mask.transform(mask.size, Image.Transform.AFFINE, shear)
    return masks


@cache
def _typed(font: str, symbol: str, weight: int) -> Image.Image:
    mask = Image.new("L", (96, 96))
    ImageDraw.Draw(mask).text((12, 4), symbol, 255, load_font(font, 60), stroke_width=weight)
    return mask.crop(mask.getbbox())


def _penned(strokes: str, pen: int, corner: float) -> Image.Image:
    mask = Image.new("L", (64, 72))
    for stroke in strokes.split(","):
        points = [complex(16 + 3.6 * int(x), 16 + 5 * int(y)) for x, y in stroke.split()]
        path = [_towards(points[0], points[1], -pen / 3)]
        for before, point, after in zip(points, points[1:], points[2:], strict=False):
            path += [_towards(point, before, corner + 0.1), _towards(point, after, corner + 0.1)]
        path.append(_towards(points[-1], points[-2], -pen / 3))
        ImageDraw.Draw(mask).line([(p.real, p.imag) for p in path], 255, pen, joint="curve")
    return mask.crop(mask.getbbox())


def _towards(start: complex, end: complex, distance: float) -> complex:
    return start + (end - start) * min(0.45, distance / abs(end - start))


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    glyph = Image.new("RGBA", mask.size, colour)
    glyph.putalpha(mask)
    return glyph


def shadowed(glyph: Image.Image) -> Image.Image:
    shadow = inked(glyph.getchannel("A").crop((-2, -2, SIDE - 2, SIDE - 2)), (40, 40, 40))
    return Image.alpha_composite(shadow, glyph)


def outlined(glyph: Image.Image, colour: Colour) -> Image.Image:
    halo = glyph.getchannel("A").filter(ImageFilter.BoxBlur(2)).point(lambda level: 4 * level)
    return Image.alpha_composite(inked(halo, colour), glyph)


def advice(random: Random, fonts: Sequence[str]) -> Image.Image:
    """A mask of what solvers put on a covered cell: a tick, a spot, or its odds."""
    mask = Image.new("L", (SIDE, SIDE))
    pen, kind = ImageDraw.Draw(mask), random.random()
    if kind < 0.2:
        pen.line([(17, 33), (28, 44), (47, 21)], 255, random.randint(4, 8))
    elif kind < 0.5:
        near = random.randint(14, 26)
        pen.rounded_rectangle((near, near, SIDE - near, SIDE - near), random.choice([0, 18]), 255)
    else:
        odds = f"{random.randint(10, 99)}{random.choice(['', '%', '.5'])}"
        font = load_font(random.choice(fonts), random.choice([20, 24, 28]))
        pen.text((32, random.choice([32, 32, 20, 44])), odds, 255, font, "mm")
    return mask


def flag(random: Random, ground: Colour, classic: bool, least: float = 0) -> Image.Image:
    glyph = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(glyph)
    red = random.random() < (0.9 if classic else 0.5)
    cloth = legible(
        RED if red else random.choice([WHITE, *[any_colour(random)] * 3]), ground, 25 if red else 40
    )
    pole = random.choice(
        [BLACK, WHITE, any_colour(random), cloth, *[BLACK if classic else cloth] * 2]
    )
    way = -1 if random.random() < (0.8 if classic else 0.2) else 1
    x = 32 - way * random.uniform(0, 6) if way < 0 else random.uniform(8, 28)
    reach, depth = way * random.uniform(20, 30 if way < 0 else 62 - x), random.uniform(18, 38)
    outline = random.choice(
        [
            *[[(0, 0), (1, 0.5), (0, 1)]] * 3,
            [(0, 0), (1, random.random()), (0, 1)],
            [(0, 0), (0.5, 0.3), (1, 0.3), (0.6, 0.8), (0, 1)],
            [(0, 0), (1, 0), (1, 0.9), (0, 0.9)],
            [(0, 0), (1, 0), (0.7, 0.5), (1, 1), (0, 1)],
            [(0, 0), (0.55, 0), (0.6, 0.2), (1, 0.2), (1, 1.1), (0.5, 1.1), (0.45, 0.9), (0, 0.9)],
            [(0, 0.1), (0.3, 0), (0.7, 0.2), (1, 0.1), (1, 1), (0.7, 1.1), (0.3, 0.9), (0, 1)],
        ]
    )
    thickness = random.uniform(1.5, 4)
    pen.rectangle((x - thickness, 4, x + thickness, 60), pole)
    if random.random() < (0.9 if classic else 0.45):
        foot = random.uniform(7, 22)
        pen.rectangle((x - foot, random.uniform(50, 56), x + foot, 60), pole)
        if random.random() < 0.6:
            pen.rectangle((x - foot / 2, random.uniform(43, 50), x + foot / 2, 60), pole)
    hoist = x + way * random.choice([-thickness, thickness])
    points = [(hoist + reach * across, 3 + depth * down) for across, down in outline]
    if random.random() < 0.06:
        pen.polygon(points, outline=cloth, width=4)
    else:
        pen.polygon(points, cloth, pole if random.random() < 0.1 else None, 2)
    if random.random() < 0.2:
        glyph = glyph.rotate(random.uniform(-20, 20), Image.Resampling.BILINEAR)
    return _shrunk(glyph, max(1.2 * least, random.uniform(0.6 if classic else 0.35, 0.88)))


def mine(random: Random, ground: Colour) -> Image.Image:
    glyph = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(glyph)
    colour = legible(random.choice([BLACK, BLACK, any_colour(random)]), ground, 45)
    radius, thickness = random.uniform(17, 26), random.randint(3, 11)
    spikes = random.choice([0, 1, 4, 6, 8, 8, 8, 8, 12])  # One spike is a bomb's fuse.
    for spike in range(spikes):
        angle = math.tau * spike / spikes - (spikes == 1)
        length = 31 if spike % 2 == 0 or thickness % 2 else 27
        tip = 32 + length * math.cos(angle), 32 + length * math.sin(angle)
        pen.line([(32, 32), tip], colour, thickness)
    pen.circle((32, 32), radius, colour)
    if random.random() < 0.7:
        at = random.choice([25, 25, 32])
        pen.circle((at, at), random.uniform(3, 8), random.choice([WHITE, ground, (150, 150, 150)]))
    return _shrunk(glyph, random.uniform(0.45, 0.9))


def crossed_out(random: Random, glyph: Image.Image | None, ground: Colour) -> Image.Image:
    glyph = glyph.copy() if glyph else Image.new("RGBA", (SIDE, SIDE))
    colour = legible(random.choice([RED, RED, any_colour(random)]), ground, 35)
    near, thickness = random.uniform(6, 16), random.randint(3, 9)
    for left, right in (near, SIDE - near), (SIDE - near, near):
        ImageDraw.Draw(glyph).line((left, near, right, SIDE - near), colour, thickness)
    return glyph


def _shrunk(glyph: Image.Image, share: float) -> Image.Image:
    side = round(SIDE * share)
    margin = (SIDE - side) // 2
    return glyph.resize((side, side)).crop((-margin, -margin, SIDE - margin, SIDE - margin))
