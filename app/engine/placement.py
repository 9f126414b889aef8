"""From a key to a layout.

Seeded and daily boards must be the same in every release, so nothing here may change what a key
gives. That is why the draws come from SHAKE-256 and not from `random`, whose methods may change.
"""

import hashlib
import itertools
import struct
from collections.abc import Collection, Iterator

from app.engine.grid import Size, neighbours
from app.engine.layout import COVERED, Layout, flood

_BLOCK = struct.Struct("<128I")
_WORDS = 1 << 32
_FREE_TRIES = 3


def layout_around(size: Size, key: bytes, first_dig: int) -> Layout:
    """A uniform layout among those with no mine on or around the first dig."""
    return _scatter(size, _words(key), safe=_patch(size, first_dig))


def layout_with_opening(size: Size, key: bytes) -> tuple[Layout, int]:
    """A layout and a 0 to open it at, which never wins the game by itself."""
    if size.height > size.width:
        layout, start = layout_with_opening(size.transposed(), key)
        y, x = divmod(start, layout.width)
        return layout.transposed(), x * size.width + y

    words = _words(struct.pack("<HHI", size.width, size.height, size.mines) + key)
    for _ in range(_FREE_TRIES):
        # The start is drawn before the mines, so what is covered stays uniform given what is
        # shown, and the solver's probabilities hold for these boards too.
        x, y = _off_the_edge(words, size.width), _off_the_edge(words, size.height)
        start = y * size.width + x
        layout = _scatter(size, words, safe=_patch(size, start))
        cells = bytearray(b"#" * len(layout.numbers))
        flood(layout, cells, start)
        if cells.count(COVERED) > size.mines:
            return layout, start

    # Nearly empty or nearly full. A corner beside a mine touches no 0, so no flood reaches it.
    corner = size.width * size.height - 1
    return _scatter(size, words, safe=[*_patch(size, 0), corner], mined=[corner - 1]), 0


def _patch(size: Size, index: int) -> list[int]:
    return [index, *neighbours(index, size.width, size.height)]


def _scatter(
    size: Size, words: Iterator[int], *, safe: Collection[int], mined: Collection[int] = ()
) -> Layout:
    mask = bytearray(size.width * size.height)
    free = list(range(len(mask)))
    for index in sorted([*safe, *mined], reverse=True):
        del free[index]
    for index in mined:
        mask[index] = 1
    for _ in range(size.mines - len(mined)):
        pick = _below(words, len(free))
        mask[free[pick]] = 1
        free[pick] = free[-1]
        free.pop()
    return Layout.from_mask(mask, size.width)


def _words(key: bytes) -> Iterator[int]:
    for counter in itertools.count():
        block = hashlib.shake_256(counter.to_bytes(8, "little") + key).digest(_BLOCK.size)
        yield from _BLOCK.unpack(block)


def _below(words: Iterator[int], bound: int) -> int:
    # The last, incomplete run of `bound` words would favour small results.
    limit = _WORDS - _WORDS % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound


def _off_the_edge(words: Iterator[int], side: int) -> int:
    return 1 + _below(words, side - 2) if side > 2 else 0
