"""Working out the features of a counted position. feature_table.py says what each one means.

Chances of neighbours are multiplied as if they were independent. They are not, but the network
learns how far to trust the result.
"""

import math
from typing import Annotated

from app.solver.kernels.board import BORDER, COVERED, Grid, chance_of
from app.solver.kernels.compiler import kernel
from app.solver.kernels.count import Counter
from app.solver.kernels.feature_table import (
    BOARD_FEATURES,
    CELL_FEATURES,
    DEAD,
    REGION_SEALED,
    RISK,
    BoardFeatures,
    CellFeatures,
)
from app.solver.kernels.problem import MAX_CELLS, MAX_CLUES, Problem
from app.solver.kernels.structs import Float32s, Floats, Int8s, Ints, Struct

_POCKET = 4  # An interior cell with this few covered neighbours, such as a corner, gets a row.
_NO_REGION = MAX_CLUES - 1


class Features(Struct):
    rows: int
    cell: Annotated[Ints, MAX_CELLS]
    of_cells: Annotated[Float32s, MAX_CELLS * CELL_FEATURES]
    of_board: Annotated[Float32s, BOARD_FEATURES]
    pockets: int
    pocket: Annotated[Ints, MAX_CELLS]
    edge_cells: int  # Covered, on the board's edge.
    sealed: Annotated[Floats, MAX_CLUES]  # The chance that only mines surround a region.
    # Scratch, all zero between uses.
    listed: Annotated[Int8s, MAX_CELLS]
    inside: Annotated[Ints, MAX_CLUES]  # A clue's cells that are around the cell being described.
    inside_mines: Annotated[Floats, MAX_CLUES]
    overlapping: Annotated[Ints, 64]


@kernel
def survey(grid: Grid, features: Features) -> None:
    """Find the pockets and edge cells. Once is enough for all the digs tried from a position."""
    features.pockets = features.edge_cells = 0
    for cell in range(grid.stride, grid.stride * (grid.height + 1)):
        if grid.cells[cell] == COVERED:
            covered = 0
            for index in range(8):
                covered += grid.cells[cell + grid.around[index]] == COVERED
            features.pocket[features.pockets] = cell
            features.pockets += covered <= _POCKET
            features.edge_cells += _on_edge(grid, cell)


@kernel
def describe(grid: Grid, counter: Counter, features: Features) -> None:
    """Fill the rows of the cells in play, and the board's row. `survey` must have run."""
    problem, weights = counter.problem, counter.weights
    features.rows = 0
    for region in range(counter.groups.regions):
        features.sealed[region] = 1.0
    edge_interior = features.edge_cells
    for index in range(problem.frontier_size):
        cell = problem.frontier[index]
        edge_interior -= _on_edge(grid, cell)
        if grid.cells[cell] == COVERED and weights.chance[cell] < 1:
            describe_cell(grid, counter, features, cell)
    if weights.interior_chance < 1:
        _describe_interior(grid, counter, features)

    interior = problem.size - problem.frontier_size
    density = weights.interior_chance
    safe = 0
    lowest = density if 0 < density < 1 else 0.5
    for row in range(features.rows):
        offset, region = row * CELL_FEATURES, _region(counter, features.cell[row])
        if region != _NO_REGION:
            features.of_cells[offset + REGION_SEALED] = features.sealed[region]
        if not features.of_cells[offset + DEAD]:
            risk = features.of_cells[offset + RISK]
            safe += risk == 0
            lowest = min(lowest, risk) if risk > 0 else lowest
    board = BoardFeatures(
        interior_size=math.log1p(interior) / 4,
        interior_risk=3 * density,
        interior_smallness=1 / (1 + interior / 3),
        interior_mines=math.log1p(interior * density) / 3,
        log_log_layouts=math.log1p(weights.log10_layouts) / 3,
        log_layouts=weights.log10_layouts / 50,
        cells_in_play=math.log1p(features.rows) / 3,
        interior_on_edge=edge_interior / 50,
        regions=counter.groups.regions / 4,
        any_safe=1.0 * (safe > 0),
        few_safe=1 / (1 + safe),
        lowest_risk=3 * lowest,
        frontier_spread=math.log1p(weights.max_total - weights.min_total - interior) / 2,
    )
    for index in range(BOARD_FEATURES):
        features.of_board[index] = board[index]


