"""Reading drawn screenshots in looks and fonts that training never saw, beside ms-toollib's reader.

python -m benchmarks.pictures [--pictures 100]
"""

import argparse
import io
import statistics
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import ms_toollib
import numpy as np
from PIL import Image

from app.errors import UnreadablePicture
from app.formats import pictures
from benchmarks.peer import cpu_seconds
from training.pictures import fonts
from training.pictures.looks import FAMILIES
from training.pictures.scenes import Scene, draw_scene, worn

_SIZES = [(9, 9), (9, 9), (16, 16), (30, 16), (10, 8), (18, 14), (12, 22)]
_OUTCOMES = ["right", "wrong, in doubt", "wrong, silently", "refused"]
COLUMNS = [*_OUTCOMES, "cut sides right", "total right", "total wrong"]


def held_out_scene(family: str, number: int) -> Scene:
    """A window, a page or a crop, with cells of 12 to 48 pixels."""
    random = Random(f"{family} {number}")
    window = [random.uniform(0.3, 4) for _ in range(4)]
    page = [random.uniform(2, 12) for _ in range(4)]
    crop = [random.choice([margin, -random.uniform(0.35, 0.75) - 1]) for margin in window]
    margins, cell = random.choice([window, page, crop]), random.choice([16, 20, 24, 32])
    scene = draw_scene(random, family, fonts.HELD_OUT, random.choice(_SIZES), cell, margins)
    return worn(random, scene, random.choice([1, random.uniform(0.75, 1.5)]))


def judge(data: bytes, rows: list[str], cut_sides: list[str], mines: int | None) -> list[str]:
    """One of `_OUTCOMES`, and what became of the cut sides and the total."""
    try:
        reading = pictures.read(data)
    except UnreadablePicture:
        return ["refused"]
    if reading.board == rows:
        sides = ["cut sides right"] * (reading.cropped == cut_sides)
        total = "total right" if reading.mines == mines else "total wrong"
        return ["right", *sides, *[total] * (reading.mines is not None)]
    read, true = (np.array([list(row) for row in board]) for board in (reading.board, rows))
    # A board of the wrong size has no cell to blame, so its warning must name an edge.
    doubted = any("edge is unclear" in warning for warning in reading.warnings)
    if read.shape == true.shape:
        doubted = all((x, y) in reading.uncertain_cells for y, x in np.argwhere(read != true))
    return ["wrong, in doubt" if doubted else "wrong, silently"]


def peer_read(data: bytes) -> object:
    picture = Image.open(io.BytesIO(data)).convert("RGBA")
    return ms_toollib.obr_board(list(picture.tobytes("raw", "BGRA")), picture.height, picture.width)


def report_accuracy(count: int) -> None:
    print("look", *COLUMNS, sep=" | ")
    for family in FAMILIES:
        tally: Counter[str] = Counter()
        for number in range(count):
            scene = held_out_scene(family, number)
            tally.update(judge(scene.saved(), scene.rows, scene.cut_sides, scene.mines))
        print(family, *(tally[column] for column in COLUMNS), sep=" | ", flush=True)


def report_speed() -> None:
    readers: dict[str, Callable[[bytes], object]] = {"ours": pictures.read}
    # Without this file, which its wheel lacks, ms-toollib aborts the process.
    if Path("params.onnx").exists():
        readers["ms-toollib"] = peer_read
    else:
        print("ms-toollib is left out: put its params.onnx in this folder to time it.")
    for name, margins in ("window", (1, 4, 1, 1)), ("1920×1080 screen", (25, 14, 25, 15)):
        scenes = [
            draw_scene(Random(f"{name} {number}"), "classic", fonts.HELD_OUT, (30, 16), 24, margins)
            for number in range(5)
        ]
        for reader, read in readers.items():
            seconds = [cpu_seconds(partial(read, scene.saved("PNG"))) for scene in scenes]
            print(f"expert {name}, {reader}: {statistics.median(seconds):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=100, help="of each family of looks")
    report_accuracy(parser.parse_args().pictures)
    report_speed()


if __name__ == "__main__":
    main()
