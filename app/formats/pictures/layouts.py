"""Searches for mines that meet many numbers at once. Unlike the solver, it counts nothing."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

Place: TypeAlias = tuple[int, int]

# Past this many partial layouts the search starts afresh, which can only miss a contradiction.
_MOST_LAYOUTS = 200
_MOST_CLUES = 1500


class Clue(NamedTuple):
    """A number's undecided neighbours, and how many of them are mines."""

    cells: frozenset[Place]
    mines: int


def contradictory(clues: Mapping[Place, Clue]) -> Iterator[Place]:
    """From each region of clues that no layout meets, a few that are enough to show it."""
    left = dict(list(clues.items())[:_MOST_CLUES])
    while left:
        region = _region(left, next(iter(left)))
        if failed := _until_failure(left, region):
            # Starting again from where it failed leaves out the clues that played no part.
            yield from _until_failure(left, _region(left, failed[-1])) or failed
        for place in region:
            del left[place]


def _region(clues: Mapping[Place, Clue], start: Place) -> list[Place]:
    """The clues that shared cells link to this one, nearest first."""
    region, seen = [start], {start}
    for y, x in region:
        for other in product(range(y - 2, y + 3), range(x - 2, x + 3)):
            if other in clues and other not in seen and clues[other].cells & clues[y, x].cells:
                seen.add(other)
                region.append(other)
    return region


def _until_failure(clues: Mapping[Place, Clue], order: list[Place]) -> list[Place]:
    """The clues up to the first that cannot be met with those before it. Empty if all can."""
    last_use = {cell: step for step, place in enumerate(order) for cell in clues[place].cells}
    layouts: set[frozenset[Place]] = {frozenset()}
    decided: set[Place] = set()
    for step, place in enumerate(order):
        if len(layouts) > _MOST_LAYOUTS:
            layouts, decided = {frozenset()}, set()
        cells, mines = clues[place]
        # Forgetting the cells that no later clue touches makes most layouts equal.
        finished = {cell for cell in cells if last_use[cell] == step}
        layouts = {
            layout.union(added) - finished
            for layout in layouts
            if (needed := mines - len(layout & cells)) >= 0
            for added in combinations(cells - decided, needed)
        }
        if not layouts:
            return order[: step + 1]
        decided |= cells
    return []