@kernel
def _describe_interior(grid: Grid, counter: Counter, features: Features) -> None:
    """Add the interior cells worth a guess: pockets, and some of those beside the frontier."""
    problem, frontier_rows = counter.problem, features.rows
    for index in range(features.pockets):
        cell = features.pocket[index]
        if not problem.latest[cell]:
            features.listed[cell] = True
            describe_cell(grid, counter, features, cell)
    for row in range(frontier_rows):
        for side in range(8):
            cell = features.cell[row] + grid.around[side]
            if grid.cells[cell] != COVERED or problem.latest[cell] or features.listed[cell]:
                continue
            features.listed[cell] = True
            expected, inner = 0.0, 0
            for other_side in range(8):
                other = cell + grid.around[other_side]
                if problem.latest[other]:
                    expected += counter.weights.chance[other]
                else:
                    inner += grid.cells[other] == COVERED
            if inner <= (6 if _is_whole(expected) else 3):
                describe_cell(grid, counter, features, cell)
    for index in range(features.pockets):
        features.listed[features.pocket[index]] = False
    for row in range(frontier_rows):
        for side in range(8):
            features.listed[features.cell[row] + grid.around[side]] = False


@kernel
def describe_cell(grid: Grid, counter: Counter, features: Features, cell: int) -> None:
    """Add a row for a covered cell."""
    problem = counter.problem
    risk, region = chance_of(counter, cell), _region(counter, cell)
    safe = inner = near = numbers = clues = 0
    inner_clear = near_clear = all_mines = outside_mines = 1.0
    expected = variance = evenness = 0.0
    for index in range(8):
        other = cell + grid.around[index]
        numbers += grid.cells[other] < BORDER
        chance = chance_of(counter, other) if grid.cells[other] == COVERED else 1.0
        if chance == 1:
            continue
        all_mines *= chance
        if region == _NO_REGION or _region(counter, other) != region:
            outside_mines *= chance
        if chance == 0:
            safe += 1
        elif not problem.latest[other]:
            inner += 1
            inner_clear *= 1 - chance
        else:
            near += 1
            near_clear *= 1 - chance
            expected += chance
            variance += chance * (1 - chance)
            clues = _tally(problem, features, other, chance, clues)
            evenness = max(evenness, min(chance, 1 - chance))
    features.sealed[region] *= outside_mines
    fewest, spare, contained, leak, drained, split = _overlaps(counter, features, cell, clues)

    # A whole expectation nearly always means that the frontier's share of the number is known.
    with_self = expected + (risk if region != _NO_REGION else 0.0)
    known = not near or _is_whole(expected) or _is_whole(with_self)
    dead = known and not inner
    fraction = 0.0 if known else with_self - math.floor(with_self)
    progress = inner_clear * (1.0 if known else max(near_clear, 0.6 * (1 - fraction)))
    progress = 0.0 if dead else progress
    tightness, group_share, fixed = 0.0, 0.0, False
    if region != _NO_REGION:
        tightness = _tightness(counter, cell)
        group_share = 1 / counter.groups.size[counter.groups.of[cell]]
        fixed = counter.weights.fewest[region] == counter.weights.most[region]
    doubt = min(risk, 1 - risk)
    twin = 2 * doubt * _twin_chance(grid, counter, cell) if doubt else 0.0
    # Numba cannot compile a conditional expression among this many keyword arguments.
    values = CellFeatures(
        risk=risk,
        dead=1.0 * dead,
        progress=progress,
        region_sealed=0.0,  # `describe` fills this in, once it has seen the whole region.
        safe=1.0 * (risk == 0),
        doubt=2 * doubt,
        frontier_known=1.0 * known,
        frontier_fraction=fraction,
        interior_neighbours=inner / 4,
        frontier_neighbours=near / 4,
        safe_neighbours=safe / 2,
        numbers=numbers / 3,
        interior_clear=inner_clear,
        frontier_clear=near_clear,
        all_mines=all_mines,
        outside_mines=outside_mines,
        variance=variance,
        evenness=2 * evenness,
        near_fewest=max(0.0, 1 - expected + fewest),
        near_most=max(0.0, 1 - near + spare + expected),
        contained_clues=contained / 2,
        leak=leak,
        drained=drained,
        split=split,
        expected_mines=expected / 2,
        tightness=2 * tightness,
        group_share=group_share,
        region_fixed=1.0 * fixed,
        on_edge=1.0 * _on_edge(grid, cell),
        twin=twin,
    )
    offset = features.rows * CELL_FEATURES
    for index in range(CELL_FEATURES):
        features.of_cells[offset + index] = values[index]
    features.cell[features.rows] = cell
    features.rows += 1


