import random

import ms_toollib
import pytest

from app.engine import Difficulty, Layout, measure


@pytest.mark.parametrize(
    ("width", "height", "mines"),
    [(9, 9, 10), (16, 16, 40), (30, 16, 99), (16, 30, 20), (12, 7, 50), (2, 25, 6)],
)
def test_the_measures_equal_ms_toollibs(width, height, mines):
    rng = random.Random(0)
    for _ in range(40):
        mask = rng.sample([1, 0], counts=[mines, width * height - mines], k=width * height)
        layout = Layout.from_mask(bytes(mask), width)
        numbers = [-1 if shown == "*" else int(shown) for shown in layout.numbers.decode()]
        peer = ms_toollib.Board([numbers[y * width : (y + 1) * width] for y in range(height)])
        assert measure(layout) == Difficulty(peer.bbbv, peer.zini, peer.op, peer.isl)
