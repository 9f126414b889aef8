"""What surrounds a board in a screenshot: frames, counters, buttons, text and wallpaper."""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw

from app.formats.pictures.counter import SEGMENTS
from training.pictures import glyphs
from training.pictures.colours import BLACK, WHITE, Colour, any_colour, legible, mix
from training.pictures.fonts import load_font

Box = tuple[int, int, int, int]

_WORDS = "Game Help New Beginner Expert Mines Time Hint 1 2 3 8 10 40 99 0:30 12:45 16/40 ? + < x"
# The two ends of each segment of a counter's digit.
_STROKES = {
    "a": (0, 0, 1, 0), "b": (1, 0, 1, 1), "c": (1, 1, 1, 2), "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2), "f": (0, 0, 0, 1), "g": (0, 1, 1, 1),
}  # fmt: skip


def grown(box: Box, by: float, above: float = 0) -> Box:
    by = round(by)
    return box[0] - by, box[1] - by - round(above), box[2] + by, box[3] + by


def backdrop(random: Random, size: tuple[int, int], page: Colour) -> Image.Image:
    if random.random() < 0.12:
        grain = random.choice([2, 4, 12, 40])
        noise = Image.frombytes("RGB", (grain, grain), random.randbytes(3 * grain**2))
        return noise.resize(size, Image.Resampling.BILINEAR)
    return Image.new("RGB", size, random.choice([page, page, WHITE, any_colour(random)]))


def clutter(
    random: Random, picture: Image.Image, box: Box, cell: int, fonts: Sequence[str]
) -> None:
    """Scatter panels, rows of buttons, lines of text and icons over a part of the picture."""
    pen, words = ImageDraw.Draw(picture), _WORDS.split()
    area = (box[2] - box[0]) * (box[3] - box[1]) / cell**2
    for _ in range(min(60, round(area * 0.12 * random.random() ** 2))):
        x, y = random.randint(box[0], box[2]), random.randint(box[1], box[3])
        size = max(8, round(cell * random.uniform(0.3, 1.5)))
        font = load_font(random.choice(fonts[:6]), min(60, size // 3 * 2 + 2))
        colour, kind = any_colour(random), random.random()
        if kind < 0.2:
            panel = x - size * random.randint(0, 20), y, x + size * random.randint(1, 20)
            pen.rectangle((*panel, y + size * random.uniform(0, 3)), colour, any_colour(random))
        elif kind < 0.45:
            width, radius = size * random.choice([1, 1.5, 3]), (size - 4) * random.uniform(0, 0.5)
            for place in range(random.randint(1, 4)):
                left = x + place * (width + size / 4)
                pen.rounded_rectangle((left, y, left + width, y + size), radius, colour)
                middle = left + width / 2, y + size / 2
                pen.text(middle, random.choice(words), legible(colour, colour, 99), font, "mm")
        elif kind < 0.9:
            pen.text((x, y), " ".join(random.choices(words, k=random.randint(1, 4))), colour, font)
        else:
            icon = (
                glyphs.flag(random, colour, False) if kind < 0.95 else glyphs.mine(random, colour)
            )
            icon = icon.resize((size, size))
            picture.paste(icon, (x, y), icon)


def plain_frame(random: Random, picture: Image.Image, board: Box, cell: int, page: Colour) -> None:
    pen = ImageDraw.Draw(picture)
    margin = cell * random.choice([0, random.uniform(0, 0.3), random.uniform(0.2, 1.5)])
    picture.paste(page, grown(board, margin))
    if random.random() < 0.4:
        width = max(1, round(cell * random.uniform(0, 0.25)))
        left, top, right, bottom = grown(board, random.choice([0, margin]) + width)
        pen.rectangle((left, top, right - 1, bottom - 1), None, any_colour(random), width)
    if random.random() < 0.06:  # Numbered rows and columns.
        font, ink = load_font("", max(8, cell // 2)), legible(page, page, 99)
        for number, x in enumerate(range(board[0] + cell // 2, board[2], cell), 1):
            pen.text((x, board[1] - cell / 2), str(number), ink, font, "mm")
        for number, y in enumerate(range(board[1] + cell // 2, board[3], cell), 1):
            pen.text((board[0] - cell / 2, y), str(number), ink, font, "mm")


def classic_frame(
    random: Random, picture: Image.Image, board: Box, cell: int, page: Colour, mines_left: int
) -> None:
    """A sunken board under a panel with a mine counter, a face and a timer."""
    pen = ImageDraw.Draw(picture)
    light, dark = mix(page, WHITE, random.uniform(0.3, 1)), mix(page, BLACK, 0.35)
    bevel, border = max(1, round(cell * random.uniform(0.1, 0.2))), cell * random.uniform(0.5, 0.9)
    height = cell * random.uniform(1.9, 2.4)

    def relief(box: Box, upper: Colour, lower: Colour) -> None:
        picture.paste(lower, grown(box, bevel))
        picture.paste(upper, (box[0] - bevel, box[1] - bevel, box[2], box[3]))
        picture.paste(page, box)

    relief(grown(board, border, height + border), light, dark)
    relief(board, dark, light)
    panel = board[0], round(board[1] - border - height), board[2], round(board[1] - border)
    relief(panel, dark, light)
    x, y = (panel[0] + panel[2]) // 2, (panel[1] + panel[3]) // 2
    relief(grown((x, y, x, y), cell * 0.65), light, dark)
    pen.circle((x, y), cell / 2, (255, 255, 0), BLACK)
    counter_height = round(cell * random.uniform(1.35, 1.7))
    size = round(counter_height * random.uniform(1.6, 1.85)), counter_height
    unlit = random.choice([0, 50, 80])
    timer = random.randrange(1000), board[2] - cell // 3 - size[0]
    for value, left in timer, (mines_left, board[0] + cell // 3):
        picture.paste(_counter(value, unlit).resize(size), (left, y - counter_height // 2))


def _counter(value: int, unlit: int) -> Image.Image:
    counter = Image.new("RGB", (160, 92))
    pen = ImageDraw.Draw(counter)
    for place, digit in enumerate(f"{value:03}"):
        for name, (x0, y0, x1, y1) in _STROKES.items():
            dx, dy = 5 * (x1 - x0), 5 * (y1 - y0)
            left, top = 11 + 52 * place, 10
            ends = left + 34 * x0 + dx, top + 36 * y0 + dy, left + 34 * x1 - dx, top + 36 * y1 - dy
            pen.line(ends, (255 if name in SEGMENTS[digit] else unlit, 0, 0), 10)
    return counter


def scribble(random: Random, picture: Image.Image, board: Box, cell: int) -> None:
    """A ring drawn around some cells, as people do when they ask for help, or a mouse pointer."""
    pen = ImageDraw.Draw(picture)
    x, y = random.uniform(board[0], board[2]), random.uniform(board[1], board[3])
    if random.random() < 0.5:
        ring = x, y, x + cell * random.uniform(1.5, 5), y + cell * random.uniform(1.5, 5)
        pen.ellipse(ring, None, any_colour(random, 0.4, 0.6), max(1, cell // random.randint(8, 20)))
    else:
        size = cell * random.uniform(0.3, 0.6)
        pen.polygon([(x, y), (x, y + size), (x + 0.7 * size, y + 0.7 * size)], WHITE, BLACK)
