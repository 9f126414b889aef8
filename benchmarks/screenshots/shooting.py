"""Screenshots of the pages, and what people do to them before they send them."""

import io
import math
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from benchmarks.screenshots.pages import page, played

_CLASSIC = [(9, 9, 10), (16, 16, 40), (30, 16, 99)]
_UPRIGHT = [(9, 9, 10), (10, 16, 28), (12, 20, 45)]
# For each look: its boards, and its cells' sizes in CSS pixels. With none, they fill a phone.
LOOKS = {
    "classic xp": (_CLASSIC, [16]),
    "classic": (_CLASSIC, [20, 24, 28]),
    "classic dark": (_CLASSIC, [20, 24, 28]),
    "seven": (_CLASSIC, [18, 25]),
    "lawn": ([(10, 8, 10), (18, 14, 40), (24, 20, 99)], [25, 30]),
    "tiles": ([(8, 8, 10), (16, 16, 40)], [30, 36]),
    "tiles dark": ([(8, 8, 10), (16, 16, 40)], [30, 36]),
    "phone": (_UPRIGHT, []),
    "phone dark": (_UPRIGHT, []),
    "joined": (_UPRIGHT, []),
    "joined dark": (_UPRIGHT, []),
}
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--disable-gpu",
]


@dataclass(frozen=True)
class Shot:
    look: str
    data: bytes
    rows: list[str]
    cut_sides: list[str]
    mines: int


def shots(pages: int, seed: int) -> Iterator[Shot]:
    """Four pictures of each page: as shot, as a rescaled JPEG, its board alone, and a crop."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        for look in LOOKS:
            for number in range(pages):
                yield from _shoot(browser, Random(f"{seed} {look} {number}"), look)


def _shoot(browser: Browser, random: Random, look: str) -> Iterator[Shot]:
    boards, cells = LOOKS[look]
    width, height, total = random.choice(boards)
    rows = played(random, width, height, total)
    cell = random.choice(cells or [360 // width])
    scale = random.choice([1, 1, 1.25, 1.5] if cells else [2, 2.625])
    viewport = {"width": 1200, "height": 760} if cells else {"width": 390, "height": 800}
    with browser.new_page(viewport=viewport, device_scale_factor=scale) as tab:
        tab.set_content(page(random, look, rows, total, cell))
        corner = tab.locator("#board > *").first.bounding_box()
        data = tab.screenshot()
    picture, pitch = Image.open(io.BytesIO(data)).convert("RGB"), cell * scale

    def part(left: float, top: float, right: float, bottom: float) -> Image.Image:
        xs = [min(max(corner["x"] * scale + x * pitch, 0), picture.width) for x in (left, right)]
        ys = [min(max(corner["y"] * scale + y * pitch, 0), picture.height) for y in (top, bottom)]
        return picture.crop((xs[0], ys[0], xs[1], ys[1]))

    def worn(picture: Image.Image) -> bytes:
        factor = random.uniform(max(12 / pitch, 0.4), 1.2)
        size = round(picture.width * factor), round(picture.height * factor)
        picture.resize(size).save(file := io.BytesIO(), "JPEG", quality=random.randint(55, 90))
        return file.getvalue()

    yield Shot(look, data, rows, [], total)
    yield Shot(look, worn(picture), rows, [], total)
    margin = random.uniform(0.2, 1)
    yield Shot(look, worn(part(-margin, -margin, width + margin, height + margin)), rows, [], total)
    cut = random.sample(sides := ["top", "right", "bottom", "left"], random.randint(1, 4))
    top, right, bottom, left = (
        random.uniform(0.3, 1) if side in cut else -margin for side in sides
    )
    xs, ys = (
        slice(max(0, math.ceil(start)), length - max(0, math.ceil(end)))
        for start, end, length in [(left, right, width), (top, bottom, height)]
    )
    crop = worn(part(left, top, width - right, height - bottom))
    yield Shot(look, crop, [row[xs] for row in rows[ys]], [s for s in sides if s in cut], total)
