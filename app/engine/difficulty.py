"""How much work a layout is, in the measures that speed players use.

An opening is a connected group of zeros, which one dig floods. A lone number touches no 0, so it
takes a dig of its own. 3BV is the openings plus the lone numbers: the fewest digs that win.
"""

from app.engine.layout import NUMBERS, Layout
from app.engine.surface import bit_rows, flood_rows


def count_bbbv(layout: Layout, cells: bytes) -> tuple[int, int]:
    """3BV, and how much of it is cleared in `cells`. An opening is, once all its zeros are open."""
    zeros = bit_rows(layout.numbers, layout.width, b"0")
    unopened = bit_rows(cells, layout.width, b"#F")
    lone = bit_rows(layout.numbers, layout.width, NUMBERS)  # Only once the openings are out.
    unfinished = _remove_groups(lone, zeros, _both(zeros, unopened))
    finished = _remove_groups(lone, zeros, zeros)
    bbbv = unfinished + finished + _count(lone)
    return bbbv, bbbv - unfinished - _count(_both(lone, unopened))


def _remove_groups(rows: list[int], zeros: list[int], starts: list[int]) -> int:
    """Flood `rows` from each of `starts` that is still in it. Returns how many floods that took."""
    floods = 0
    for y, row in enumerate(starts):
        while left := row & rows[y]:
            flood_rows(rows, zeros, y, left.bit_length() - 1)
            floods += 1
    return floods


def _both(first: list[int], second: list[int]) -> list[int]:
    return [one & other for one, other in zip(first, second, strict=True)]


def _count(rows: list[int]) -> int:
    return sum(map(int.bit_count, rows))
