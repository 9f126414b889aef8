"""Shrinking a problem: settle what single clues settle, group alike cells, and find the regions."""

from typing import Annotated

from app.solver.kernels.compiler import kernel
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES, MAX_MENTIONS, Problem
from app.solver.kernels.structs import Ints, Struct

SETTLED_SAFE, SETTLED_MINE = -1, -2
NO_CLUE = -1


class Groups(Struct):
    """A group is the unsettled cells that the same clues mention. Its first cell names it."""

    settled_mines: int
    need: Annotated[Ints, MAX_CLUES]  # Mines that a clue lacks, after the settled ones.
    room: Annotated[Ints, MAX_CLUES]  # Its unsettled cells.
    of: Annotated[Ints, MAX_CELLS]  # A frontier cell's group, or how it was settled.
    size: Annotated[Ints, MAX_CELLS]
    region: Annotated[Ints, MAX_CELLS]
    regions: int
    order: Annotated[Ints, MAX_CELLS]  # The groups, region after region.
    first: Annotated[Ints, MAX_CLUES]  # Where each region starts in `order`.
    clues: Annotated[Ints, MAX_CLUES]  # The unsettled clues, region after region.
    first_clue: Annotated[Ints, MAX_CLUES]
    # Scratch.
    pending: Annotated[Ints, MAX_CLUES]  # Clues whose cells are about to be settled.
    seen: Annotated[Ints, MAX_CLUES]  # Whether a clue is settled, pending or in a region.
    split_by: Annotated[Ints, MAX_MENTIONS]  # The last clue that split a class of cells,
    split_into: Annotated[Ints, MAX_MENTIONS]  # and the new class of the cells that it mentions.


@kernel
def settle(problem: Problem, groups: Groups) -> int:
    """Settle the cells of every clue that needs none or all of them, until no such clue is left.

    Returns a clue that cannot be met, or NO_CLUE.
    """
    for index in range(problem.frontier_size):
        groups.of[problem.frontier[index]] = 0
    groups.settled_mines = 0
    pending = 0
    for clue in range(problem.clues):
        need, room = problem.need[clue], problem.start[clue + 1] - problem.start[clue]
        if need < 0 or need > room:
            return clue
        groups.need[clue], groups.room[clue] = need, room
        groups.seen[clue] = (need == 0) | (need == room)
        groups.pending[pending] = clue
        pending += groups.seen[clue]
    while pending:
        pending -= 1
        clue = groups.pending[pending]
        if not groups.room[clue]:
            continue
        mine = groups.need[clue] > 0
        for index in range(problem.start[clue], problem.start[clue + 1]):
            cell = problem.cell[index]
            if groups.of[cell] < 0:
                continue
            groups.of[cell] = SETTLED_MINE if mine else SETTLED_SAFE
            groups.settled_mines += mine
            link = problem.latest[cell]
            while link:
                other = problem.clue[link]
                link = problem.earlier[link]
                need, room = groups.need[other] - mine, groups.room[other] - 1
                if need < 0 or need > room:
                    return other
                groups.need[other], groups.room[other] = need, room
                # Always written, and kept by moving on: a branch here is often mispredicted.
                ready = (need == 0) | (need == room)
                groups.pending[pending] = other
                pending += ready > groups.seen[other]
                groups.seen[other] |= ready
    return NO_CLUE


@kernel
def group_cells(problem: Problem, groups: Groups) -> None:
    """Find the groups: start from one class of all unsettled cells, and split it by each clue."""
    classes = 1
    groups.split_by[0] = NO_CLUE
    for clue in range(problem.clues):
        if not groups.room[clue]:
            continue
        for index in range(problem.start[clue], problem.start[clue + 1]):
            cell = problem.cell[index]
            old = groups.of[cell]
            if old < 0:
                continue
            if groups.split_by[old] != clue:
                groups.split_by[old], groups.split_into[old] = clue, classes
                groups.split_by[classes] = NO_CLUE
                classes += 1
            groups.of[cell] = groups.split_into[old]
    for index in range(problem.frontier_size):
        cell = problem.frontier[index]
        final = groups.of[cell]
        if final < 0:
            continue
        if groups.split_by[final] != problem.clues:
            groups.split_by[final], groups.split_into[final] = problem.clues, cell
            groups.size[cell], groups.region[cell] = 0, -1
        groups.of[cell] = groups.split_into[final]
        groups.size[groups.of[cell]] += 1


@kernel
def find_regions(problem: Problem, groups: Groups) -> None:
    """List each connected set of groups and clues, breadth first."""
    regions = listed = done = reached = 0
    groups.first[0] = groups.first_clue[0] = 0
    for seed in range(problem.clues):
        if groups.seen[seed]:
            continue
        groups.seen[seed] = True
        groups.clues[reached] = seed
        reached += 1
        while done < reached:
            clue = groups.clues[done]
            done += 1
            for index in range(problem.start[clue], problem.start[clue + 1]):
                group = groups.of[problem.cell[index]]
                if group < 0 or groups.region[group] >= 0:
                    continue
                groups.region[group] = regions
                groups.order[listed] = group
                listed += 1
                link = problem.latest[group]
                while link:
                    other = problem.clue[link]
                    link = problem.earlier[link]
                    if not groups.seen[other]:
                        groups.seen[other] = True
                        groups.clues[reached] = other
                        reached += 1
        regions += 1
        groups.first[regions], groups.first_clue[regions] = listed, reached
    groups.regions = regions
