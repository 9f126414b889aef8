"""From a key to a layout.

Seeded and daily boards must be the same in every release, so nothing here may change what a key
gives. That is why the draws come from SHAKE-256 and not from `random`, whose methods may change.
"""

import hashlib
import struct
from collections.abc import Collection, Iterator
from itertools import chain, count

from app.engine.grid import MAX_SIDE, Size, neighbours
from app.engine.layout import COVERED, Layout
from app.engine.state import FirstDig
from app.engine.surface import opened_at

_BLOCK = struct.Struct("<128I")
_WORDS = 1 << 32
_ALWAYS_FAIR = _WORDS - MAX_SIDE**2
_FREE_TRIES = 3


def layout_around(size: Size, key: bytes, index: int, rule: FirstDig) -> Layout:
    """A layout drawn uniformly from those that spare a first dig at `index`, as the rule says."""
    safe = [index] if rule == FirstDig.SAFE else _patch(size, index)
    return _scatter(size, _words(key), safe=safe)


def layout_with_opening(size: Size, key: bytes) -> tuple[Layout, int]:
    """A layout and the index of a 0 to open it at. That opening never wins the game by itself."""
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
        if opened_at(layout, start).count(COVERED) > size.mines:
            return layout, start

    # Every try was won by its opening, so the board is nearly empty or nearly full. Keep the far
    # corner safe and put a mine beside it: no flood can reach that corner.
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
    bounds = range(len(free), len(free) - size.mines + len(mined), -1)
    for bound, word in zip(bounds, words, strict=False):
        # Calling `_below` for every mine would take most of the time, and few words need it.
        pick = word % bound if word < _ALWAYS_FAIR else _below(chain([word], words), bound)
        mask[free[pick]] = 1
        free[pick] = free[bound - 1]
    return Layout.from_mask(mask, size.width)


def _words(key: bytes) -> Iterator[int]:
    """An endless stream of random 32-bit integers."""
    hashes = (hashlib.shake_256(counter.to_bytes(8, "little") + key) for counter in count())
    return chain.from_iterable(_BLOCK.unpack(each.digest(_BLOCK.size)) for each in hashes)


def _below(words: Iterator[int], bound: int) -> int:
    # Words from the last multiple of `bound` up are skipped, or small results would be likelier.
    limit = _WORDS - _WORDS % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound


def _off_the_edge(words: Iterator[int], side: int) -> int:
    return 1 + _below(words, side - 2) if side > 2 else 0