@kernel
def _tally(problem: Problem, features: Features, neighbour: int, chance: float, clues: int) -> int:
    """Add a neighbour to the tally of each of its clues. Returns how many clues are tallied."""
    link = problem.latest[neighbour]
    while link:
        clue = problem.clue[link]
        link = problem.earlier[link]
        features.overlapping[clues] = clue
        clues += not features.inside[clue]
        features.inside[clue] += 1
        features.inside_mines[clue] += chance
    return clues


@kernel
def _overlaps(
    counter: Counter, features: Features, cell: int, clues: int
) -> tuple[int, int, int, float, float, float]:
    """How the cell's number would compare with the tallied clues, which this clears.

    Returns the most mines and the most safe cells that one clue forces among its neighbours; how
    many clues lie wholly among them; one over the fewest cells that another has elsewhere; the
    best chance that a clue's mines are all among them; and the most even split of a clue.
    """
    problem, groups = counter.problem, counter.groups
    fewest = spare = contained = 0
    leak = drained = split = 0.0
    for index in range(clues):
        clue = features.overlapping[index]
        inside, need = features.inside[clue], groups.need[clue]
        share = features.inside_mines[clue] / need
        features.inside[clue], features.inside_mines[clue] = 0, 0.0
        outside = groups.room[clue] - inside
        link = problem.latest[cell] if groups.of[cell] >= 0 else 0
        while link:
            outside -= problem.clue[link] == clue
            link = problem.earlier[link]
        fewest, spare = max(fewest, need - outside), max(spare, inside - need)
        contained += not outside
        if outside:
            leak = max(leak, 1 / outside)
            split = max(split, 4 * share * (1 - share) / groups.room[clue])
            if inside >= need:
                drained = max(drained, share if need == 1 else share * share / need)
    return fewest, spare, contained, leak, drained, 2 * split


@kernel
def _twin_chance(grid: Grid, counter: Counter, cell: int) -> float:
    """How likely it is that mines will stand wherever a number could tell it from a neighbour."""
    total = 0.0
    for step in (1, -1, grid.stride, -grid.stride):
        if grid.cells[cell + step] != COVERED or not 0 < chance_of(counter, cell + step) < 1:
            continue
        across = grid.stride + 1 - abs(step)
        hidden = 1.0
        for end in (cell - step, cell + 2 * step):
            for other in (end - across, end, end + across):
                if grid.cells[other] == COVERED:
                    hidden *= chance_of(counter, other)
                elif grid.cells[other] < BORDER:
                    hidden = 0.0
        total += hidden
    return total


@kernel
def _tightness(counter: Counter, cell: int) -> float:
    """One over the unsettled cells of the smallest clue that mentions an unsettled cell."""
    problem = counter.problem
    room, link = 8, problem.latest[cell]
    while link:
        room = min(room, counter.groups.room[problem.clue[link]])
        link = problem.earlier[link]
    return 1 / room


@kernel
def _region(counter: Counter, cell: int) -> int:
    if not counter.problem.latest[cell] or not 0 < counter.weights.chance[cell] < 1:
        return _NO_REGION
    return counter.groups.region[counter.groups.of[cell]]


@kernel
def _on_edge(grid: Grid, cell: int) -> bool:
    return (grid.cells[cell - grid.stride - 1] == BORDER) | (
        grid.cells[cell + grid.stride + 1] == BORDER
    )


@kernel
def _is_whole(value: float) -> bool:
    return abs(value - math.floor(value + 0.5)) < 1e-9
