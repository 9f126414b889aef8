"""How much work a layout is, in the measures that speed players use.

An opening is a connected group of zeros, which one dig floods. A lone number touches no 0, so it
takes a dig of its own. 3BV is the openings plus the lone numbers: the fewest digs that win.
"""

from dataclasses import dataclass

from app.engine.layout import NUMBERS, Layout
from app.engine.surface import bit_rows, flood_rows
from app.engine.zini import count_zini


@dataclass(frozen=True, slots=True)
class Difficulty:
    """`islands` are the connected groups of lone numbers."""

    bbbv: int
    zini: int
    openings: int
    islands: int


def measure(layout: Layout) -> Difficulty:
    """All four measures. ZiNi goes cell by cell, so this is far slower than a move.

    >>> measure(Layout.from_rows(["..*.*.."]))
    Difficulty(bbbv=3, zini=3, openings=2, islands=1)
    """
    zeros = bit_rows(layout.numbers, layout.width, b"0")
    safe = bit_rows(layout.numbers, layout.width, NUMBERS)
    openings = _remove_groups(safe, zeros, zeros)
    lone = safe.copy()
    islands = _remove_groups(safe, lone, lone)
    return Difficulty(openings + _count(lone), count_zini(layout), openings, islands)


def count_bbbv(layout: Layout, cells: bytes) -> tuple[int, int]:
    """3BV, and how much of it is cleared in `cells`. An opening is, once all its zeros are open."""
    zeros = bit_rows(layout.numbers, layout.width, b"0")
    unopened = bit_rows(cells, layout.width, b"#F")
    safe = bit_rows(layout.numbers, layout.width, NUMBERS)
    unfinished = _remove_groups(safe, zeros, _both(zeros, unopened))
    finished = _remove_groups(safe, zeros, zeros)
    # The safe cells that no opening has taken are the lone numbers.
    bbbv = unfinished + finished + _count(safe)
    return bbbv, bbbv - unfinished - _count(_both(safe, unopened))


def _remove_groups(rows: list[int], passable: list[int], starts: list[int]) -> int:
    """Flood `rows` from each of `starts` that is still in it. Returns how many floods that took."""
    floods = 0
    for y, row in enumerate(starts):
        while left := row & rows[y]:
            flood_rows(rows, passable, y, left.bit_length() - 1)
            floods += 1
    return floods


def _both(first: list[int], second: list[int]) -> list[int]:
    return [one & other for one, other in zip(first, second, strict=True)]


def _count(rows: list[int]) -> int:
    return sum(map(int.bit_count, rows))
